;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "mac" "mac.el" (0 0 0 0))
;;; Generated autoloads from mac.el

(autoload 'mac-fn "mac" "\
Old Mac line ends.
Second line.

\(fn A)" nil nil)

(defvar mac-var "Old Mac line ends." "\
Doc.")
 (put 'mac-fn 'note "Old Mac line ends.")

(register-definition-prefixes "mac" '("mac-helper"))

;;;***

;;;### (autoloads nil "unix-says-dos" "unix-says-dos.el" (0 0 0 0))
;;; Generated autoloads from unix-says-dos.el

(autoload 'unix-says-dos-fn "unix-says-dos" "\
Cookie says DOS.
Second line.

\(fn A)" nil nil)

(defvar unix-says-dos-var "Cookie says DOS." "\
Doc.")
 (put 'unix-says-dos-fn 'note "Cookie says DOS.")

(register-definition-prefixes "unix-says-dos" '("unix-says-dos-helper"))

;;;***

;;;### (autoloads nil "unix-stray" "unix-stray.el" (0 0 0 0))
;;; Generated autoloads from unix-stray.el

(autoload 'unix-stray-fn "unix-stray" "\
A stray  return.
Second line.

\(fn A)" nil nil)

(defvar unix-stray-var "A stray \15 return." "\
Doc.")
 (put 'unix-stray-fn 'note "A stray  return.")

(register-definition-prefixes "unix-stray" '("unix-stray-helper"))

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
