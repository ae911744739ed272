;;; flycheck-loaddefs-gen.el --- Flycheck checker for autoload cookies  -*- lexical-binding: t -*-

;; Version: 0.1.0
;; Package-Requires: ((emacs "28.1") (flycheck "32"))
;; Keywords: lisp, tools
;; SPDX-License-Identifier: GPL-3.0-or-later

;; This file is not part of GNU Emacs.

;;; Commentary:

;; Shows what `loaddefs-gen lint' finds in a buffer, as you type.
;;
;;     (with-eval-after-load 'flycheck (flycheck-loaddefs-gen-setup))

;;; Code:

(require 'flycheck)
(require 'let-alist)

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

(flycheck-define-checker loaddefs-gen
  "A checker of autoload cookies, using `loaddefs-gen lint'."
  :command ("loaddefs-gen" "lint" "--format=json" "--stdin-filename" source-original)
  :standard-input t
  :error-parser flycheck-loaddefs-gen--parse
  :modes emacs-lisp-mode
  :predicate (lambda () (and buffer-file-name (not (file-remote-p buffer-file-name)))))

;;;###autoload
(defun flycheck-loaddefs-gen-setup ()
  "Have Flycheck check autoloads, after its other checkers of Emacs Lisp."
  ;; Flycheck would talk to the program in the locale's encoding.
  (modify-coding-system-alist 'process "loaddefs-gen\\(?:\\.exe\\)?\\'" 'utf-8-emacs-unix)
  (unless (memq 'loaddefs-gen flycheck-checkers)
    (add-to-list 'flycheck-checkers 'loaddefs-gen t)
    (flycheck-add-next-checker 'emacs-lisp 'loaddefs-gen t)
    (flycheck-add-next-checker 'emacs-lisp-checkdoc 'loaddefs-gen t)))

(provide 'flycheck-loaddefs-gen)

;;; flycheck-loaddefs-gen.el ends here
