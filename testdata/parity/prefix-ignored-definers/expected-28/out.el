;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "skip" "skip.el" (0 0 0 0))
;;; Generated autoloads from skip.el

(register-definition-prefixes "skip" '("eee-map" "fff-one" "ooo-one" "ppp-one" "qqq-one" "rrr-one" "sss-one" "ttt-one" "uuu-one" "vvv-one" "www-one" "xxx-map" "yyy-one" "zzz-one"))

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
