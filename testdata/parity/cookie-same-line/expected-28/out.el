;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "inline" "inline.el" (0 0 0 0))
;;; Generated autoloads from inline.el
 (put 'ledge-a 'one-space t)
 (put 'ledge-b 'two-spaces t)
  (put 'ledge-c 'three-spaces t)
	(put 'ledge-d 'tab t)
 	(put 'ledge-e 'space-tab t)
 (put 'ledge-f 'tab-space t)
(put 'ledge-g 'glued t)
 (put  (quote ledge-h)   'kept-as-written ?a) ; with its comment  
 (defun ledge-i (a) "Text, so not made an autoload." a)
 ;; only a comment
 (put 'ledge-j 'a 1) (put 'ledge-j 'b #xff)
 (defvar ledge-k #$)
 (defun ledge-many-lines (a)
  "First line of the doc.
 Second line."
  (if a
 	  (list a)
    nil))

(register-definition-prefixes "inline" '("ledge-"))

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
