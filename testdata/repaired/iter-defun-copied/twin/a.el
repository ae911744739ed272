;; -*- lexical-binding: t -*-
(require 'generator)
;;;###autoload
(defun trap-count () "Doc." (iter-yield 1))
