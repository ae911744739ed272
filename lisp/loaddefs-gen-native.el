;;; loaddefs-gen-native.el --- Generate autoloads with the loaddefs-gen program  -*- lexical-binding: t -*-

;; Version: 0.1.0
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
;; Emacs 28.  Emacs's own function still runs if the program is missing, if a
;; file is remote, or if the program does not know this version of Emacs.

;;; Code:

(require 'seq)

(declare-function json-read-from-string "json")

(defgroup loaddefs-gen-native nil
  "Generate autoloads with the loaddefs-gen program."
  :group 'lisp)

(defcustom loaddefs-gen-native-program "loaddefs-gen"
  "The name or the absolute file name of the loaddefs-gen program."
  :type 'string)

(defconst loaddefs-gen-native--dialects
  '((28 :function make-directory-autoloads)
    (30 :function loaddefs-generate)
    (31 :function loaddefs-generate :expands-macros t))
  "The major versions of Emacs that the program can stand in for.")

(define-error 'loaddefs-gen-native-error "Cannot generate autoloads")

(defun loaddefs-gen-native--dialect (property)
  "Return PROPERTY of the dialect for this Emacs."
  (plist-get (alist-get emacs-major-version loaddefs-gen-native--dialects) property))

(defun loaddefs-gen-native--value (variable default)
  "Return the value of VARIABLE, or DEFAULT if its library is not loaded."
  (if (boundp variable) (symbol-value variable) default))

(defun loaddefs-gen-native--rebound-p (variable)
  "Return non-nil if a caller has bound VARIABLE to a value of its own."
  (and (boundp variable)
       (not (equal (symbol-value variable)
                   (ignore-errors (default-toplevel-value variable))))))

(defun loaddefs-gen-native--can-replace-p (function directories output)
  "Return non-nil if the program can run FUNCTION on DIRECTORIES and OUTPUT."
  (and (eq function (loaddefs-gen-native--dialect :function))
       directories
       (not (seq-some (lambda (file) (file-remote-p (expand-file-name file)))
                      (cons output directories)))
       (not (seq-some #'loaddefs-gen-native--rebound-p
                      '(lisp-mode-autoload-regexp generate-autoload-cookie)))
       (executable-find loaddefs-gen-native-program)))

(defun loaddefs-gen-native--file (file &optional directory)
  "Return the bytes of the absolute name of FILE, which is in DIRECTORY."
  (encode-coding-string
   (file-name-unquote (expand-file-name file directory))
   (or file-name-coding-system default-file-name-coding-system 'utf-8)))

(defun loaddefs-gen-native--file-options (option files &optional directory)
  "Return OPTION once for each of FILES, which are in DIRECTORY."
  (mapcan (lambda (file) (list option (loaddefs-gen-native--file file directory)))
          files))

(defun loaddefs-gen-native--dependencies ()
  "Return the local directories on `load-path' that are not part of Emacs."
  (let ((own (loaddefs-gen-native--value 'lisp-directory data-directory)))
    (seq-filter (lambda (directory)
                  (and directory
                       (not (string-prefix-p own (file-name-as-directory directory)))
                       (not (file-remote-p directory))
                       (file-accessible-directory-p directory)))
                load-path)))

(defun loaddefs-gen-native--parse (line)
  "Return the diagnostic in LINE of the program's output, as an alist."
  (require 'json)
  (or (and (string-prefix-p "{" line) (json-read-from-string line))
      `((severity . "error") (message . ,line))))

(defun loaddefs-gen-native--describe (diagnostic)
  "Return DIAGNOSTIC as text."
  (let ((field (lambda (name format)
                 (let ((value (alist-get name diagnostic)))
                   (and value (format format value))))))
    (concat (funcall field 'file "%s:") (funcall field 'line "%d:")
            (funcall field 'message " %s")
            (funcall field 'help "; %s") (funcall field 'fix "\n  %s"))))

(defun loaddefs-gen-native--for-emacs-p (error output)
  "Return non-nil if ERROR, met while making OUTPUT, is none for Emacs.
Emacs can run a macro, and add to the autoloads file that a package ships."
  (pcase (alist-get 'rule error)
    ("cannot-expand" t)
    ("unsafe-output" (and (string-suffix-p "-autoloads.el" output)
                          (file-equal-p (alist-get 'file error) output)))))

(defun loaddefs-gen-native--run (directories output options)
  "Generate OUTPUT from DIRECTORIES, passing the program OPTIONS.
Return nil if that is left to Emacs."
  (let* ((arguments
          `("--no-recurse" "--format=json" ,(format "--emacs=%d" emacs-major-version)
            ,@(unless (loaddefs-gen-native--value 'autoload-compute-prefixes t)
                '("--no-prefixes"))
            ,@(when (loaddefs-gen-native--dialect :expands-macros)
                (loaddefs-gen-native--file-options
                 "--load-path" (loaddefs-gen-native--dependencies)))
            ,@options
            ,@(mapcar #'loaddefs-gen-native--file `(,@directories ,output))))
         (program (executable-find loaddefs-gen-native-program))
         (status nil)
         (lines (with-temp-buffer
                  (let ((default-directory invocation-directory)
                        (coding-system-for-read 'utf-8)
                        (coding-system-for-write 'utf-8-emacs-unix))
                    (setq status (apply #'call-process program nil t nil arguments)))
                  (split-string (buffer-string) "\n" t)))
         (diagnostics (mapcar #'loaddefs-gen-native--parse lines))
         (errors (seq-filter (lambda (diagnostic)
                               (equal (alist-get 'severity diagnostic) "error"))
                             diagnostics)))
    (cond
     ((eq status 0)
      (dolist (warning diagnostics t)
        (display-warning 'loaddefs-gen (loaddefs-gen-native--describe warning))))
     ((and errors
           (seq-every-p (lambda (error) (loaddefs-gen-native--for-emacs-p error output))
                        errors))
      nil)
     (t (signal 'loaddefs-gen-native-error
                (or (mapcar #'loaddefs-gen-native--describe errors) (list status)))))))

(defun loaddefs-gen-native--loaddefs-generate
    (original dir output &optional excluded extra-data versions &rest more)
  "Stand in for `loaddefs-generate', which is ORIGINAL.
DIR, OUTPUT, EXCLUDED, EXTRA-DATA, VERSIONS and MORE are its arguments.
The program always does what GENERATE-FULL, the first of MORE, asks for."
  (let ((directories (ensure-list dir)))
    (unless (and (loaddefs-gen-native--can-replace-p 'loaddefs-generate directories output)
                 (loaddefs-gen-native--run
                  directories output
                  `(,@(loaddefs-gen-native--file-options
                       "--exclude-file" excluded (and (stringp dir) (expand-file-name dir)))
                    ,@(and extra-data (list (concat "--extra-data=" extra-data)))
                    ,@(and versions '("--package-versions")))))
      (apply original dir output excluded extra-data versions more))))

(defun loaddefs-gen-native--frame-options (output)
  "Return the options that keep what OUTPUT has around its autoloads.
In Emacs 28, callers write that part themselves and have it filled in.
Return `unknown' if OUTPUT ends with code that no option can keep."
  (with-temp-buffer
    (when (file-exists-p output)
      (insert-file-contents output))
    (when (re-search-forward "^;;; Code:\n+\\([^\f]*\\)\f" nil t)
      (let ((head (concat "--extra-data=" (match-string 1))))
        (goto-char (point-max))
        (search-backward "\f")
        (cond ((looking-at "\f\\(?:\n\\(?:;.*\\)?\\)*\\'") (list head "--no-provide"))
              ((looking-at "\f\n+(provide [^()]*)\\(?:\n\\(?:;.*\\)?\\)*\\'") (list head))
              (t 'unknown))))))

(defun loaddefs-gen-native--make-directory-autoloads (original dir output)
  "Stand in for `make-directory-autoloads', which is ORIGINAL.
DIR and OUTPUT are its arguments."
  (let ((directories (ensure-list dir))
        frame)
    (unless (and (loaddefs-gen-native--can-replace-p
                  'make-directory-autoloads directories output)
                 (listp (setq frame (loaddefs-gen-native--frame-options output)))
                 (loaddefs-gen-native--run
                  directories output
                  `(,@frame
                    ,@(loaddefs-gen-native--file-options
                       "--exclude-file" (loaddefs-gen-native--value 'autoload-excludes nil))
                    ,@(and (loaddefs-gen-native--value 'autoload-builtin-package-versions nil)
                           '("--package-versions")))))
      (funcall original dir output))))

;;;###autoload
(define-minor-mode loaddefs-gen-native-mode
  "Generate autoloads with `loaddefs-gen-native-program' instead of Lisp."
  :global t
  (dolist (pair '((loaddefs-generate . loaddefs-gen-native--loaddefs-generate)
                  (make-directory-autoloads . loaddefs-gen-native--make-directory-autoloads)))
    (if loaddefs-gen-native-mode
        (advice-add (car pair) :around (cdr pair))
      (advice-remove (car pair) (cdr pair)))))

(defun loaddefs-gen-native-unload-function ()
  "Turn the mode off, for `unload-feature'."
  (loaddefs-gen-native-mode -1)
  nil)

(provide 'loaddefs-gen-native)

;;; loaddefs-gen-native.el ends here
