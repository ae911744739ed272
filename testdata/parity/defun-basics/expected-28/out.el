;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "quill" "quill.el" (0 0 0 0))
;;; Generated autoloads from quill.el

(autoload 'quill-bare "quill" nil nil nil)

(autoload 'quill-nil-args "quill" "\
Arguments spelled nil." nil nil)

(autoload 'quill-undocumented "quill" "\


\(fn NIB INK)" nil nil)

(autoload 'quill-undocumented-command "quill" nil t nil)

(autoload 'quill-dip "quill" "\
Dip NIB to DEPTH in each of INKS.
The \"second\" line has `quotes', a back\\slash and \\[quill-dip].
\(A paren opens this line.)  
	A tab opens this one, which is joined to the next.

\(fn NIB &optional DEPTH &rest INKS)" nil nil)

(autoload 'quill-empty-doc "quill" "\
" nil nil)

(autoload 'quill-empty-doc-with-args "quill" "\


\(fn A)" nil nil)

(autoload 'quill-leading-newline "quill" "\

Starts on the second line." nil nil)

(autoload 'quill-spread "quill" "\
Spread over many lines.

\(fn A B)" nil nil)

(register-definition-prefixes "quill" '("quill-private"))

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
