;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "burr" "burr.el" (0 0 0 0))
;;; Generated autoloads from burr.el

(defsubst burr-twice (n) "\
Return N doubled.
Second line." (declare (side-effect-free t)) (* 2 n))

(defsubst burr-no-doc nil (list 97 "b\nc"))

(defalias 'burr-double #'burr-twice)

(defalias 'burr-dbl 'burr-twice "\
Short name.
Two lines.")

(defalias 'burr-lambda (lambda (x) "Inner\ndoc." (interactive "p") x))

(defalias 'burr-macro (cons 'macro #'(lambda (x) x)))

(defvar burr-declared)

(defvar burr-plain "tab\11here\nnewline")

(defvar burr-documented "tab\11here\nnewline" "\
Doc with	tab
and newline.")

(defconst burr-limit 12 "\
The limit.")

(defvar-local burr-local nil "\
Local.")

(defvar-keymap burr-map :doc "Keys.\nMore." "a" #'burr-twice "C-c b" #'ignore)

(defvaralias 'burr-max 'burr-limit "\
Alias.")

(autoload 'burr-elsewhere "burr-extra" "\
Hand-written." t nil)

(autoload 'burr-elsewhere-2 "burr-extra" nil nil nil)

(add-to-list 'auto-mode-alist '("\\.burr\\'" . burr-mode))

(put 'burr-limit 'safe-local-variable #'integerp)

(define-error 'burr-error "Burr went wrong")

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
