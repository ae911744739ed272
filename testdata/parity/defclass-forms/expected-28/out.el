;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "barge" "barge.el" (0 0 0 0))
;;; Generated autoloads from barge.el

(eieio-defclass-autoload 'barge-hull 'nil "barge" "A hull.\nSecond\11line.")

(eieio-defclass-autoload 'barge-coal '(barge-hull) "barge" "Carries coal.")

(eieio-defclass-autoload 'barge-both '(barge-coal barge-hull) "barge" nil)

(eieio-defclass-autoload 'barge-option-doc 'nil "barge" :documentation)

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
