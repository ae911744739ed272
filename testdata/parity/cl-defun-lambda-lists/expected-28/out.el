;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "marl" "marl.el" (0 0 0 0))
;;; Generated autoloads from marl.el

(autoload 'marl-none "marl" "\
No arguments." nil nil)

(autoload 'marl-none-no-doc "marl" nil nil nil)

(autoload 'marl-simple "marl" "\
Simple.

\(fn A B &optional C &rest D)" nil nil)

(autoload 'marl-keys "marl" "\
Keys.

\(fn CLAY &key WET (DEPTH 3) (TINT \\='grey TINT-P) &allow-other-keys)" nil nil)

(autoload 'marl-renamed-keys "marl" "\


\(fn &key ((:from START) 0) ((:to _END) nil) ((plain VAR) nil VAR-P))" nil nil)

(autoload 'marl-defaults "marl" "\
Defaults.

\(fn &optional (S \"two\\=\\nlines \\=\\\"q\\=\\\" \\=\\\\=\\ 	\") (F #\\='car) (L \\='(1 . 2)) (C 120) (V [a b]) (Q \\=`(x ,s)) (_U 1.5))" nil nil)

(autoload 'marl-aux "marl" "\
Aux.

\(fn A)" nil nil)

(autoload 'marl-destructure "marl" "\
Nested.

\(fn (X Y) (Z . W) ((P Q) R) &rest (M N))" nil nil)

(autoload 'marl-empty-pattern "marl" "\
Nil as a pattern.

\(fn NIL &optional (A nil) (NIL 1))" nil nil)

(autoload 'marl-own-usage "marl" "\
Own usage.

\(fn &key ANYTHING)" nil nil)

(autoload 'marl-string-only "marl" "\


\(fn A)" nil nil)

(autoload 'marl-command "marl" "\
Command.

\(fn &optional (N 1))" t nil)

(autoload 'marl-command-no-doc "marl" nil t nil)

(autoload 'marl-declares "marl" "\
Declarations.

\(fn A &key B)" nil nil)

(function-put 'marl-declares 'lisp-indent-function '1)

(function-put 'marl-declares 'pure 't)

(autoload 'marl-quote-default "marl" "\
Looks like shorthand.

\(fn &optional (QUOTE x) (FUNCTION y))" nil nil)

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
