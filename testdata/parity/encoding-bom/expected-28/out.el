;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "bom" "bom.el" (0 0 0 0))
;;; Generated autoloads from bom.el

(autoload 'bom-fn "bom" "\
Ünïcode.
Second line.

\(fn A)" nil nil)

(defvar bom-var "Ünïcode." "\
Doc.")
 (put 'bom-fn 'note "Ünïcode.")

(register-definition-prefixes "bom" '("bom-helper"))

;;;***

;;;### (autoloads nil "bom-cookie" "bom-cookie.el" (0 0 0 0))
;;; Generated autoloads from bom-cookie.el

(autoload 'bom-cookie-fn "bom-cookie" "\
Ünïcode.
Second line.

\(fn A)" nil nil)

(defvar bom-cookie-var "Ünïcode." "\
Doc.")
 (put 'bom-cookie-fn 'note "Ünïcode.")

(register-definition-prefixes "bom-cookie" '("bom-cookie-helper"))

;;;***

;;;### (autoloads nil "bom-dos" "bom-dos.el" (0 0 0 0))
;;; Generated autoloads from bom-dos.el

(autoload 'bom-dos-fn "bom-dos" "\
Ünïcode.
Second line.

\(fn A)" nil nil)

(defvar bom-dos-var "Ünïcode." "\
Doc.")
 (put 'bom-dos-fn 'note "Ünïcode.")

(register-definition-prefixes "bom-dos" '("bom-dos-helper"))

;;;***

;;;### (autoloads nil "bom-inside" "bom-inside.el" (0 0 0 0))
;;; Generated autoloads from bom-inside.el

(autoload 'bom-inside-fn "bom-inside" "\
A ﻿ inside.
Second line.

\(fn A)" nil nil)

(defvar bom-inside-var "A ﻿ inside." "\
Doc.")
 (put 'bom-inside-fn 'note "A ﻿ inside.")

(register-definition-prefixes "bom-inside" '("bom-inside-helper"))

;;;***

;;;### (autoloads nil "bom-plain-cookie" "bom-plain-cookie.el" (0
;;;;;;  0 0 0))
;;; Generated autoloads from bom-plain-cookie.el

(autoload 'bom-plain-cookie-fn "bom-plain-cookie" "\
Ünïcode.
Second line.

\(fn A)" nil nil)

(defvar bom-plain-cookie-var "Ünïcode." "\
Doc.")
 (put 'bom-plain-cookie-fn 'note "Ünïcode.")

(register-definition-prefixes "bom-plain-cookie" '("bom-plain-cookie-helper"))

;;;***

;;;### (autoloads nil nil ("bom-only.el") (0 0 0 0))

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
