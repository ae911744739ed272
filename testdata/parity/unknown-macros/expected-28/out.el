;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "gadget" "gadget.el" (0 0 0 0))
;;; Generated autoloads from gadget.el

(defmacro gadget-define (name &rest _) `(defvar ,name nil))

(defmacro define-gadget-mode (name &rest _) `(defvar ,name nil))

(defmacro DEFUN (&rest _) nil)

(gadget-define gadget-one (a b) "Looks like a doc.\nIt is fourth." (interactive) (list a b))

(gadget-define gadget-two "Third,\nso printed plainly.")

(define-gadget-mode gadget-mode text-mode "Gadget" "Fifth,\nso escaped.")

(DEFUN gadget-loud nil "Case matters." 1)

(define-advice gadget-run (:around (f &rest args) quiet) "\
Be quiet." (apply f args))

(define-widget 'gadget-widget 'string "\
A widget." :tag "Gadget")

(define-prefix-command 'gadget-prefix)

(define-abbrev-table 'gadget-abbrev-table '(("gd" "gadget")) "\
Abbrevs.")

(rx-define gadget-word (seq bow (+ (in "a-z" 95)) (32 32) (*\? nonl) (63 "x") eow))

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
