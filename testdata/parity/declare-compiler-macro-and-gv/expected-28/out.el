;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "tiller" "tiller.el" (0 0 0 0))
;;; Generated autoloads from tiller.el

(autoload 'tiller-named "tiller" "\
Doc.

\(fn A)" nil nil)

(eval-and-compile (function-put 'tiller-named 'compiler-macro #'tiller--expand))

(autoload 'tiller-anon "tiller" "\


\(fn A &optional B &rest C)" nil nil)

(function-put 'tiller-anon 'lisp-indent-function '1)

(eval-and-compile (function-put 'tiller-anon 'compiler-macro #'tiller-anon--anon-cmacro))

(function-put 'tiller-anon 'pure 't)

(autoload 'tiller-sharp "tiller" "\


\(fn A)" nil nil)

(eval-and-compile (function-put 'tiller-sharp 'compiler-macro #'#'tiller--expand))

(autoload 'tiller-macro-cm "tiller" "\


\(fn A)" nil t)

(eval-and-compile (function-put 'tiller-macro-cm 'compiler-macro #'tiller--expand))

(autoload 'tiller-angle "tiller" "\
Angle of BOAT.

\(fn BOAT)" nil nil)

(autoload 'tiller-slot "tiller" "\


\(fn BOAT &optional N)" nil nil)

(autoload 'tiller-place "tiller" "\


\(fn BOAT)" nil nil)

(autoload 'tiller-place-lambda "tiller" "\


\(fn BOAT &rest KEYS)" nil nil)

(function-put 'tiller-place-lambda 'side-effect-free 't)

(autoload 'tiller-macro-place "tiller" "\


\(fn BOAT)" nil t)

(gv-define-setter tiller-heading (value boat) `(setcar ,boat ,value))

(gv-define-simple-setter tiller-speed tiller-set-speed)

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
