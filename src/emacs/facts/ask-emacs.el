;;; ask-emacs.el --- Write the tables of facts in this directory  -*- lexical-binding: t -*-

;;; Commentary:

;; tests/scripts/refresh-facts calls one function for each table, in a new Emacs.
;; Each line is a key, a tab and a value, and lines are sorted by key.
;; This file must load no library, since some tables list what is loaded.

;;; Code:

(defun ask-emacs--print (rows)
  "Print ROWS, each a list of a key and a value, sorted by key."
  (dolist (row (sort rows (lambda (a b) (string< (car a) (car b)))))
    (princ (format "%s\t%s\n" (car row) (cadr row)))))

(defun ask-emacs--symbols (describe)
  "Print each symbol for which DESCRIBE gives a value."
  (let (rows)
    (mapatoms
     (lambda (symbol)
       (let ((name (symbol-name symbol))
             (value (funcall describe symbol)))
         (when (and value
                    (string-match-p "\\`[!-~]+\\'" name)
                    (not (string-prefix-p "ask-emacs" name)))
           (push (list name value) rows)))))
    (ask-emacs--print rows)))

(defun ask-emacs-functions ()
  "Print what kind of function each name is at start-up."
  (ask-emacs--symbols
   (lambda (symbol)
     (let ((definition (indirect-function symbol)))
       (cond ((not (fboundp symbol)) nil)
             ((not (or (macrop symbol) (special-form-p symbol))) "f")
             ((autoloadp definition) (concat "m " (cadr definition)))
             (t "m"))))))

(defun ask-emacs-arities ()
  "Print the least and the most arguments of each function that is loaded."
  (ask-emacs--symbols
   (lambda (symbol)
     (and (fboundp symbol)
          (not (autoloadp (indirect-function symbol)))
          (let ((arity (ignore-errors (func-arity symbol))))
            (and arity (format "%s %s" (car arity) (cdr arity))))))))

(defun ask-emacs-variables ()
  "Print the variables that have a value at start-up."
  (ask-emacs--symbols
   (lambda (symbol) (and (boundp symbol) (not (keywordp symbol)) "v"))))

(defun ask-emacs-types ()
  "Print the types on which a method can specialize at start-up."
  (ask-emacs--symbols
   (lambda (symbol)
     (and (or (get symbol 'cl--class)
              (memq symbol (bound-and-true-p cl--all-builtin-types)))
          "t"))))

(defun ask-emacs-libraries ()
  "Print the libraries that come with Emacs, and say which are loaded."
  (let (rows)
    (dolist (directory load-path)
      (when (and (not (string-match-p "site-lisp" directory))
                 (file-directory-p directory))
        (dolist (file (directory-files directory nil "\\`[^.]+\\.elc?\\'"))
          (let ((name (file-name-base file)))
            (unless (assoc name rows)
              (push (list name
                          (cond ((featurep (intern name)) "loaded")
                                ((string-suffix-p "/obsolete" directory) "obsolete")
                                (t "present")))
                    rows))))))
    (ask-emacs--print rows)))

(defun ask-emacs-packages ()
  "Print the built-in packages that have a version, and so may have a newer copy."
  (ask-emacs--symbols
   (lambda (symbol) (and (assq symbol package--builtin-versions) "p"))))

(defun ask-emacs-keymaps ()
  "Print the keymap variables that have a value while autoloads are generated."
  (mapc #'require '(package cl-macs loaddefs-gen easy-mmode))
  ;; Emacs 31 expands only the macros that it has loaded.
  (when (>= emacs-major-version 31)
    (mapc #'require '(compile mode-local)))
  (ask-emacs--symbols
   (lambda (symbol) (and (boundp symbol) (keymapp (symbol-value symbol)) "k"))))

(defconst ask-emacs--utilities
  '(ansi-color avl-tree cal-iso calendar cl color delsel dom ewoc facemenu ffap
               filenotify find-func find-lisp help-fns hex-util ietf-drums iso8601
               json lisp-mnt mail-parse mail-utils mailcap map mm-url mm-util
               parse-time pp pulse radix-tree ring subr-x svg text-property-search
               thingatpt thunk time-date timezone url-handlers url-parse url-util
               which-func wid-edit xdg xml)
  "The libraries whose functions are of use anywhere.
Those of a mode or an application are called where it is loaded anyway.")

(defun ask-emacs-utility-loaders ()
  "Print the utilities that come with the library on the command line."
  (let ((library (pop command-line-args-left)))
    (let ((standard-output #'ignore)
          (default-directory "~/"))
      (ignore-errors (load library nil t)))
    (let ((loaded (seq-filter #'featurep ask-emacs--utilities)))
      (when loaded
        (princ (format "%s\t%s\n" library (mapconcat #'symbol-name loaded " ")))))))

(defun ask-emacs-library-functions ()
  "Print the library of each function that is autoloaded, or is a utility's."
  (mapatoms (lambda (symbol)
              (when (autoloadp (indirect-function symbol))
                (put symbol 'ask-emacs-library (cadr (indirect-function symbol))))))
  (mapc #'require ask-emacs--utilities)
  (ask-emacs--symbols
   (lambda (symbol)
     (let ((library (file-name-base (or (symbol-file symbol 'defun) "")))
           (is-expanded (or (macrop symbol)
                            (function-get symbol 'compiler-macro)
                            (function-get symbol 'byte-optimizer))))
       (cond ((get symbol 'ask-emacs-library))
             ((and (fboundp symbol)
                   (not (autoloadp (symbol-function symbol)))
                   (memq (intern library) ask-emacs--utilities))
              (concat library (and is-expanded " expanded"))))))))

(defun ask-emacs-doc-positions ()
  "Print the place of the docstring in each definer."
  (mapc #'require '(package cl-macs autoload))
  (ask-emacs--symbols
   (lambda (symbol)
     (let ((place (function-get symbol 'doc-string-elt)))
       (and (integerp place) place)))))

(defun ask-emacs--character-traits (char)
  "Return the letters that describe CHAR; `facts/mod.rs' explains them."
  (let ((categories (char-category-set char)))
    (concat (number-to-string (char-width char))
            (and (eq (char-syntax char) ?w) "w")
            (and (not (string-match-p "\\bARG" (concat (string char) "ARG"))) "l")
            (and (not (string-match-p "ARG\\b" (concat "ARG" (string char)))) "r")
            (and (not (equal (upcase (string char)) (downcase (string char)))) "c")
            (and (aref categories ?|) "|")
            (and (aref categories ?<) "<")
            (and (aref categories ?>) ">")
            (and (aref fill-find-break-point-function-table char) "k"))))

(defun ask-emacs-characters ()
  "Print the traits of each run of like characters, by its first one."
  (require 'kinsoku "international/kinsoku" t)
  (with-syntax-table emacs-lisp-mode-syntax-table
    (let (previous)
      (dotimes (char #x110000)
        (let ((traits (ask-emacs--character-traits char)))
          (unless (equal traits previous)
            (princ (format "%06X\t%s\n" char traits)))
          (setq previous traits))))))

(defun ask-emacs-initials ()
  "Print each letter as an initial, where that is not its capital."
  (dolist (letter (mapcar #'string (number-sequence #x80 #x1ffff)))
    (unless (equal (capitalize letter) (upcase letter))
      (princ (format "%s\t%s\n" letter (capitalize letter))))))

(defun ask-emacs--decoded (coding &rest bytes)
  "Return as hexadecimal the character that BYTES are in CODING, or \"-\"."
  (let ((text (decode-coding-string (apply #'unibyte-string bytes) coding)))
    (if (and (= (length text) 1) (< (aref text 0) #x110000))
        (format "%X" (aref text 0))
      "-")))

(defun ask-emacs-codings ()
  "Print the base name of each coding system."
  (ask-emacs--symbols
   (lambda (symbol)
     (and symbol
          (coding-system-p symbol)
          (not (string-match-p "-\\(unix\\|dos\\|mac\\)\\'" (symbol-name symbol)))
          (coding-system-base symbol)))))

(defun ask-emacs-single-byte ()
  "Print the upper half of each coding system that has one byte a character."
  (ask-emacs--symbols
   (lambda (symbol)
     (and (memq symbol (coding-system-list t))
          (eq (coding-system-type symbol) 'charset)
          (coding-system-get symbol :ascii-compatible-p)
          (equal (delete-dups
                  (mapcar #'charset-dimension (coding-system-charset-list symbol)))
                 '(1))
          (mapconcat (lambda (byte) (ask-emacs--decoded symbol byte))
                     (number-sequence 128 255) " ")))))

(defun ask-emacs-punctuation ()
  "Print the first rows of the two-byte codings, where vendors' maps disagree."
  (ask-emacs--print
   (mapcar
    (lambda (coding)
      (let ((first (if (eq coding 'japanese-shift-jis) #x81 #xa1))
            cells)
        (dolist (lead (list first (1+ first)))
          (dolist (trail (number-sequence #x40 #xfe))
            (let ((char (ask-emacs--decoded coding lead trail)))
              (unless (equal char "-")
                (push (format "%02X%02X=%s" lead trail char) cells)))))
        (list (symbol-name coding) (mapconcat #'identity (nreverse cells) " "))))
    '(japanese-shift-jis japanese-iso-8bit chinese-iso-8bit chinese-big5
                         chinese-big5-hkscs))))

(defun ask-emacs-mule ()
  "Print the `emacs-mule' bytes of each character, in rows of 256 characters."
  (dotimes (row #x300)
    (let ((cells
           (mapcar (lambda (char)
                     (let ((bytes (encode-coding-string (string char) 'emacs-mule-unix)))
                       (if (equal bytes " ")
                           ""
                         (mapconcat (lambda (byte) (format "%02X" byte)) bytes ""))))
                   (number-sequence (* row 256) (+ (* row 256) 255)))))
      (when (remove "" cells)
        (princ (format "%04X\t%s\n" row (mapconcat #'identity cells ",")))))))

;;; ask-emacs.el ends here
