;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "ember" "ember.el" (0 0 0 0))
;;; Generated autoloads from ember.el

(autoload 'ember-convention "ember" "\
Doc.

\(fn A &optional B)" nil nil)

(set-advertised-calling-convention 'ember-convention '(a) '"3.1")

(autoload 'ember-convention-empty "ember" "\


\(fn &optional B)" nil nil)

(set-advertised-calling-convention 'ember-convention-empty 'nil 'nil)

(autoload 'ember-obsolete "ember" nil nil nil)

(make-obsolete 'ember-obsolete 'ember-new '"3.0")

(autoload 'ember-obsolete-text "ember" nil nil nil)

(make-obsolete 'ember-obsolete-text '"light a\nnew fire." '"3.0")

(autoload 'ember-obsolete-nil "ember" nil nil nil)

(make-obsolete 'ember-obsolete-nil 'nil 'nil)

(autoload 'ember-obsolete-quoted "ember" nil nil nil)

(make-obsolete 'ember-obsolete-quoted ''ember-new '"3.0")

(autoload 'ember-only "ember" nil t nil)

(function-put 'ember-only 'interactive-only 't)

(autoload 'ember-only-text "ember" nil t nil)

(function-put 'ember-only-text 'interactive-only '"call `ember-new'\ninstead.")

(autoload 'ember-pure "ember" "\


\(fn A)" nil nil)

(function-put 'ember-pure 'pure 't)

(function-put 'ember-pure 'side-effect-free 'error-free)

(autoload 'ember-impure "ember" "\


\(fn A)" nil nil)

(function-put 'ember-impure 'pure 'nil)

(function-put 'ember-impure 'side-effect-free 'nil)

(autoload 'ember-indents "ember" "\


\(fn A)" nil nil)

(function-put 'ember-indents 'lisp-indent-function '1)

(function-put 'ember-indents 'lisp-indent-function 'defun)

(function-put 'ember-indents 'lisp-indent-function '-1)

(function-put 'ember-indents 'lisp-indent-function '1.5)

(function-put 'ember-indents 'lisp-indent-function 'nil)

(function-put 'ember-indents 'lisp-indent-function '(lambda (p s) 0))

(autoload 'ember-doc-position "ember" "\


\(fn A B)" nil nil)

(function-put 'ember-doc-position 'doc-string-elt '2)

(function-put 'ember-doc-position 'doc-string-elt 'ember-find-doc)

(autoload 'ember-fast "ember" nil nil nil)

(function-put 'ember-fast 'speed '3)

(function-put 'ember-fast 'speed '-1)

(autoload 'ember-completion "ember" nil t nil)

(function-put 'ember-completion 'completion-predicate #'ember-ready-p)

(autoload 'ember-completion-lambda "ember" nil t nil)

(function-put 'ember-completion-lambda 'completion-predicate #'(lambda (_s b) (buffer-live-p b)))

(autoload 'ember-modes "ember" nil t nil)

(function-put 'ember-modes 'command-modes '(ember-mode ash-mode))

(function-put 'ember-modes 'command-modes 'nil)

(autoload 'ember-args "ember" "\


\(fn FROM TO &optional HEAT &rest MORE)" t nil)

(autoload 'ember-typed "ember" "\


\(fn N)" nil nil)

(autoload 'ember-typed-named "ember" "\


\(fn N)" nil nil)

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
