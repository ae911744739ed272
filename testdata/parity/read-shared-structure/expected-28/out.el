;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "twin" "twin.el" (0 0 0 0))
;;; Generated autoloads from twin.el

(defconst twin-uninterned '(a a \1 a\ b nil :k (quote x) ##))

(defconst twin-lists '((a b) (a b) [c (a b)] [c (a b)]))

(defconst twin-atoms '("text" "text" sym sym 1.5 1.5 fresh fresh nil nil))

(defconst twin-tail '((a b c) (z b c) (b c)))

(defconst twin-relabelled '((a) (a) (b) (b) (zero) (zero) (unused)))

(defconst twin-quoted '('a 'a (b quote a) (c) (c) (c)))

(defvar twin-doc "Value and\ndoc." "\
Value and
doc.")

(autoload 'twin-args "twin" "\
Shared argument list.

\(fn A B)" nil nil)

(set-advertised-calling-convention 'twin-args '(a b) '"1")

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
