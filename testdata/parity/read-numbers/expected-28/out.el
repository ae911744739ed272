;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "tally" "tally.el" (0 0 0 0))
;;; Generated autoloads from tally.el

(defconst tally-integers '(0 0 0 7 12 -12 1 -1 1 0))

(defconst tally-big '(2305843009213693951 2305843009213693952 -2305843009213693952 -2305843009213693953 9223372036854775808 18446744073709551616 123456789012345678901234567890123456789012345678901234567890 -340282366920938463463374607431768211457))

(defconst tally-radix '(255 255 -31 16 15 511 5 -3 10 15 99 44 1295 -35 0 87112285931760246646623899502532662132735 590295810358705651712))

(defconst tally-floats '(0.0 -0.0 0.0 1.0 1.5 0.5 -0.5 0.5 0.25 1000.0 1000.0 1000.0 1000.0 0.001 1.0 0.0 100.0 0.1 0.30000000000000004 3.141592653589793))

(defconst tally-exponents '(100000000000000.0 1e+15 1e+16 1e+17 1e+20 1e+21 1e+22 1e+23 123456789012345.0 1234567890123456.0 12345678901234568.0 1.2345678901234568e+17 0.001 0.0001 1e-05 1.234e-05 1.5e-07 1e+100 1.25e-100 9007199254740992.0))

(defconst tally-limits '(1.7976931348623157e+308 1.0e+INF -1.0e+INF 2.2250738585072014e-308 2.225073858507201e-308 5e-324 1e-323 1.2347e-320 0.0 -0.0))

(defconst tally-special '(1.0e+INF -1.0e+INF 1.0e+INF 0.0e+NaN -0.0e+NaN 1.0e+NaN 123.0e+NaN))

(defconst tally-not-numbers '(1+ 1- + - +\. -\. 1e 1e+ e3 1\.2\.3 1\.\. 1/2 0x10 1_000 1e3\. --1 +-1 1\.0e+inf 1\.0e-INF 1\.0eINF 0\.0e+nan \.e3 ٣))

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
