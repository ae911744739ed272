;;; a.el --- Letters with odd cases  -*- lexical-binding: t -*-

;;;###autoload
(defun jardín-letters (sayı ſ ƛ straße)
  "Letters that Emacs and Unicode recase differently."
  (list sayı ſ ƛ straße))

;;;###autoload
(define-minor-mode ıslak-ƛ-mode nil)
