;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "fathom" "fathom.el" (0 0 0 0))
;;; Generated autoloads from fathom.el

(list "a\nb" "c\11d" "e\nf\11g" "h\ni\fj\33k\0l\177m")

(list "a\nb" "c\11d" :not-a-string)

(list "a\nb" "c\11d\15\33\f")

(list 1 2 "")

(list '("\1" "\0017" "\18" "\1a" "\7\10\13\177\15") ["x\ny"] "\"quoted\" \\" 10)

((lambda (&rest _) nil) "a\nb" 2 "head is not a symbol\n")

(make-obsolete 'fathom-old 'fathom-new "2.0")

(make-obsolete 'fathom-older "use\nsomething else." "1.0")

(define-obsolete-function-alias 'fathom-a #'fathom-b "2.1" "\
Doc
here.")

(define-obsolete-variable-alias 'fathom-c 'fathom-d "2.2" "\
Doc
here.")

(make-obsolete-variable 'fathom-e nil "2.3" 'set)

(put 'fathom-f 'fathom-note "A string\nin fourth place.")

(when nil (put 'fathom-g 'fathom-note "Nested,\nso printed plainly."))

(list nil nil "fourth" nil 'nil)

(list 'a\
b 'c\	d "symbols with control characters" 'e\f)

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
