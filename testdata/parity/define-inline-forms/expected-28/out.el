;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "flint" "flint.el" (0 0 0 0))
;;; Generated autoloads from flint.el

(autoload 'flint-edge "flint" "\
Return the edge of STONE.

\(fn STONE)" nil nil)

(eval-and-compile (function-put 'flint-edge 'compiler-macro #'flint-edge--inliner))

(autoload 'flint-no-doc "flint" "\


\(fn A &optional B)" nil nil)

(eval-and-compile (function-put 'flint-no-doc 'compiler-macro #'flint-no-doc--inliner))

(autoload 'flint-no-args "flint" "\
No arguments." nil nil)

(eval-and-compile (function-put 'flint-no-args 'compiler-macro #'flint-no-args--inliner))

(autoload 'flint-declared "flint" "\
With declarations.

\(fn A)" nil nil)

(eval-and-compile (function-put 'flint-declared 'compiler-macro #'flint-declared--inliner))

(function-put 'flint-declared 'pure 't)

(function-put 'flint-declared 'side-effect-free 'error-free)

(function-put 'flint-declared 'lisp-indent-function '1)

(make-obsolete 'flint-declared 'flint-edge '"1.2")

(autoload 'flint-rest "flint" "\
Own usage.

\(fn CHIP...)" nil nil)

(eval-and-compile (function-put 'flint-rest 'compiler-macro #'flint-rest--inliner))

(autoload 'flint-string-only "flint" "\
Doc and no body.

\(fn A)" nil nil)

(eval-and-compile (function-put 'flint-string-only 'compiler-macro #'flint-string-only--inliner))

(autoload 'flint-setter "flint" "\


\(fn A)" nil nil)

(eval-and-compile (function-put 'flint-setter 'compiler-macro #'flint-setter--inliner))

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
