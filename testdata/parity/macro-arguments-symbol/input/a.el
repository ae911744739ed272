;;; a.el --- A symbol for a macro's arguments  -*- lexical-binding: t -*-

;;;###autoload
(defmacro a-all arguments "Take anything." (cons 'progn arguments))

;;;###autoload
(defmacro a-bare arguments (declare (indent 1)) nil)
