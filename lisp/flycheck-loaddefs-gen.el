;;; flycheck-loaddefs-gen.el --- Flycheck checker for autoload cookies  -*- lexical-binding: t -*-

;; Version: 0.3.0
;; Package-Requires: ((emacs "28.1"))
;; Keywords: lisp, tools
;; SPDX-License-Identifier: GPL-3.0-or-later

;; This file is not part of GNU Emacs.

;;; Commentary:

;; Shows what `loaddefs-gen lint' finds in a buffer, as you type.
;;
;;     (with-eval-after-load 'flycheck (flycheck-loaddefs-gen-setup))
;;
;; It needs Flycheck 32 or later.  The rest of the package does not, so this
;; file compiles without Flycheck.

;;; Code:

(require 'let-alist)

(defvar flycheck-checkers)
(declare-function flycheck-add-next-checker "ext:flycheck")
(declare-function flycheck-checker-get "ext:flycheck")
(declare-function flycheck-define-command-checker "ext:flycheck")
(declare-function flycheck-error-new-at "ext:flycheck")
(declare-function flycheck-parse-json "ext:flycheck")
(declare-function flycheck-remove-next-checker "ext:flycheck")

(defun flycheck-loaddefs-gen--parse (output checker buffer)
  "Return the errors in OUTPUT, which CHECKER printed for BUFFER."
  (mapcar (lambda (finding)
            (let-alist finding
              (flycheck-error-new-at
               (or .line 1) .column (if (equal .severity "error") 'error 'warning)
               (concat .message (and .help (concat "; " .help)))
               :end-line .end_line :end-column .end_column :id .rule
               :checker checker :buffer buffer :filename .file)))
          (flycheck-parse-json output)))

(defun flycheck-loaddefs-gen--define ()
  "Define the checker, and the option that names its program."
  (eval '(flycheck-def-executable-var loaddefs-gen "loaddefs-gen") t)
  (flycheck-define-command-checker 'loaddefs-gen
    "A checker of autoload cookies, using `loaddefs-gen lint'."
    :command '("loaddefs-gen" "lint" "--format=json" "--stdin-filename" source-original)
    :standard-input t
    :error-parser #'flycheck-loaddefs-gen--parse
    :modes 'emacs-lisp-mode
    :predicate (lambda () (and buffer-file-name (not (file-remote-p buffer-file-name))))
    ;; The directory of a new file may not be made yet.
    :working-directory (lambda (_checker)
                         (if (file-directory-p default-directory)
                             default-directory
                           (expand-file-name "/")))))

(defun flycheck-loaddefs-gen--chain ()
  "Have Flycheck go on from our checker to the one that it would start with.
Only one successor of a checker runs, so at the end of the chain ours would
shut out others, such as that of flycheck-package."
  (when (derived-mode-p 'emacs-lisp-mode)
    (dolist (checker (remq 'loaddefs-gen flycheck-checkers))
      (when (memq 'emacs-lisp-mode (flycheck-checker-get checker 'modes))
        ;; Without a directory the others fail, and Flycheck then shows nothing.
        (if (file-directory-p default-directory)
            (flycheck-add-next-checker 'loaddefs-gen checker t)
          (flycheck-remove-next-checker 'loaddefs-gen checker))))))

;;;###autoload
(defun flycheck-loaddefs-gen-setup ()
  "Have Flycheck check autoloads, before its other checkers of Emacs Lisp."
  (require 'flycheck)
  ;; Flycheck would talk to the program in the locale's encoding.
  (modify-coding-system-alist 'process "loaddefs-gen\\(?:\\.exe\\)?\\'" 'utf-8-emacs-unix)
  (unless (memq 'loaddefs-gen flycheck-checkers)
    (flycheck-loaddefs-gen--define)
    (add-hook 'flycheck-before-syntax-check-hook #'flycheck-loaddefs-gen--chain)
    (add-to-list 'flycheck-checkers 'loaddefs-gen)))

(provide 'flycheck-loaddefs-gen)

;;; flycheck-loaddefs-gen.el ends here
