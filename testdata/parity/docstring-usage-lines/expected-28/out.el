;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "gable" "gable.el" (0 0 0 0))
;;; Generated autoloads from gable.el

(autoload 'gable-own "gable" "\
Has its own.

\(fn WIDTH [HEIGHT])" nil nil)

(autoload 'gable-own-empty "gable" "\
Has an empty one.

\(fn)" nil nil)

(autoload 'gable-only-usage "gable" "\


\(fn ONLY)" nil nil)

(autoload 'gable-usage-at-start "gable" "\
(fn START)

\(fn A)" nil nil)

(autoload 'gable-one-newline "gable" "\
One newline is not enough.
\(fn X)

\(fn A)" nil nil)

(autoload 'gable-newline-after "gable" "\
Newline after.

\(fn X)

\(fn A)" nil nil)

(autoload 'gable-space-after "gable" "\
Space after.

\(fn X) 

\(fn A)" nil nil)

(autoload 'gable-two-lines "gable" "\
Usage on two lines.

\(fn X
 Y)

\(fn A)" nil nil)

(autoload 'gable-upper "gable" "\
Upper case.

\(FN X)" nil nil)

(autoload 'gable-glued "gable" "\
No space.

\(fnord)

\(fn A)" nil nil)

(autoload 'gable-tabbed "gable" "\
A tab.

\(fn	X)

\(fn A)" nil nil)

(autoload 'gable-named "gable" "\
Named.

\(gable-named A)

\(fn A)" nil nil)

(autoload 'gable-two-parens "gable" "\
Greedy.

\(fn X) and (Y)" nil nil)

(autoload 'gable-ends-1 "gable" "\
One newline ends it.

\(fn A)" nil nil)

(autoload 'gable-ends-2 "gable" "\
Two newlines end it.

\(fn A)" nil nil)

(autoload 'gable-ends-3 "gable" "\
Three newlines end it.


\(fn A)" nil nil)

(autoload 'gable-just-newline "gable" "\


\(fn A)" nil nil)

(autoload 'gable-no-args "gable" "\
Nothing is added.
" nil nil)

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
