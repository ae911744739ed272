;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "gloss" "gloss.el" (0 0 0 0))
;;; Generated autoloads from gloss.el

(defconst gloss-simple '(#("abc" 0 3 (face bold)) #("abc" 1 2 (help-echo "tip\n" face (:weight bold))) "abc" "abc" "" "abc"))

(defconst gloss-ranges '(#("abcdef" 0 2 (k 1) 2 4 (k 1) 4 6 (k 2)) #("abcdef" 0 2 (k 1) 4 6 (k 2)) #("abcdef" 0 2 (k 1) 2 4 (j 2) 4 6 (k 1)) #("abcdef" 0 2 (k 1) 4 6 (k 1)) #("abcdef" 1 4 (k 1))))

(defconst gloss-order '(#("ab" 0 2 (three 3 two 2 one 1)) #("ab" 0 1 (three 3 two 2 one 1)) #("é葉🌿" 1 3 (k nil)) #("ab" 0 2 (k #("c" 0 1 (j 1))))))

(defconst gloss-escaped #("a\11b\n" 0 1 (display "x\ny")) "\
Printed with escapes.")

(defvar gloss-lighter #(" Gl" 1 3 (face italic)) "\
Lighter.")

(custom-autoload 'gloss-lighter "gloss" t)

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
