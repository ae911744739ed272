;;; a.el --- Aliases whose function comes from a macro  -*- lexical-binding: t -*-

(defmacro a-command (doc)
  `(lambda (count) ,doc (interactive "p") count))

(defmacro a-define (name function)
  (declare (autoload-macro expand))
  `(defalias ',name ,function))

;;;###autoload
(a-define a-bare (lambda (x) "Bare." (interactive "p" text-mode) x))

;;;###autoload
(a-define a-made (a-command "Made."))

;;;###autoload
(a-define a-keyed (cl-function (lambda (x &key y) "Keyed." (interactive "p") (list x y))))

;;;###autoload
(a-define a-called (apply-partially #'+ 1))

;;;###autoload
(a-define a-macro (cons 'macro (lambda (x) "Unquoted." x)))
