;;; loaddefs-gen-index-tests.el --- Tests of the index of libraries  -*- lexical-binding: t -*-

;;; Commentary:

;; The judge is Emacs's own search, made with the index taken away.
;; $LAYOUTS sets how many random layouts are tried.

;;; Code:

(require 'cl-lib)
(require 'ert)
(require 'jka-compr)
(require 'loaddefs-gen-index)

(defvar native-comp-eln-load-path)

;; Emacs 28 would compile each test library in the background.
(set (intern "native-comp-deferred-compilation") nil)

(defvar loaddefs-gen-index-tests--loaded nil
  "The names of the test libraries that have run.")

(defmacro loaddefs-gen-index-tests--in-sandbox (&rest body)
  "Run BODY in an empty directory, with an index of its own."
  (declare (indent 0))
  `(let* ((root (file-name-as-directory (file-truename (make-temp-file "index" t))))
          (default-directory root)
          (load-path load-path)
          (inhibit-message t)
          (file-name-handler-alist file-name-handler-alist)
          (loaddefs-gen-index--entry nil)
          (loaddefs-gen-index--directories (make-hash-table :test #'equal))
          (loaddefs-gen-index--stamps (make-hash-table :test #'equal))
          (loaddefs-gen-index--answers (make-hash-table :test #'equal))
          (loaddefs-gen-index--path nil)
          (loaddefs-gen-index--patience 0))
     (loaddefs-gen-index--start root)
     (unwind-protect (progn ,@body)
       (delete-directory root t))))

(defun loaddefs-gen-index-tests--write (file &optional code)
  "Make FILE a library, to record its name and then run CODE."
  (make-directory (file-name-directory (expand-file-name file)) t)
  (with-temp-file file
    (when (string-match-p "\\.elc" file)
      (insert ";ELC" 28 "\0\0\0\n;;; Compiled\n;;; in Emacs version 28.1\n"))
    (insert ";; -*- lexical-binding: t -*-\n")
    (prin1 `(push ,(expand-file-name file) loaddefs-gen-index-tests--loaded) (current-buffer))
    (prin1 code (current-buffer))))

(defun loaddefs-gen-index-tests--use (&rest directories)
  "Put DIRECTORIES in front of `load-path', and the index in front of them."
  (setq load-path (append (mapcar #'expand-file-name directories) load-path))
  (loaddefs-gen-index-first))

(defun loaddefs-gen-index-tests--outcome (search)
  "Return the value of SEARCH, and the files that it loaded."
  (let* ((loaddefs-gen-index-tests--loaded nil)
         (load-history nil)
         (value (condition-case error (funcall search) (error error))))
    (list value loaddefs-gen-index-tests--loaded)))

(defun loaddefs-gen-index-tests--agree (search)
  "Check that SEARCH does the same with the index as without.  Return what it did."
  (let ((actual (loaddefs-gen-index-tests--outcome search))
        (expected (let ((load-path (remove loaddefs-gen-index--entry load-path)))
                    (loaddefs-gen-index-tests--outcome search))))
    (should (equal actual expected))
    actual))

(defun loaddefs-gen-index-tests--walks-p (search)
  "Return non-nil if Emacs has to go past the index for SEARCH."
  (let* ((walked nil)
         (watched (expand-file-name "watched"))
         (load-path `(,(car load-path) ,watched ,@(cdr load-path))))
    (funcall search)
    (let ((file-name-handler-alist
           (cons (cons "/watched\\'" (lambda (_operation name &rest _)
                                       (setq walked t)
                                       (concat "/nowhere/" name)))
                 file-name-handler-alist)))
      (funcall search))
    walked))

;;;; Random layouts

(defconst loaddefs-gen-index-tests--directories '("d0" "d1" "d2" "d3" "d4" "d0/sub" "d 5" "dé"))

(defconst loaddefs-gen-index-tests--names
  '("aa" "Aa" "aa-b" "aa.b" "aa+" "sub" "sub/aa" "sub/sub/cc" "cc" "é" ".hid" "a b" "s.d/aa"))

(defconst loaddefs-gen-index-tests--suffixes
  '(".el" ".el" ".elc" ".elc" ".el.gz" "" ".so" ".txt" "-theme.el"))

(defun loaddefs-gen-index-tests--pick (list)
  "Return an element of LIST."
  (nth (random (length list)) list))

(defun loaddefs-gen-index-tests--any-directory ()
  "Return the absolute name of a directory of a layout."
  (expand-file-name (loaddefs-gen-index-tests--pick loaddefs-gen-index-tests--directories)))

(defun loaddefs-gen-index-tests--any-file ()
  "Return a name that a file of a layout may have."
  (concat (loaddefs-gen-index-tests--any-directory) "/"
          (loaddefs-gen-index-tests--pick loaddefs-gen-index-tests--names)
          (loaddefs-gen-index-tests--pick loaddefs-gen-index-tests--suffixes)))

(defun loaddefs-gen-index-tests--change-disk ()
  "Add, remove, move or link a file or a directory, where that is possible."
  (let ((file (loaddefs-gen-index-tests--any-file)))
    (ignore-error file-error
      (pcase (random 16)
        (0 (make-directory file t))
        (1 (make-symbolic-link (loaddefs-gen-index-tests--any-file) file))
        (2 (rename-file (loaddefs-gen-index-tests--any-directory)
                        (loaddefs-gen-index-tests--any-directory)))
        (3 (make-symbolic-link (loaddefs-gen-index-tests--any-directory)
                               (loaddefs-gen-index-tests--any-directory)))
        ((or 4 5) (delete-file (loaddefs-gen-index-tests--pick
                                (cons file (directory-files-recursively "." "")))))
        (_ (loaddefs-gen-index-tests--write file)
           (set-file-times file (+ 1000000 (random 3))))))))

(defun loaddefs-gen-index-tests--change-path ()
  "Add a directory somewhere in `load-path', take one away, or move the index."
  (let* ((directory (loaddefs-gen-index-tests--any-directory))
         (spelling (loaddefs-gen-index-tests--pick
                    (list directory directory directory directory (concat directory "/")
                          (concat "/:" directory) (file-relative-name directory) nil)))
         (place (random 6)))
    (pcase (random 6)
      (0 (setq load-path (remove directory load-path)))
      (1 (setq load-path (remove nil load-path)))
      (2 (loaddefs-gen-index-first))
      (_ (setq load-path `(,@(seq-take load-path place) ,spelling ,@(nthcdr place load-path)))))))

(defun loaddefs-gen-index-tests--any-search ()
  "Return a function to look for a library in one of Emacs's ways."
  (let ((name (concat (loaddefs-gen-index-tests--pick '("" "" "" "" "" "" "./" "sub/../"))
                      (loaddefs-gen-index-tests--pick loaddefs-gen-index-tests--names)
                      (loaddefs-gen-index-tests--pick '("" "" "" "" ".el" ".elc" ".el.gz"))))
        (flag (zerop (random 4)))
        (other (loaddefs-gen-index-tests--any-directory)))
    (loaddefs-gen-index-tests--pick
     (list (lambda () (load name nil t flag))
           (lambda () (load name nil t nil flag))
           (lambda () (require 'loaddefs-gen-index-tests--feature name))
           (lambda () (autoload-do-load `(autoload ,name nil nil nil)))
           (lambda () (locate-library name flag))
           (lambda () (locate-library name nil (remove other load-path)))
           (lambda () (locate-file name load-path (if flag '(".txt") '("-theme.el" ".el"))))
           (lambda () (locate-file name load-path '("") (lambda (file)
                                                          (and (file-directory-p file) 'dir-ok))))))))

(ert-deftest loaddefs-gen-index-agrees-with-emacs-on-random-layouts ()
  (let ((answers 0))
    (dotimes (seed (string-to-number (or (getenv "LAYOUTS") "12")))
      (random (format "layout %d" seed))
      (ert-info ((format "Seed %d" seed))
        (loaddefs-gen-index-tests--in-sandbox
          (dotimes (_ 60) (loaddefs-gen-index-tests--change-disk))
          (loaddefs-gen-index-tests--use "d0" "d1" "d2" "d3")
          ;; Until then, the index does not rely on what it has listed.
          (sleep-for 0.06)
          (dotimes (_ 150)
            (pcase (random 12)
              (0 (loaddefs-gen-index-tests--change-path))
              ((or 1 2) (loaddefs-gen-index-tests--change-disk)))
            (let ((load-prefer-newer (zerop (random 2))))
              (loaddefs-gen-index-tests--agree (loaddefs-gen-index-tests--any-search))))
          (cl-incf answers (hash-table-count loaddefs-gen-index--answers)))))
    (should (> answers 12))))

;;;; Single cases

(ert-deftest loaddefs-gen-index-spares-the-walk ()
  (loaddefs-gen-index-tests--in-sandbox
    (loaddefs-gen-index-tests--write "b/one.el" '(defun loaddefs-gen-index-tests--one ()))
    (loaddefs-gen-index-tests--write "b/sub/two.el")
    (loaddefs-gen-index-tests--use "a" "b")
    (dolist (search (list (lambda () (load "one"))
                          (lambda () (load "one.el"))
                          (lambda () (load "sub/two"))
                          (lambda () (ignore-errors (require 'one)))
                          (lambda () (autoload-do-load '(autoload "one" nil nil nil)))
                          (lambda () (locate-library "one"))
                          (lambda () (locate-library "tetris"))))
      (should-not (loaddefs-gen-index-tests--walks-p search)))
    (should (loaddefs-gen-index-tests--walks-p (lambda () (locate-library "none"))))))

(ert-deftest loaddefs-gen-index-sees-a-shadow-as-soon-as-it-is-written ()
  (dolist (pause '(0 0.06))
    (loaddefs-gen-index-tests--in-sandbox
      (make-directory "a")
      (loaddefs-gen-index-tests--write "b/outer.el" '(load "inner"))
      (loaddefs-gen-index-tests--write "b/inner.el")
      (loaddefs-gen-index-tests--use "a" "b")
      (sleep-for pause)
      (load "outer")
      (let ((time (file-attribute-modification-time (file-attributes "a"))))
        (loaddefs-gen-index-tests--write "a/inner.el")
        (set-file-times "a" time))
      (should (member (expand-file-name "a/inner.el")
                      (cadr (loaddefs-gen-index-tests--agree (lambda () (load "outer")))))))))

(ert-deftest loaddefs-gen-index-sees-what-a-library-builds-beside-itself ()
  (loaddefs-gen-index-tests--in-sandbox
    (loaddefs-gen-index-tests--write
     "a/outer.el" '(progn (loaddefs-gen-index-tests--write "a/inner.el") (load "inner")))
    (loaddefs-gen-index-tests--write "b/inner.el")
    (loaddefs-gen-index-tests--use "a" "b")
    (sleep-for 0.06)
    (should (member (expand-file-name "a/inner.el")
                    (cadr (loaddefs-gen-index-tests--agree (lambda () (load "outer"))))))))

(ert-deftest loaddefs-gen-index-follows-a-library-that-changes-the-path ()
  (loaddefs-gen-index-tests--in-sandbox
    (loaddefs-gen-index-tests--write
     "b/outer.el" `(let ((load-path (remove ,(expand-file-name "b") load-path))) (load "inner")))
    (mapc #'loaddefs-gen-index-tests--write '("b/inner.el" "c/inner.el"))
    (loaddefs-gen-index-tests--use "b" "c")
    (should (member (expand-file-name "c/inner.el")
                    (cadr (loaddefs-gen-index-tests--agree (lambda () (load "outer"))))))))

(ert-deftest loaddefs-gen-index-leaves-other-things-alone ()
  (loaddefs-gen-index-tests--in-sandbox
    (loaddefs-gen-index-tests--write "a/one.el")
    (loaddefs-gen-index-tests--use "a")
    (should (equal (expand-file-name "one.el" (car load-path)) (concat (car load-path) "/one.el")))
    (should (equal (directory-files (car load-path)) '("." "..")))
    (string-match "b" "abc")
    (locate-library "one")
    (should (equal (match-data) '(1 2)))
    (let ((file-name-handler-alist nil))
      (should (equal (locate-library "one") (expand-file-name "a/one.el"))))))

(ert-deftest loaddefs-gen-index-lets-emacs-choose-native-code ()
  (skip-unless (native-comp-available-p))
  (loaddefs-gen-index-tests--in-sandbox
    (let ((native-comp-eln-load-path (cons (expand-file-name "eln") native-comp-eln-load-path)))
      (make-directory "a")
      (with-temp-file "a/one.el"
        (insert ";; -*- lexical-binding: t -*-\n(defvar loaddefs-gen-index-tests--loaded)
(push (list load-file-name load-true-file-name) loaddefs-gen-index-tests--loaded)"))
      (byte-compile-file "a/one.el")
      (let ((native (native-compile (expand-file-name "a/one.el"))))
        (loaddefs-gen-index-tests--use "a")
        (should (member native (caadr (loaddefs-gen-index-tests--agree
                                       (lambda () (load "one"))))))))))

(provide 'loaddefs-gen-index-tests)

;;; loaddefs-gen-index-tests.el ends here
