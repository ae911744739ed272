;;; loaddefs-gen --- automatically bundled packages (do not edit)  -*- lexical-binding: t; coding: utf-8-emacs-unix -*-
;; Load this file to activate the packages.  It is faster if byte-compiled.

(defvar loaddefs-gen-index--entry nil
  "The empty directory that stands for the index on `load-path'.")

(defvar loaddefs-gen-index--directories (make-hash-table :test #'equal)
  "For each key, the directories that have had a file with that key.")

(defvar loaddefs-gen-index--stamps (make-hash-table :test #'equal)
  "For each directory, its stamp when it was listed.")

(defvar loaddefs-gen-index--path nil
  "A copy of the path of the last search.")

(defvar loaddefs-gen-index--listed nil
  "The part of that path before the first directory that cannot be listed.")

(defvar loaddefs-gen-index--checked 0
  "When the stamps were last compared with the disk, in seconds.")

(defvar loaddefs-gen-index--answers (make-hash-table :test #'equal)
  "For each library that the index has found, its directory on the path.")

(defvar loaddefs-gen-index--patience 200
  "How many more directories Emacs may walk before an index pays off.")

;;;; Listing the directories

(defun loaddefs-gen-index--key (name)
  "Return NAME up to its first dot or slash, in lower case.
A library shares that with its files, whatever their suffixes, and whether
or not the file system ignores case."
  (downcase (substring name 0 (string-match "[./]" name))))

(defun loaddefs-gen-index--stamp (directory)
  "Return a list that is different once a file enters DIRECTORY.
Return `absent' if there is no such directory."
  (let ((attributes (file-attributes (file-name-as-directory directory))))
    (cond ((null attributes) 'absent)
          ((eq (file-attribute-type attributes) t)
           (list (file-attribute-modification-time attributes)
                 (file-attribute-status-change-time attributes)
                 (file-attribute-inode-number attributes)))
          (t (signal 'file-error (list "Not a directory" directory))))))

(defun loaddefs-gen-index--recent-p (time)
  "Return non-nil if a file system could give TIME to a later change as well."
  (let* ((seconds (float-time time))
         (tick (if (= seconds (ffloor seconds)) 2.1 0.05)))
    (< (- (float-time) seconds) tick)))

(defun loaddefs-gen-index--list (directory old-stamp)
  "Index the files of DIRECTORY, unless it still has OLD-STAMP.
Return its stamp, or `recent' if the next change might not alter that."
  (let ((stamp (loaddefs-gen-index--stamp directory)))
    (when (and (consp stamp) (not (equal stamp old-stamp)))
      (when (or (loaddefs-gen-index--recent-p (nth 0 stamp))
                (loaddefs-gen-index--recent-p (nth 1 stamp)))
        (setq stamp 'recent))
      (dolist (file (directory-files directory nil "\\`[^.]" t))
        (let* ((key (loaddefs-gen-index--key file))
               (others (gethash key loaddefs-gen-index--directories)))
          (unless (member directory others)
            (puthash key (cons directory others) loaddefs-gen-index--directories)))))
    stamp))

(defun loaddefs-gen-index--ordinary-p (directory)
  "Return non-nil if Emacs can find in DIRECTORY only what is listed there."
  (and (stringp directory)
       (let ((inside (concat directory "/")))
         (not (or (find-file-name-handler inside 'file-exists-p)
                  (find-file-name-handler inside 'expand-file-name))))
       (file-name-absolute-p directory)))

(defun loaddefs-gen-index--refresh (directory)
  "Bring the index up to date with DIRECTORY.  Return nil if it cannot be listed."
  (let ((old-stamp (gethash directory loaddefs-gen-index--stamps)))
    (puthash directory
             (and (or old-stamp (loaddefs-gen-index--ordinary-p directory))
                  (let ((file-name-handler-alist nil))
                    (ignore-errors (loaddefs-gen-index--list directory old-stamp))))
             loaddefs-gen-index--stamps)))

(defun loaddefs-gen-index--update (path)
  "Bring the index up to date with the directories of PATH."
  (let ((rest path)
        (listed nil))
    (while (and rest (loaddefs-gen-index--refresh (car rest)))
      (push (pop rest) listed))
    (setq loaddefs-gen-index--listed (nreverse listed)
          loaddefs-gen-index--path (copy-sequence path)
          loaddefs-gen-index--checked (float-time))))

;;;; Searching

(defun loaddefs-gen-index--library (file)
  "Return what stands for FILE in `loaddefs-gen-index--answers'."
  (let ((file-name-handler-alist nil))
    (concat (file-name-directory file)
            (loaddefs-gen-index--key (file-name-nondirectory file)))))

(defun loaddefs-gen-index--requirer ()
  "Return the directory of the library being loaded, if that was just found."
  (and load-file-name
       (< 0 (- (float-time) loaddefs-gen-index--checked) 0.1)
       (gethash (loaddefs-gen-index--library load-file-name) loaddefs-gen-index--answers)))

(defun loaddefs-gen-index--exists-p (stem suffixes)
  "Return non-nil if STEM with one of SUFFIXES names a file."
  (while (and suffixes
              (let ((file (concat stem (car suffixes))))
                (or (not (file-exists-p file)) (file-directory-p file))))
    (pop suffixes))
  suffixes)

(defun loaddefs-gen-index--search (name path suffixes)
  "Expand NAME in the first directory of PATH that has it with one of SUFFIXES.
Return nil if none has, or if that is not certain."
  ;; One look at every directory serves a library and all that it requires.
  ;; Only its own is looked at again, since it may build files there.
  (let ((requirer (loaddefs-gen-index--requirer)))
    (unless (and requirer
                 (equal path loaddefs-gen-index--path)
                 (loaddefs-gen-index--refresh requirer))
      (loaddefs-gen-index--update path)))
  (let ((candidates (gethash (loaddefs-gen-index--key name) loaddefs-gen-index--directories))
        (rest loaddefs-gen-index--listed)
        (file-name-handler-alist nil))
    (while (and rest
                (not (and (member (car rest) candidates)
                          (loaddefs-gen-index--exists-p (expand-file-name name (car rest)) suffixes))))
      (pop rest))
    (when rest
      (let ((file (expand-file-name name (car rest))))
        (puthash (loaddefs-gen-index--library file) (car rest) loaddefs-gen-index--answers)
        file))))

(defun loaddefs-gen-index--plain-p (name suffixes)
  "Return non-nil if the files for NAME and SUFFIXES all have the key of NAME."
  (and (string-match "\\`\\(?:[-+_a-zA-Z0-9]+/\\)*[-+_a-zA-Z0-9][-+_.a-zA-Z0-9]*\\'" name)
       (not (memq nil (mapcar (lambda (suffix) (string-match "\\`\\(?:\\.[^/]*\\)?\\'" suffix))
                              suffixes)))))

(defun loaddefs-gen-index--find (name path suffixes)
  "Return what NAME should expand to in a search of PATH for SUFFIXES, or nil."
  (let ((behind (cdr (member loaddefs-gen-index--entry path)))
        (case-fold-search nil))
    (if (> loaddefs-gen-index--patience (length behind))
        (ignore (setq loaddefs-gen-index--patience
                      (- loaddefs-gen-index--patience (length behind))))
      (setq loaddefs-gen-index--patience 0)
      (save-match-data
        (with-case-table ascii-case-table
          (and (loaddefs-gen-index--plain-p name suffixes)
               (loaddefs-gen-index--search name behind suffixes)))))))

(defun loaddefs-gen-index--answer (name caller arguments)
  "Return the file that NAME stands for, or nil to leave the search to Emacs.
CALLER is the function that expands NAME, and ARGUMENTS are its own."
  (when (subrp caller)
    (setq caller (intern (subr-name caller))))
  (cond ((eq caller 'expand-file-name) nil)
        ;; These may search only a part of `load-path', or for other things.
        ((memq caller '(locate-file locate-file-internal))
         (unless (nth 3 arguments)
           (loaddefs-gen-index--find name (nth 1 arguments) (or (nth 2 arguments) '("")))))
        ((bound-and-true-p load-path-filter-function) nil)
        (t (loaddefs-gen-index--find
            name load-path (append (get-load-suffixes) load-file-rep-suffixes '(""))))))

(defun loaddefs-gen-index--handler (operation name &optional directory)
  "Do OPERATION, which is `expand-file-name', on NAME and DIRECTORY."
  (let ((frame (backtrace-frame 1 #'loaddefs-gen-index--handler)))
    (or (and (equal directory loaddefs-gen-index--entry)
             (loaddefs-gen-index--answer name (nth 1 frame) (nthcdr 2 frame)))
        (let ((inhibit-file-name-handlers
               (cons #'loaddefs-gen-index--handler
                     (and (eq inhibit-file-name-operation operation)
                          inhibit-file-name-handlers)))
              (inhibit-file-name-operation operation))
          (expand-file-name name directory)))))

(put 'loaddefs-gen-index--handler 'operations '(expand-file-name))

;;;; Turning it on

(defun loaddefs-gen-index--start (directory)
  "Make an empty directory in DIRECTORY the entry, unless there is one."
  (unless loaddefs-gen-index--entry
    (setq loaddefs-gen-index--entry (expand-file-name ".loaddefs-gen-index" directory))
    ;; Emacs does not need it to exist, but some packages list all of `load-path'.
    (ignore-errors (make-directory-internal loaddefs-gen-index--entry))))

(defun loaddefs-gen-index-first ()
  "Make the index of libraries cover all that is now on `load-path'.
Emacs searches a directory that is added in front of the index as usual."
  (add-to-list 'file-name-handler-alist
               (cons (concat "\\`" (regexp-quote loaddefs-gen-index--entry) "\\'")
                     #'loaddefs-gen-index--handler))
  (setq load-path (cons loaddefs-gen-index--entry (remove loaddefs-gen-index--entry load-path))))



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

;;;; The packages

(loaddefs-gen-bundle--add 'pot :version "1.0" :requires 'nil :file "./elpa/pot-1.0/pot-autoloads.el" :info nil :add-to-load-path nil :autoloads (loaddefs-gen-bundle--autoloads ";;; pot-autoloads.el --- automatically extracted autoloads -*- lexical-binding: t -*-
(add-to-list 'load-path (directory-file-name (file-name-directory #$)))
(autoload 'pot-version \"pot\")
"))

(loaddefs-gen-bundle--activate-all)

;; Local Variables:
;; version-control: never
;; no-update-autoloads: t
;; no-native-compile: t
;; End:
