;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "dos" "dos.el" (0 0 0 0))
;;; Generated autoloads from dos.el

(autoload 'dos-fn "dos" "\
Plain.
Second line.

\(fn A)" nil nil)

(defvar dos-var "Plain." "\
Doc.")
 (put 'dos-fn 'note "Plain.")

(register-definition-prefixes "dos" '("dos-helper"))

;;;***

;;;### (autoloads nil "dos-cookie" "dos-cookie.el" (0 0 0 0))
;;; Generated autoloads from dos-cookie.el

(autoload 'dos-cookie-fn "dos-cookie" "\
Said so.
Second line.

\(fn A)" nil nil)

(defvar dos-cookie-var "Said so." "\
Doc.")
 (put 'dos-cookie-fn 'note "Said so.")

(register-definition-prefixes "dos-cookie" '("dos-cookie-helper"))

;;;***

;;;### (autoloads nil "dos-open-cookie" "dos-open-cookie.el" (0 0
;;;;;;  0 0))
;;; Generated autoloads from dos-open-cookie.el

(autoload 'dos-open-cookie-fn "dos-open-cookie" "\
Cookie names no line end.
Second line.

\(fn A)" nil nil)

(defvar dos-open-cookie-var "Cookie names no line end." "\
Doc.")
 (put 'dos-open-cookie-fn 'note "Cookie names no line end.")

(register-definition-prefixes "dos-open-cookie" '("dos-open-cookie-helper"))

;;;***

;;;### (autoloads nil "dos-stray" "dos-stray.el" (0 0 0 0))
;;; Generated autoloads from dos-stray.el

(autoload 'dos-stray-fn "dos-stray" "\
A stray  return.
Second line.

\(fn A)" nil nil)

(defvar dos-stray-var "A stray \15 return." "\
Doc.")
 (put 'dos-stray-fn 'note "A stray  return.")

(register-definition-prefixes "dos-stray" '("dos-stray-helper"))

;;;***

;;;### (autoloads nil "dos-unended" "dos-unended.el" (0 0 0 0))
;;; Generated autoloads from dos-unended.el

(autoload 'dos-unended-fn "dos-unended" "\
No final line end.
Second line.

\(fn A)" nil nil)

(defvar dos-unended-var "No final line end." "\
Doc.")
 (put 'dos-unended-fn 'note "No final line end.")

(register-definition-prefixes "dos-unended" '("dos-unended-helper"))

;;;***

;;;### (autoloads nil "from-dos" "dos-accent.el" (0 0 0 0))
;;; Generated autoloads from dos-accent.el

(autoload 'dos-accent-fn "from-dos" "\
Déjà vu.
Second line.

\(fn A)" nil nil)

(defvar dos-accent-var "Déjà vu." "\
Doc.")
 (put 'dos-accent-fn 'note "Déjà vu.")

(register-definition-prefixes "from-dos" '("dos-accent-helper"))

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
