;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "big" "big.el" (0 0 0 0))
;;; Generated autoloads from big.el

(autoload 'big-fn "big" "\
Größe 葉.
Second line.

\(fn A)" nil nil)

(defvar big-var "Größe 葉." "\
Doc.")
 (put 'big-fn 'note "Größe 葉.")

(register-definition-prefixes "big" '("big-helper"))

;;;***

;;;### (autoloads nil "little" "little.el" (0 0 0 0))
;;; Generated autoloads from little.el

(autoload 'little-fn "little" "\
Größe 🌿.
Second line.

\(fn A)" nil nil)

(defvar little-var "Größe 🌿." "\
Doc.")
 (put 'little-fn 'note "Größe 🌿.")

(register-definition-prefixes "little" '("little-helper"))

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
