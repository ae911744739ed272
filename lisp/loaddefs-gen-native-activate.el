;;; loaddefs-gen-native-activate.el --- Activate all packages from a bundle  -*- lexical-binding: t -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;; This file is not part of GNU Emacs.

;;; Commentary:

;; `loaddefs-gen-native-activate-all' stands in for `package-activate-all'.
;; It loads one compiled file, a bundle, after which Emacs finds libraries
;; without a walk along `load-path'.  In early-init.el:
;;
;;     (setq package-enable-at-startup nil)
;;     (require 'loaddefs-gen-native-activate)
;;     (loaddefs-gen-native-activate-all)
;;
;; This runs at every start, so it loads no other library.

;;; Code:

(defvar loaddefs-gen-native-program)
(defvar package--activated)
(defvar package-directory-list)
(defvar package-user-dir)

(defcustom loaddefs-gen-native-bundle-directory
  (expand-file-name "loaddefs-gen" user-emacs-directory)
  "Where `loaddefs-gen-native-activate-all' keeps its bundles."
  :type 'directory
  :group 'loaddefs-gen-native)

(defconst loaddefs-gen-native-activate--newest 31
  "The newest Emacs that the program knows.  Later ones can load its autoloads.")

(defun loaddefs-gen-native-activate--call (command)
  "Run COMMAND, a program and its arguments, and return its output.
If it fails, signal an error."
  (with-temp-buffer
    (let ((default-directory invocation-directory)
          (coding-system-for-read 'utf-8)
          (coding-system-for-write (or file-name-coding-system default-file-name-coding-system)))
      (unless (eq 0 (apply #'call-process (car command) nil t nil (cdr command)))
        (error "%s failed: %s" (car command) (buffer-string)))
      (buffer-string))))

(defun loaddefs-gen-native-activate--update (program folders)
  "Have PROGRAM bring the bundle of FOLDERS up to date.  Return it, compiled."
  (let* ((name (format "bundle-%s-%s.el" emacs-version
                       (md5 (mapconcat #'identity folders "\0") nil nil 'utf-8-emacs-unix)))
         (bundle (file-name-unquote (expand-file-name name loaddefs-gen-native-bundle-directory)))
         (compiled (concat bundle "c"))
         (dialect (min emacs-major-version loaddefs-gen-native-activate--newest))
         (command `(,program "bundle" ,(format "--emacs=%d" dialect) ,@folders ,bundle)))
    ;; Asking the program each time takes a few milliseconds and misses no change.
    (unless (and (file-exists-p compiled)
                 (ignore-errors (loaddefs-gen-native-activate--call `(,@command "--check"))))
      (make-directory (file-name-directory bundle) t)
      (delete-file compiled)
      (let ((warnings (loaddefs-gen-native-activate--call command)))
        (unless (equal warnings "")
          (display-warning 'loaddefs-gen warnings)))
      ;; In another Emacs, so that nothing loaded here gets into the result.
      (loaddefs-gen-native-activate--call
       (list (expand-file-name invocation-name invocation-directory)
             "-Q" "--batch" "-f" "batch-byte-compile" bundle)))
    compiled))

(defun loaddefs-gen-native-activate--bundle (folders)
  "Return the current, compiled bundle of FOLDERS, or nil if there can be none."
  (let ((program (executable-find (or (bound-and-true-p loaddefs-gen-native-program)
                                      "loaddefs-gen")))
        (existing nil)
        (remote nil))
    (dolist (folder (mapcar #'expand-file-name folders))
      (cond ((file-remote-p folder) (setq remote t))
            ((file-directory-p folder) (push (file-name-unquote folder) existing))))
    (when (and program existing (not remote))
      (condition-case error
          (loaddefs-gen-native-activate--update program (nreverse existing))
        (error (display-warning 'loaddefs-gen (error-message-string error))
               nil)))))

;;;###autoload
(defun loaddefs-gen-native-activate-all (&rest folders)
  "Activate all installed packages, and make Emacs find libraries quickly.
This loads a bundle, which is made anew if any package has changed.  It
obeys `package-load-list'.

FOLDERS hold the packages of a manager such as straight.el or Elpaca.  The
default is package.el's: `package-user-dir' and `package-directory-list'.

If the loaddefs-gen program is missing or fails, call `package-activate-all',
or leave FOLDERS to their manager."
  ;; A value from Customize takes effect only once the option is defined.
  (when (get 'package-load-list 'saved-value)
    (require 'package))
  (let ((bundle (loaddefs-gen-native-activate--bundle
                 (or folders (cons package-user-dir package-directory-list)))))
    (unless folders
      (setq package--activated t))
    (cond (bundle
           ;; All that a bundle holds stays in use, so a collection would find little.
           (let ((gc-cons-threshold (max gc-cons-threshold (* 64 1024 1024))))
             (load bundle nil t t)))
          ((null folders) (package-activate-all)))))

(provide 'loaddefs-gen-native-activate)

;;; loaddefs-gen-native-activate.el ends here
