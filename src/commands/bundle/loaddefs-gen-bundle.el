;;; loaddefs-gen-bundle.el --- Activate the packages of a bundle  -*- lexical-binding: t -*-

;;; Commentary:

;; Every bundle holds a copy of this code.  After it come one call of
;; `loaddefs-gen-bundle--add' for each installed package, and then
;; `loaddefs-gen-bundle--activate-all'.
;;
;; The choice among the packages is made here and not when the bundle is
;; written, because it depends on `package-load-list' and on what is built
;; into the running Emacs.

;;; Code:

(require 'loaddefs-gen-index)

(defvar package-activated-list)
(defvar package-load-list)
(defvar package--builtins)
(defvar Info-directory-list)
(declare-function info-initialize "info" ())

(defvar loaddefs-gen-bundle--packages nil
  "For each name, the property lists of its versions.  The last added is first.")

(defvar loaddefs-gen-bundle--states nil
  "For each name that activation has reached, whether it is available.")

(defvar loaddefs-gen-bundle--activated nil
  "The packages activated so far.  The last is first.")

(defvar loaddefs-gen-bundle--manuals nil
  "The directories of those that have an Info manual.  The last is first.")

;;;; Reading and compiling autoloads

(eval-and-compile
  (defun loaddefs-gen-bundle--read (text file)
    "Return the forms in TEXT, the contents of FILE, as one.
If TEXT is malformed, that form signals the error where `load' would."
    ;; Autoloads are written for an Emacs in which package.el has loaded this.
    (when (string-search "(cl-" text)
      (require 'cl-lib))
    (let ((load-file-name file)
          (load-true-file-name file)
          (source (concat text "\nloaddefs-gen-bundle--end"))
          (read '(nil . 0))
          (forms nil))
      (condition-case error
          (while (progn (setq read (read-from-string source (cdr read)))
                        (not (eq (car read) 'loaddefs-gen-bundle--end)))
            (push (car read) forms))
        (error (push `(signal ',(car error) ',(cdr error)) forms)))
      `(progn ,@(nreverse forms)))))

;; The compiler takes a macro that it does not know for a function, and no
;; package is active while a bundle is compiled.  So autoloads are compiled
;; only if all that they call is known.  The others stay text.
(eval-when-compile
  (defvar byte-compile-error-on-warn)
  (defvar byte-compile-log-warning-function)
  (defvar byte-compile-unresolved-functions)
  (defvar byte-compiler-error-flag)

  (defun loaddefs-gen-bundle--operands (form)
    "Return the parts of FORM, a list with no macro in it, that are code."
    (let ((head (car form)))
      (cond ((eq head 'function) (cdr-safe (cdr-safe (nth 1 form))))
            ((eq head 'cond) (apply #'append (cdr form)))
            ((memq head '(let let*))
             (apply #'append (nthcdr 2 form) (mapcar #'cdr-safe (nth 1 form))))
            ((eq head 'condition-case)
             (cons (nth 2 form) (apply #'append (mapcar #'cdr (nthcdr 3 form)))))
            (t (cdr form)))))

  (defun loaddefs-gen-bundle--known-p (form)
    "Return non-nil if the compiler knows all that the expanded FORM calls."
    (cond ((atom form) t)
          ((eq (car form) 'quote) (not (memq 'loaddefs-gen-bundle--file (flatten-tree form))))
          (t (and (fboundp (car form))
                  (not (memq nil (mapcar 'loaddefs-gen-bundle--known-p
                                         (funcall 'loaddefs-gen-bundle--operands form))))))))

  (defun loaddefs-gen-bundle--compile (text)
    "Return a compiled function of a file name that does what TEXT does, or nil."
    (require 'subr-x)
    (let* ((byte-compile-error-on-warn nil)
           (byte-compile-log-warning-function #'ignore)
           (byte-compile-unresolved-functions nil)
           (byte-compiler-error-flag nil)
           (lexical-binding t)
           (form (macroexpand-all (loaddefs-gen-bundle--read text 'loaddefs-gen-bundle--file)
                                  macroexpand-all-environment))
           (function (and (funcall 'loaddefs-gen-bundle--known-p form)
                          (byte-compile `(lambda (loaddefs-gen-bundle--file) ,form nil)))))
      (and (not byte-compiler-error-flag) (byte-code-function-p function) function)))

  (defmacro loaddefs-gen-bundle--autoloads (text)
    "Stand for TEXT, the contents of an autoloads file, or for it compiled."
    (or (and (macroexp-compiling-p)
             (not (string-match-p "#[0-9]+=" text)) ; It may be circular.
             (ignore-errors (funcall 'loaddefs-gen-bundle--compile text)))
        text)))

;;;; Choosing packages

(defun loaddefs-gen-bundle--add (name &rest package)
  "Record that PACKAGE, a property list, is installed under NAME."
  (let ((entry (assq name loaddefs-gen-bundle--packages)))
    (if entry
        (setcdr entry (cons package (cdr entry)))
      (push (list name package) loaddefs-gen-bundle--packages))))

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
  "Return non-nil if the package NAME is part of Emacs."
  (or (assq name package--builtin-versions)
      (and (require 'finder-inf nil t) (assq name package--builtins))))

;;;; Activating them

(defun loaddefs-gen-bundle--evaluate (autoloads file)
  "Evaluate AUTOLOADS, a function or a text, as if it were loaded from FILE."
  (let ((load-file-name file)
        (load-true-file-name file))
    (if (stringp autoloads)
        (eval (loaddefs-gen-bundle--read autoloads file) t)
      (funcall autoloads file))))

(defun loaddefs-gen-bundle--run (name package root)
  "Put PACKAGE, whose name is NAME, on `load-path' and run its autoloads.
Its directory is relative to ROOT."
  (let* ((file (expand-file-name (plist-get package :file) root))
         (directory (substring file 0 (string-match-p "/[^/]*\\'" file))))
    (when (plist-get package :add-to-load-path)
      (add-to-list 'load-path directory))
    (condition-case error
        (loaddefs-gen-bundle--evaluate (plist-get package :autoloads) file)
      (error (display-warning
              'loaddefs-gen
              (format-message "Error in the autoloads of `%s': %s"
                              name (error-message-string error)))))
    (loaddefs-gen-index-first)
    (when (plist-get package :info)
      (push directory loaddefs-gen-bundle--manuals))
    (push name loaddefs-gen-bundle--activated)))

(defun loaddefs-gen-bundle--activate (name root)
  "Activate NAME after what it requires.  Return non-nil if it is available.
Directories are relative to ROOT."
  (let ((state (gethash name loaddefs-gen-bundle--states 'new)))
    (if (not (eq state 'new))
        state
      ;; A package that comes to require itself is not available.
      (puthash name nil loaddefs-gen-bundle--states)
      (let* ((package (loaddefs-gen-bundle--choose name))
             (missing (plist-get package :requires)))
        (while (and missing (loaddefs-gen-bundle--activate (car missing) root))
          (pop missing))
        (puthash name
                 (cond ((null package) (loaddefs-gen-bundle--built-in-p name))
                       (missing
                        (message "Package `%s' is left out: it requires `%s'" name (car missing))
                        nil)
                       (t (loaddefs-gen-bundle--run name package root)))
                 loaddefs-gen-bundle--states)))))

(defun loaddefs-gen-bundle--activate-all ()
  "Activate the packages that the file being loaded has added."
  (let ((root (if load-file-name
                  (file-name-directory (file-chase-links load-file-name))
                default-directory))
        (loaddefs-gen-bundle--states (make-hash-table :test #'eq))
        (loaddefs-gen-bundle--activated nil)
        (loaddefs-gen-bundle--manuals nil)
        (loaddefs-gen-bundle--packages
         (prog1 loaddefs-gen-bundle--packages (setq loaddefs-gen-bundle--packages nil)))
        (gc-cons-threshold (max gc-cons-threshold (* 64 1024 1024))))
    (unless (boundp 'package-activated-list)
      (setq package-activated-list nil))
    (dolist (name package-activated-list)
      (puthash name t loaddefs-gen-bundle--states))
    (loaddefs-gen-index--start root)
    (loaddefs-gen-index-first)
    (dolist (entry loaddefs-gen-bundle--packages)
      (with-demoted-errors "Cannot activate a package: %S"
        (loaddefs-gen-bundle--activate (car entry) root)))
    (setq package-activated-list
          (append (reverse loaddefs-gen-bundle--activated) package-activated-list))
    (when loaddefs-gen-bundle--manuals
      (require 'info)
      (info-initialize)
      (setq Info-directory-list (append loaddefs-gen-bundle--manuals Info-directory-list)))))

(provide 'loaddefs-gen-bundle)

;;; loaddefs-gen-bundle.el ends here
