;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "head" "head.el" (0 0 0 0))
;;; Generated autoloads from head.el

(autoload 'head-fn "head" "\
Café crème, ¿qué? ÿ
Second line.

\(fn A)" nil nil)

(defvar head-var "Café crème, ¿qué? ÿ" "\
Doc.")
 (put 'head-fn 'note "Café crème, ¿qué? ÿ")

(register-definition-prefixes "head" '("head-helper"))

;;;***

;;;### (autoloads nil "looks-utf" "looks-utf.el" (0 0 0 0))
;;; Generated autoloads from looks-utf.el

(autoload 'looks-utf-fn "looks-utf" "\
The bytes Ã© are two characters here.
Second line.

\(fn A)" nil nil)

(defvar looks-utf-var "The bytes Ã© are two characters here." "\
Doc.")
 (put 'looks-utf-fn 'note "The bytes Ã© are two characters here.")

(register-definition-prefixes "looks-utf" '("looks-utf-helper"))

;;;***

;;;### (autoloads nil "second-line" "second-line.el" (0 0 0 0))
;;; Generated autoloads from second-line.el

(autoload 'second-line-fn "second-line" "\
Café.
Second line.

\(fn A)" nil nil)

(defvar second-line-var "Café." "\
Doc.")
 (put 'second-line-fn 'note "Café.")

(register-definition-prefixes "second-line" '("second-line-helper"))

;;;***

;;;### (autoloads nil "shouted" "shouted.el" (0 0 0 0))
;;; Generated autoloads from shouted.el

(autoload 'shouted-fn "shouted" "\
Café.
Second line.

\(fn A)" nil nil)

(defvar shouted-var "Café." "\
Doc.")
 (put 'shouted-fn 'note "Café.")

(register-definition-prefixes "shouted" '("shouted-helper"))

;;;***

;;;### (autoloads nil "tail" "tail.el" (0 0 0 0))
;;; Generated autoloads from tail.el

(autoload 'tail-fn "tail" "\
Café crème.
Second line.

\(fn A)" nil nil)

(defvar tail-var "Café crème." "\
Doc.")
 (put 'tail-fn 'note "Café crème.")

(register-definition-prefixes "tail" '("tail-helper"))

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
