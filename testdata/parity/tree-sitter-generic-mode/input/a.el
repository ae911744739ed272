;;; a.el --- Generic tree-sitter modes  -*- lexical-binding: t -*-

;;;###autoload
(define-treesit-generic-mode quill-ts-mode
  "Edit Quill."
  :lang 'quill
  :auto-mode "\\.quill\\'"
  :parent #'prog-mode
  (setq-local comment-start "# "))

;;;###autoload
(define-treesit-generic-mode ink-pot-ts-mode
  :lang 'ink
  :auto-mode '("\\.ink\\'" "\\.pot\\'"))

;;;###autoload
(define-treesit-generic-mode nib-ts-mode :lang 'nib :name "NIB")
