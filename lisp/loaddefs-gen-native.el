;;; loaddefs-gen-native.el --- Generate autoloads with the loaddefs-gen program  -*- lexical-binding: t -*-

;; Version: 0.3.0
;; Package-Requires: ((emacs "28.1"))
;; Keywords: lisp, maint
;; SPDX-License-Identifier: GPL-3.0-or-later

;; This file is not part of GNU Emacs.

;;; Commentary:

;; With `loaddefs-gen-native-mode' on, package managers get their autoloads
;; from the loaddefs-gen program: the same file, faster, and with no package
;; code run.
;;
;;     (loaddefs-gen-native-mode 1)
;;
;; The mode takes over `loaddefs-generate', and `make-directory-autoloads' in
;; Emacs 28.  Emacs's own function does each call that the program refuses, or
;; where the program could give less than Emacs.

;;; Code:

;; This file is loaded at every start, so it requires nothing.

(autoload 'loaddefs-gen-native-activate-all "loaddefs-gen-native-activate"
  "Turn fast loading on, and activate all installed packages.")

(defgroup loaddefs-gen-native nil
  "Generate autoloads with the loaddefs-gen program."
  :group 'lisp)

(defcustom loaddefs-gen-native-program "loaddefs-gen"
  "The name or the absolute file name of the loaddefs-gen program."
  :type 'string)

(define-error 'loaddefs-gen-native-error "Cannot generate autoloads")

;;;; What the program stands in for

(defconst loaddefs-gen-native--dialects
  '((28 :function make-directory-autoloads :ignored "203e75c71a77267d65defcabc6da2bee")
    (29 :function loaddefs-generate :ignored "3095f41762ce3a441111140813a882d8")
    (30 :function loaddefs-generate :ignored "3095f41762ce3a441111140813a882d8")
    (31 :function loaddefs-generate :ignored "3095f41762ce3a441111140813a882d8"
        :expands-macros t))
  "The major versions of Emacs that the program follows.
`:ignored' is the MD5 sum of the standard `autoload-ignored-definitions'.")

(defconst loaddefs-gen-native--standard-values
  '((lisp-mode-autoload-regexp "^;;;###\\(\\([-[:alnum:]]+?\\)-\\)?\\(autoload\\)")
    (generate-autoload-cookie ";;;###autoload")
    (generate-autoload-section-header "\f\n;;;### ")
    (generate-autoload-section-trailer "\n;;;***\n")
    (generate-autoload-section-continuation ";;;;;; ")
    (generated-autoload-load-name nil)
    (no-update-autoloads nil)
    (autoload-timestamps nil)
    (case-fold-search t)
    (print-length nil)
    (print-level nil)
    (print-quoted t)
    (print-escape-newlines nil)
    (print-escape-control-characters nil)
    (print-escape-multibyte nil)
    (print-integers-as-characters nil)
    (print-circle nil)
    (print-gensym nil)
    (float-output-format nil)
    (coding-system-for-read nil utf-8 utf-8-unix utf-8-emacs utf-8-emacs-unix)
    (coding-system-for-write nil utf-8 utf-8-unix utf-8-emacs utf-8-emacs-unix))
  "Variables that steer Emacs's generator, each with the values that we follow.")

(defconst loaddefs-gen-native--standard-filling
  '((fill-column 70) (left-margin 0) (fill-nobreak-predicate nil) (use-hard-newlines nil))
  "The same for the variables that move line breaks in a minor mode's docstring.")

(defconst loaddefs-gen-native--steps
  '( loaddefs-generate--parse-file loaddefs-generate--make-autoload
     loaddefs-generate--shorten-autoload loaddefs-generate--file-load-name
     loaddefs-generate--compute-prefixes loaddefs-generate--make-prefixes
     loaddefs-generate--print-form loaddefs-generate--rubric
     ;; Emacs 28
     autoload-generate-file-autoloads autoload--print-cookie-text make-autoload
     autoload-file-load-name autoload--make-defs-autoload autoload-print-form
     autoload-find-file autoload-generated-file autoload-find-generated-file
     autoload-find-destination autoload-insert-section-header autoload--setup-output
     autoload--save-buffer)
  "The steps of Emacs's generator, which people advise or redefine.")

(defconst loaddefs-gen-native--primitives
  '(directory-files insert-file-contents file-newer-than-file-p write-region)
  "The primitives through which Emacs's generator finds, reads and writes files.")

(defun loaddefs-gen-native--dialect (property)
  "Return PROPERTY of the dialect for this Emacs."
  (plist-get (alist-get emacs-major-version loaddefs-gen-native--dialects) property))

(defun loaddefs-gen-native--value (variable default)
  "Return the global value of VARIABLE, or DEFAULT if its library is not loaded."
  (if (default-boundp variable) (default-value variable) default))

(defun loaddefs-gen-native--values-p (standard)
  "Return non-nil if each variable in the alist STANDARD has one of its values."
  (seq-every-p (pcase-lambda (`(,variable . ,values))
                 (member (loaddefs-gen-native--value variable (car values)) values))
               standard))

(defun loaddefs-gen-native--changed-p (step)
  "Return non-nil if STEP has advice, or a definition that is not Emacs's."
  (let ((definition (advice--symbol-function step)))
    (or (advice--p definition)
        (and definition
             (not (autoloadp definition))
             (not (symbolp definition))
             (not (string-match-p "/\\(?:loaddefs-gen\\|autoload\\)[-.][^/]*\\'"
                                  (or (symbol-file step 'defun) "")))))))

(defun loaddefs-gen-native--standard-p ()
  "Return non-nil if nothing has changed what Emacs's generator would write."
  (and (loaddefs-gen-native--values-p loaddefs-gen-native--standard-values)
       (or (not (boundp 'autoload-ignored-definitions))
           (equal (md5 (format "%s" (default-value 'autoload-ignored-definitions)))
                  (loaddefs-gen-native--dialect :ignored)))
       (equal (default-value 'emacs-lisp-docstring-fill-column)
              (eval (car (get 'emacs-lisp-docstring-fill-column 'standard-value)) t))
       (equal (seq-filter (lambda (suffix)
                            (not (string-match-p "\\.\\(?:elc\\|so\\|dll\\|dylib\\)" suffix)))
                          (get-load-suffixes))
              '(".el" ".el.gz"))
       ;; A library can add a kind of `declare', which then adds to autoloads.
       (seq-every-p (pcase-lambda (`(,_ ,handler))
                      (and (symbolp handler)
                           (string-match-p "byte-run--\\|\\`\\(?:gv--\\|cl--\\|ignore\\'\\)"
                                           (symbol-name handler))))
                    defun-declarations-alist)
       (not (seq-some #'loaddefs-gen-native--changed-p loaddefs-gen-native--steps))
       (seq-every-p (lambda (name) (subrp (symbol-function name)))
                    loaddefs-gen-native--primitives)))

(defun loaddefs-gen-native--can-replace-p (directories output)
  "Return non-nil if the program can stand in to make OUTPUT from DIRECTORIES."
  (and directories
       ;; Remote, compressed and encrypted files have handlers.
       (not (seq-some (lambda (file)
                        (find-file-name-handler (expand-file-name file) 'insert-file-contents))
                      (cons output directories)))
       (loaddefs-gen-native--standard-p)))

;;;; Running the program

(defun loaddefs-gen-native--run (arguments)
  "Run the program with ARGUMENTS, and return what it prints.
Signal an error if it refuses."
  (with-temp-buffer
    (let* ((default-directory (expand-file-name "/"))
           (coding-system-for-read 'utf-8-emacs-unix)
           (coding-system-for-write (or file-name-coding-system default-file-name-coding-system))
           (status (apply #'call-process loaddefs-gen-native-program nil t nil
                          "--no-config" "--no-recurse" "--format=short" "--color=never"
                          (format "--emacs=%d" emacs-major-version) arguments)))
      (unless (eq status 0)
        (signal 'loaddefs-gen-native-error (list (if (bobp) status (buffer-string)))))
      (buffer-string))))

(defun loaddefs-gen-native--call (options files)
  "Run the program with OPTIONS and FILES, the arguments that name files.
Many FILES go in a file, one a line: Windows limits a command's length."
  (if (or (< (apply #'+ (mapcar #'length files)) 8000)
          (seq-some (lambda (file) (string-match-p "[\r\n]" file)) files))
      (loaddefs-gen-native--run (append options files))
    (let ((list-file (let ((coding-system-for-write 'utf-8-unix))
                       (make-temp-file "loaddefs-gen" nil nil (mapconcat #'identity files "\n")))))
      (unwind-protect (loaddefs-gen-native--run `(,@options ,(concat "@" list-file)))
        (delete-file list-file)))))

(defun loaddefs-gen-native--dependencies ()
  "Return the local directories on `load-path' that are not part of Emacs."
  (let ((own (loaddefs-gen-native--value 'lisp-directory data-directory)))
    (seq-filter (lambda (directory)
                  (and directory
                       (not (string-prefix-p own (file-name-as-directory directory)))
                       (not (file-remote-p directory))
                       (file-accessible-directory-p directory)))
                load-path)))

(defun loaddefs-gen-native--file-arguments (directories output excluded)
  "Return the arguments that name DIRECTORIES, OUTPUT and the EXCLUDED files."
  (let ((named (lambda (option files)
                 (mapcar (lambda (file) (concat option (expand-file-name file))) files))))
    (append (and (loaddefs-gen-native--dialect :expands-macros)
                 (funcall named "--load-path=" (loaddefs-gen-native--dependencies)))
            (funcall named "--exclude-file=" excluded)
            (funcall named "" `(,@directories ,output)))))

(defun loaddefs-gen-native--options (extra-data versions)
  "Return the options for EXTRA-DATA, package VERSIONS and definition prefixes."
  (append (and extra-data
               (list (encode-coding-string (concat "--extra-data=" extra-data) 'utf-8-emacs-unix)))
          (and versions '("--package-versions"))
          (and (not (loaddefs-gen-native--value 'autoload-compute-prefixes t))
               '("--no-prefixes"))))

(defun loaddefs-gen-native--warn (text)
  "Show TEXT as a warning, unless it is empty."
  (unless (equal text "")
    (display-warning 'loaddefs-gen (string-trim-right text))))

;;;; Losing nothing

(defconst loaddefs-gen-native--section "^;;; Generated autoloads from \\(.*\\)\n"
  "A regexp for the heading of a section.  Its group is the source file.")

(defun loaddefs-gen-native--text (file)
  "Return the text of FILE, which is empty if FILE cannot be read."
  (with-temp-buffer
    (let ((coding-system-for-read 'utf-8-emacs))
      (ignore-error file-error (insert-file-contents file)))
    (buffer-string)))

(defun loaddefs-gen-native--has-sections-p (file)
  "Return non-nil if FILE has the autoloads of some source."
  (string-match-p loaddefs-gen-native--section (loaddefs-gen-native--text file)))

(defun loaddefs-gen-native--pages (text)
  "Return the head, each section and the tail of the output TEXT."
  (delete "" (mapcar #'string-trim (split-string text "^\f\n"))))

(defun loaddefs-gen-native--keeps-p (new old output)
  "Return non-nil if the text NEW has all that Emacs would keep of the text OLD.
When Emacs updates OUTPUT, it replaces only the sections of newer sources."
  (let ((kept (loaddefs-gen-native--pages new)))
    (seq-every-p (lambda (page)
                   (or (member page kept)
                       (and (string-match loaddefs-gen-native--section page)
                            (string-search (match-string 0 page) new)
                            (file-newer-than-file-p
                             (expand-file-name (match-string 1 page) (file-name-directory output))
                             output))))
                 (loaddefs-gen-native--pages old))))

(defun loaddefs-gen-native--unexpanded-p (text)
  "Return non-nil if TEXT has a macro that this Emacs would have expanded.
The program knows only the macros that are in files on `load-path'."
  (let ((start 0) found)
    (while (and (not found) (string-match "^(\\([^][ ()\n]+\\)" text start))
      (let ((head (intern-soft (match-string 1 text))))
        (setq start (match-end 0)
              found (and (eq (get head 'autoload-macro) 'expand)
                         ;; Emacs too copies these out of a `progn'.
                         (not (memq head '(defun defmacro)))))))
    found))

(defun loaddefs-gen-native--unlink (output keep)
  "If OUTPUT is a package's autoloads and a link, remove the link.
It leads to a file that is not the package's to write.  If KEEP is
non-nil, put a copy of that file in its place."
  (when (and (string-match-p "/\\([^/]+\\)\\(?:-[0-9][^/]*\\)?/\\1-autoloads\\.el\\'" output)
             (file-symlink-p output))
    (let ((target (file-truename output)))
      (delete-file output)
      (when (and keep (file-exists-p target))
        (copy-file target output nil t)))))

(defun loaddefs-gen-native--generate (options files output updating)
  "Have the program write OUTPUT, and return nil if that is left to Emacs.
OPTIONS and FILES are as for `loaddefs-gen-native--call'.  UPDATING is
non-nil if Emacs would update OUTPUT, not write it anew."
  (condition-case error
      (let* ((expands (loaddefs-gen-native--dialect :expands-macros))
             (refills (not (loaddefs-gen-native--values-p loaddefs-gen-native--standard-filling)))
             (old (and updating (loaddefs-gen-native--text output)))
             (new (and (or updating expands refills)
                       (loaddefs-gen-native--call `("--stdout" "--quiet" ,@options) files))))
        (when (and (or (not updating) (loaddefs-gen-native--keeps-p new old output))
                   (not (and expands (loaddefs-gen-native--unexpanded-p new)))
                   (not (and refills (string-match-p "minor[ \n]mode\\|all[ \n]buffers" new))))
          (let ((warnings (loaddefs-gen-native--call options files)))
            ;; Emacs 31 updates at every start: say each thing once.
            (unless (and updating (equal new old))
              (loaddefs-gen-native--warn warnings)))
          t))
    (file-missing nil)
    (error
     (loaddefs-gen-native--warn
      (format "Emacs generates %s itself, because:\n%s"
              output (mapconcat (lambda (part) (format "%s" part)) (cdr error) ": ")))
     nil)))

;;;; Emacs 29 and later

(defun loaddefs-gen-native--protect (file &rest _)
  "Signal an error if FILE, which Emacs is about to replace, was not generated."
  (unless (or (loaddefs-gen-native--has-sections-p file)
              (string-match-p "\\`[ \t\n]*\\(?:\\'\\|;.*\\(?:automatically\\|generated\\)\\)"
                              (loaddefs-gen-native--text file)))
    (signal 'loaddefs-gen-native-error
            (list (format "%s was not generated, and would be overwritten" file)))))

(defun loaddefs-gen-native--serve (dir output &optional excluded extra-data versions full &rest more)
  "Have the program do a call of `loaddefs-generate', or return nil.
DIR, OUTPUT, EXCLUDED, EXTRA-DATA, VERSIONS and FULL are its arguments.
MORE are any that a later release has added."
  (setq output (expand-file-name output))
  (loaddefs-gen-native--unlink output (not full))
  (let ((directories (ensure-list dir))
        (existed (file-exists-p output)))
    (when (and (not more)
               (loaddefs-gen-native--can-replace-p directories output)
               ;; With a list of directories, versions differ on a relative name.
               (or (stringp dir) (seq-every-p #'file-name-absolute-p excluded))
               (loaddefs-gen-native--generate
                (loaddefs-gen-native--options extra-data versions)
                (loaddefs-gen-native--file-arguments
                 directories output
                 (mapcar (lambda (file) (expand-file-name file (car directories))) excluded))
                output (and existed (not full))))
      ;; Emacs writes no empty output, and would later skip sources older than one.
      (unless (or existed extra-data (loaddefs-gen-native--has-sections-p output))
        (delete-file (file-chase-links output)))
      t)))

(defun loaddefs-gen-native--loaddefs-generate (original &rest arguments)
  "Stand in for `loaddefs-generate', which is ORIGINAL, with ARGUMENTS."
  (unless (apply #'loaddefs-gen-native--serve arguments)
    ;; Emacs asks for the rubric of each file that it writes anew.
    (advice-add 'loaddefs-generate--rubric :before #'loaddefs-gen-native--protect)
    (unwind-protect (apply original arguments)
      (advice-remove 'loaddefs-generate--rubric #'loaddefs-gen-native--protect))))

(defvar loaddefs-gen-native--autoload nil
  "The autoload of `loaddefs-generate', while the mode has replaced it.")

(defun loaddefs-gen-native--load-and-generate (&rest arguments)
  "Load Emacs's `loaddefs-generate' and call it, without advice, on ARGUMENTS.
An autoload would load it before any advice runs, and that takes several
times as long as the program does."
  (require 'loaddefs-gen)
  (apply (advice--cd*r (symbol-function 'loaddefs-generate)) arguments))

;;;; Emacs 28

(defun loaddefs-gen-native--more-input-p (directory output)
  "Return non-nil if Emacs 28 has more input for OUTPUT than DIRECTORY's sources.
It also reads buffers, directory-local variables and secondary outputs."
  (or (find-buffer-visiting output)
      (seq-some (lambda (buffer)
                  (and (buffer-file-name buffer)
                       (buffer-modified-p buffer)
                       (file-in-directory-p (buffer-file-name buffer) directory)))
                (buffer-list))
      (dir-locals-find-file (file-name-as-directory directory))
      (remove output (directory-files directory t "loaddefs\\.el\\'"))))

(defun loaddefs-gen-native--make-directory-autoloads (original dir output-file)
  "Stand in for `make-directory-autoloads', which is ORIGINAL.
DIR and OUTPUT-FILE are its arguments."
  (let ((directories (mapcar #'expand-file-name (ensure-list dir)))
        (output (expand-file-name output-file)))
    (loaddefs-gen-native--unlink output t)
    (unless (and (loaddefs-gen-native--can-replace-p directories output)
                 (not (seq-some (lambda (directory)
                                  (loaddefs-gen-native--more-input-p directory output))
                                directories))
                 (loaddefs-gen-native--generate
                  (loaddefs-gen-native--options
                   nil (loaddefs-gen-native--value 'autoload-builtin-package-versions nil))
                  (loaddefs-gen-native--file-arguments
                   directories output
                   (seq-filter #'file-name-absolute-p
                               (loaddefs-gen-native--value 'autoload-excludes nil)))
                  ;; The program keeps the heading that callers write first.
                  output (loaddefs-gen-native--has-sections-p output)))
      (funcall original dir output-file))))

;;;; The mode

(defun loaddefs-gen-native--advice (generator)
  "Return the advice that stands in for GENERATOR."
  (if (eq generator 'loaddefs-generate)
      #'loaddefs-gen-native--loaddefs-generate
    #'loaddefs-gen-native--make-directory-autoloads))

(defun loaddefs-gen-native--take-over (generator)
  "Make the program stand in for GENERATOR."
  (when (and (eq generator 'loaddefs-generate) (autoloadp (symbol-function generator)))
    (setq loaddefs-gen-native--autoload (symbol-function generator))
    (defalias generator #'loaddefs-gen-native--load-and-generate))
  ;; Innermost, so that other advice still sees and steers each call.
  (advice-add generator :around (loaddefs-gen-native--advice generator) '((depth . 100))))

(defun loaddefs-gen-native--give-back (generator)
  "Make GENERATOR what it was."
  (advice-remove generator (loaddefs-gen-native--advice generator))
  (when (eq (advice--cd*r (symbol-function generator)) #'loaddefs-gen-native--load-and-generate)
    (defalias generator loaddefs-gen-native--autoload)))

;;;###autoload
(define-minor-mode loaddefs-gen-native-mode
  "Generate autoloads with `loaddefs-gen-native-program' instead of Lisp."
  :global t
  (let ((generator (loaddefs-gen-native--dialect :function)))
    (cond ((not generator))
          (loaddefs-gen-native-mode (loaddefs-gen-native--take-over generator))
          (t (loaddefs-gen-native--give-back generator)))))

(defun loaddefs-gen-native-unload-function ()
  "Turn the mode off, for `unload-feature'."
  (loaddefs-gen-native-mode -1)
  nil)

(provide 'loaddefs-gen-native)

;;; loaddefs-gen-native.el ends here
