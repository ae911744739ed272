;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "a" "a.el" (0 0 0 0))
;;; Generated autoloads from a.el

(autoload 'a-all "a" "\
Take anything." nil t)

(autoload 'a-bare "a" nil nil t)

(function-put 'a-bare 'lisp-indent-function '1)

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
