;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "rune" "rune.el" (0 0 0 0))
;;; Generated autoloads from rune.el

(defconst rune-plain '(a A aB :key : & * / < = > ! $ % ^ _ ~ @ { } | a|b |a| a:b a@b nil t NIL nil))

(defconst rune-escaped '(a\ b \(a\) \[a\] a\;b a\"b a\'b a\`b a\,b a\\b a\#b \#a abc \  \' \` \, \,@))

(defconst rune-dots '(a\.b \.a a\. \. \.\. \.\.\. \.5a a\? \?a a\?b \? a\.b a\?))

(defconst rune-numeric '(\1 \-1 \+1 \1\.5 \1\.5 \1e3 \1\. \.5 \-\.5 \1\.0e+INF \0\.0e+NaN 1a - + 1e -a -1a))

(defconst rune-empty '(## (##) [## ##] (## . ##) '##))

(defconst rune-no-shorthand '(plain \1 ##))

(defconst rune-terminators '(a 'b c "d" e f (g) h i [j] k l `m n (\, o) p q #'r s t u v w\ x y z))

(defconst rune-unicode '(é λ 葉 🌿 a’b ‘a ’ “q” a　b a​b))

(autoload 'rune\ with\ spaces "rune" "\
Odd name." nil nil)

(autoload '\123 "rune" "\
Numeric name." nil nil)

(autoload 'rune\.dot\? "rune" nil nil nil)

(autoload '## "rune" "\
Empty name." nil nil)

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
