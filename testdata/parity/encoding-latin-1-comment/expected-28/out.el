;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "guess-comment" "guess-comment.el" (0 0 0 0))
;;; Generated autoloads from guess-comment.el

(autoload 'guess-comment-fn "guess-comment" "\
Only the header has an accent.
Second line.

\(fn A)" nil nil)

(defvar guess-comment-var "Only the header has an accent." "\
Doc.")
 (put 'guess-comment-fn 'note "Only the header has an accent.")

(register-definition-prefixes "guess-comment" '("guess-comment-helper"))

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
