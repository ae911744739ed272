;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "gully" "gully.el" (0 0 0 0))
;;; Generated autoloads from gully.el

(autoload 'gully-code "gully" "\
With a code.

\(fn &optional (N 1))" t nil)

(autoload 'gully-form "gully" "\
With a form.

\(fn A &key B)" t nil)

(autoload 'gully-nil "gully" nil t nil)

(autoload 'gully-modes "gully" nil '(gully-mode gully-side-mode) nil)

(autoload 'gully-after-declare "gully" "\
A command, after a declare." t nil)

(function-put 'gully-after-declare 'lisp-indent-function '0)

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
