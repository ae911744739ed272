;; -*- no-byte-compile: t; lexical-binding: t -*-
;; The package has no main file, because loaddefs-gen.el is a library of Emacs.
(define-package "loaddefs-gen" "0.3.0"
  "Load libraries fast, and generate and check autoloads"
  '((emacs "28.1"))
  :keywords '("lisp" "maint"))
