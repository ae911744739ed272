;;; loaddefs-gen-bundle.el --- Activate the packages of a bundle  -*- lexical-binding: t -*-

;;; Commentary:

;; Every bundle holds a copy of this code, behind that of
;; `loaddefs-gen-fast-load-mode'.  After it come one call of
;; `loaddefs-gen-bundle--add' for each installed package, and then
;; `loaddefs-gen-bundle--activate-all'.
;;
;; The choice among the packages is made here and not when the bundle is
;; written, because it depends on `package-load-list' and on what is built
;; into the running Emacs.

;;; Code:

(defvar package--activated)
(defvar package-activated-list)
(defvar package-alist)
(defvar package-load-list)
(declare-function info-initialize "info" ())
(declare-function package-desc-dir "package" (description))
(declare-function package-load-all-descriptors "package" ())
(declare-function package-load-descriptor "package" (directory))

(defvar loaddefs-gen-bundle--packages nil
  "For each name, the property lists of its versions.  The last added is first.")

(defvar loaddefs-gen-bundle--states nil
  "For each name that activation has reached, whether it is available.")

(defvar loaddefs-gen-bundle--own-path nil
  "The value of `load-path' before the bundle added to it.")

(defvar loaddefs-gen-bundle--described nil
  "The directories of the packages that package.el can describe.")

;;;; Recording packages

(defun loaddefs-gen-bundle--file-name (name)
  "Return the file that NAME stands for in the bundle that is being loaded.
NAME has the bytes of the name on the disk, whatever their encoding."
  (let ((coding (if (eq system-type 'windows-nt)
                    'utf-8-unix
                  (or file-name-coding-system default-file-name-coding-system))))
    (expand-file-name (decode-coding-string (encode-coding-string name 'utf-8-emacs-unix) coding)
                      (and load-file-name (file-name-directory load-file-name)))))

(defun loaddefs-gen-bundle--add (name &rest package)
  "Record that PACKAGE, a property list, is installed under NAME."
  (let ((entry (assq name loaddefs-gen-bundle--packages)))
    (if entry
        (setcdr entry (cons package (cdr entry)))
      (push (list name package) loaddefs-gen-bundle--packages))))

(defun loaddefs-gen-bundle--directory (package)
  "Return the directory of PACKAGE, without a final slash."
  (directory-file-name (loaddefs-gen-bundle--file-name (plist-get package :directory))))

;;;; Choosing packages

(defun loaddefs-gen-bundle--wanted-p (name version)
  "Return non-nil if VERSION of NAME is allowed, and newer than Emacs's own."
  (let* ((rules (if (boundp 'package-load-list) package-load-list '(all)))
         (rule (assq name rules))
         (built-in (assq name package--builtin-versions)))
    (and (cond ((null rule) (memq 'all rules))
               ((and version (stringp (cadr rule))) (version= version (cadr rule)))
               (t (cadr rule)))
         (not (and version built-in
                   (version-list-<= (version-to-list version) (cdr built-in)))))))

(defun loaddefs-gen-bundle--choose (name)
  "Return the installed package to activate for NAME, or nil."
  (let ((best nil))
    (dolist (package (cdr (assq name loaddefs-gen-bundle--packages)) best)
      (let ((version (plist-get package :version))
            (best-version (plist-get best :version)))
        (when (and (loaddefs-gen-bundle--wanted-p name version)
                   (or (null best) (and version best-version (version< best-version version))))
          (setq best package))))))

(defun loaddefs-gen-bundle--built-in-p (name)
  "Return non-nil if Emacs has a package or a library called NAME."
  (or (assq name package--builtin-versions)
      (locate-library (symbol-name name) nil loaddefs-gen-bundle--own-path)))

;;;; Activating them

(defun loaddefs-gen-bundle--load (text file)
  "Do what `load' would do with FILE, if TEXT were its contents."
  (let ((buffer (generate-new-buffer " *load*" t))
        (load-in-progress t)
        (load-file-name file)
        (load-true-file-name file))
    (unwind-protect
        (let ((read-symbol-shorthands (with-current-buffer buffer
                                        (insert text)
                                        (funcall hack-read-symbol-shorthands-function))))
          (eval-buffer buffer nil file nil t))
      (kill-buffer buffer)))
  (do-after-load-evaluation file))

(defun loaddefs-gen-bundle--add-manual (directory)
  "Have Info look in DIRECTORY."
  (when (< emacs-major-version 31)
    (require 'info)
    (info-initialize))
  (add-to-list (if (boundp 'Info-directory-list) 'Info-directory-list 'Info-default-directory-list)
               directory))

(defun loaddefs-gen-bundle--run (name package)
  "Put PACKAGE, whose name is NAME, on `load-path' and run its autoloads."
  (let* ((directory (loaddefs-gen-bundle--directory package))
         (file (expand-file-name (plist-get package :file) directory))
         (text (plist-get package :autoloads))
         (old-path load-path))
    ;; Emacs 31 replaces a library of its own that is loaded already.
    (when (and (>= emacs-major-version 31) (assq name package--builtin-versions) (featurep name))
      (load (expand-file-name (symbol-name name) directory) t t))
    (unless (plist-get package :described)
      (add-to-list 'load-path directory))
    (condition-case error
        (if text (loaddefs-gen-bundle--load text file) (load file nil t t))
      (error (display-warning
              'loaddefs-gen
              (format-message "Error in the autoloads of `%s': %s"
                              name (error-message-string error)))))
    ;; Older versions of package.el add the directory if the autoloads do not.
    (when (and (if (= emacs-major-version 28) (eq load-path old-path) (= emacs-major-version 29))
               (not (member (file-name-as-directory directory) load-path)))
      (add-to-list 'load-path directory))
    (when (plist-get package :info)
      (loaddefs-gen-bundle--add-manual directory))
    (push name package-activated-list)))

(defun loaddefs-gen-bundle--activate (name)
  "Activate NAME after what it requires.  Return non-nil if it is available."
  (let ((state (gethash name loaddefs-gen-bundle--states 'new)))
    (cond
     ((memq name package-activated-list))
     ((not (eq state 'new)) state)
     (t
      ;; A package that comes to require itself is not available.
      (puthash name nil loaddefs-gen-bundle--states)
      (let* ((package (loaddefs-gen-bundle--choose name))
             (missing (plist-get package :requires)))
        (while (and missing (loaddefs-gen-bundle--activate (car missing)))
          (pop missing))
        (puthash name
                 (cond ((null package) (loaddefs-gen-bundle--built-in-p name))
                       (missing
                        (message "Package `%s' is left out: it requires `%s'" name (car missing))
                        nil)
                       (t (loaddefs-gen-bundle--run name package)))
                 loaddefs-gen-bundle--states))))))

;;;; Telling package.el

(defun loaddefs-gen-bundle--identity (directory)
  "Return the inode and the device of DIRECTORY, which may have several names."
  (nthcdr 10 (file-attributes (concat directory "/."))))

(defun loaddefs-gen-bundle--describe ()
  "Add to `package-alist' the packages in folders that package.el does not read."
  (let ((known nil))
    (dolist (entry package-alist)
      (dolist (description (cdr entry))
        (push (loaddefs-gen-bundle--identity (package-desc-dir description)) known)))
    (dolist (directory loaddefs-gen-bundle--described)
      (unless (member (loaddefs-gen-bundle--identity directory) known)
        (with-demoted-errors "Cannot describe a package: %S"
          (package-load-descriptor directory))))))

(defun loaddefs-gen-bundle--tell-package-el ()
  "Have package.el know the installed packages, from when it is loaded.
With an empty `package-alist' it would offer to install them again."
  (dolist (entry loaddefs-gen-bundle--packages)
    (dolist (package (cdr entry))
      (when (plist-get package :described)
        (push (loaddefs-gen-bundle--directory package) loaddefs-gen-bundle--described))))
  (setq loaddefs-gen-bundle--described (delete-dups loaddefs-gen-bundle--described))
  (when loaddefs-gen-bundle--described
    (advice-add 'package-load-all-descriptors :after #'loaddefs-gen-bundle--describe)
    (with-eval-after-load 'package
      (with-demoted-errors "Cannot describe a package: %S"
        (if package-alist (loaddefs-gen-bundle--describe) (package-load-all-descriptors)))))
  ;; Earlier in the start, this would keep Emacs from activating other packages.
  (when (or after-init-time (not package-enable-at-startup))
    (setq package--activated t)))

(defun loaddefs-gen-bundle--activate-all ()
  "Activate the packages that the file being loaded has added."
  ;; Autoloads are written for an Emacs in which package.el has loaded these.
  (mapc #'require '(cl-lib seq subr-x))
  ;; A value from Customize takes effect only once the option is defined.
  (when (get 'package-load-list 'saved-value)
    (require 'package))
  (unless (boundp 'package-activated-list)
    (setq package-activated-list nil))
  (let ((load-file-name (and load-file-name (file-chase-links load-file-name)))
        (loaddefs-gen-bundle--states (make-hash-table :test #'eq))
        (loaddefs-gen-bundle--own-path load-path)
        (loaddefs-gen-bundle--packages
         (prog1 loaddefs-gen-bundle--packages (setq loaddefs-gen-bundle--packages nil))))
    (loaddefs-gen-bundle--tell-package-el)
    (dolist (entry loaddefs-gen-bundle--packages)
      (with-demoted-errors "Cannot activate a package: %S"
        (loaddefs-gen-bundle--activate (car entry))))))

(provide 'loaddefs-gen-bundle)

;;; loaddefs-gen-bundle.el ends here
