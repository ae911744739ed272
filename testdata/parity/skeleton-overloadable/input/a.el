;;; a.el --- Skeletons and overloadable functions  -*- lexical-binding: t -*-

;;;###autoload
(define-skeleton a-greeting
  "Insert a greeting."
  "Name: " "Hello, " str)

;;;###autoload
(define-overloadable-function a-describe (thing &optional _deeply)
  "Describe THING."
  (interactive "sThing: ")
  (:override (list thing)))
