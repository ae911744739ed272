;;; fast-load-tests.el --- Tests of the fast load mode  -*- lexical-binding: t -*-

;;; Commentary:

;; The judge is Emacs's own search, made with the index taken away.
;; $LAYOUTS sets how many random layouts are tried.

;;; Code:

(require 'cl-lib)
(require 'ert)
(require 'jka-compr)
(require 'loaddefs-gen-fast-load)

(defvar native-comp-eln-load-path)

;; Emacs 28 would compile each test library in the background.
(set (intern "native-comp-deferred-compilation") nil)

(defvar fast-load-tests--loaded nil
  "The names of the test libraries that have run.")

(defmacro fast-load-tests--in-sandbox (&rest body)
  "Run BODY in an empty directory, with the mode on."
  (declare (indent 0))
  `(let* ((root (file-name-as-directory (file-truename (make-temp-file "index" t))))
          (default-directory root)
          (load-path load-path)
          (inhibit-message t)
          (gc-cons-threshold loaddefs-gen-fast-load--default-threshold)
          (file-name-handler-alist file-name-handler-alist))
     (loaddefs-gen-fast-load-mode 1)
     (setq loaddefs-gen-fast-load--probes-left 0)
     (unwind-protect (progn ,@body)
       (loaddefs-gen-fast-load-mode -1)
       (delete-directory root t))))

(defun fast-load-tests--write (file &optional code)
  "Make FILE a library, to record its name and then run CODE."
  (make-directory (file-name-directory (expand-file-name file)) t)
  (with-temp-file file
    (when (string-match-p "\\.elc" file)
      (insert ";ELC" 28 "\0\0\0\n;;; Compiled\n;;; in Emacs version 28.1\n"))
    (insert ";; -*- lexical-binding: t -*-\n")
    (prin1 `(push ,(expand-file-name file) fast-load-tests--loaded) (current-buffer))
    (prin1 code (current-buffer))))

(defun fast-load-tests--use (&rest directories)
  "Put DIRECTORIES in front of `load-path'."
  (setq load-path (append (mapcar #'expand-file-name directories) load-path)))

(defun fast-load-tests--outcome (search)
  "Return the value of SEARCH, and the files that it loaded."
  (let* ((fast-load-tests--loaded nil)
         (load-history nil)
         (value (condition-case error (funcall search) (error error))))
    (list value fast-load-tests--loaded)))

(defun fast-load-tests--agree (search)
  "Check that SEARCH does the same with the index as without.  Return what it did."
  (let ((actual (fast-load-tests--outcome search))
        (expected (cl-letf (((symbol-function 'loaddefs-gen-fast-load--directory) #'ignore))
                    (fast-load-tests--outcome search))))
    (should (equal actual expected))
    actual))

(defun fast-load-tests--walks-p (search)
  "Return non-nil if SEARCH gets to the second directory of `load-path'."
  (let* ((walked nil)
         (watched (expand-file-name "watched"))
         (load-path `(,(car load-path) ,watched ,@(cdr load-path)))
         (file-name-handler-alist
          (cons (cons "/watched\\'" (lambda (_operation name &rest _)
                                      (setq walked t)
                                      (concat "/nowhere/" name)))
                file-name-handler-alist)))
    (funcall search)
    walked))

;;;; Random layouts

(defconst fast-load-tests--directories '("d0" "d1" "d2" "d3" "d4" "d0/sub" "d 5" "dé"))

(defconst fast-load-tests--names
  '("aa" "Aa" "aa-b" "aa.b" "aa+" "sub" "sub/aa" "sub/sub/cc" "cc" "é" ".hid" "a b" "s.d/aa"))

(defconst fast-load-tests--suffixes
  '(".el" ".el" ".elc" ".elc" ".el.gz" "" ".so" ".txt" "-theme.el"))

(defun fast-load-tests--pick (list)
  "Return an element of LIST."
  (nth (random (length list)) list))

(defun fast-load-tests--any-directory ()
  "Return the absolute name of a directory of a layout."
  (expand-file-name (fast-load-tests--pick fast-load-tests--directories)))

(defun fast-load-tests--any-file ()
  "Return a name that a file of a layout may have."
  (concat (fast-load-tests--any-directory) "/"
          (fast-load-tests--pick fast-load-tests--names)
          (fast-load-tests--pick fast-load-tests--suffixes)))

(defun fast-load-tests--change-disk ()
  "Add, remove, move or link a file or a directory, where that is possible."
  (let ((file (fast-load-tests--any-file)))
    (ignore-error file-error
      (pcase (random 16)
        (0 (make-directory file t))
        (1 (make-symbolic-link (fast-load-tests--any-file) file))
        (2 (rename-file (fast-load-tests--any-directory)
                        (fast-load-tests--any-directory)))
        (3 (make-symbolic-link (fast-load-tests--any-directory)
                               (fast-load-tests--any-directory)))
        ((or 4 5) (delete-file (fast-load-tests--pick
                                (cons file (directory-files-recursively "." "")))))
        (_ (fast-load-tests--write file)
           (set-file-times file (+ 1000000 (random 3))))))))

(defun fast-load-tests--change-path ()
  "Add a directory somewhere in `load-path', or take one away."
  (let* ((directory (fast-load-tests--any-directory))
         (spelling (fast-load-tests--pick
                    (list directory directory directory directory (concat directory "/")
                          (concat "/:" directory) (file-relative-name directory) nil)))
         (place (random 6)))
    (pcase (random 6)
      (0 (setq load-path (remove directory load-path)))
      (1 (setq load-path (remove nil load-path)))
      (2 (setq load-path (seq-filter #'loaddefs-gen-fast-load--local-p load-path)))
      (_ (setq load-path `(,@(seq-take load-path place) ,spelling ,@(nthcdr place load-path)))))))

(defun fast-load-tests--any-search ()
  "Return a function to look for a library in one of Emacs's ways."
  (let ((name (concat (fast-load-tests--pick '("" "" "" "" "" "" "./" "sub/../"))
                      (fast-load-tests--pick fast-load-tests--names)
                      (fast-load-tests--pick '("" "" "" "" ".el" ".elc" ".el.gz"))))
        (flag (zerop (random 4)))
        (other (fast-load-tests--any-directory)))
    (fast-load-tests--pick
     (list (lambda () (load name nil t flag))
           (lambda () (load name nil t nil flag))
           (lambda () (require 'fast-load-tests--feature name))
           (lambda () (autoload-do-load `(autoload ,name nil nil nil)))
           (lambda () (locate-library name flag))
           (lambda () (locate-library name nil (remove other load-path)))
           (lambda () (locate-file name load-path (if flag '(".txt") '("-theme.el" ".el"))))
           (lambda () (locate-file name load-path '("") (lambda (file)
                                                          (and (file-directory-p file) 'dir-ok))))))))

(ert-deftest fast-load-agrees-with-emacs-on-random-layouts ()
  (let ((answers 0))
    (dotimes (seed (string-to-number (or (getenv "LAYOUTS") "12")))
      (random (format "layout %d" seed))
      (ert-info ((format "Seed %d" seed))
        (fast-load-tests--in-sandbox
          (dotimes (_ 60) (fast-load-tests--change-disk))
          (fast-load-tests--use "d0" "d1" "d2" "d3")
          ;; Until then, the index does not rely on what it has listed.
          (sleep-for 0.06)
          (dotimes (_ 150)
            (pcase (random 12)
              (0 (fast-load-tests--change-path))
              ((or 1 2) (fast-load-tests--change-disk)))
            (let ((load-prefer-newer (zerop (random 2))))
              (fast-load-tests--agree (fast-load-tests--any-search))))
          (cl-incf answers loaddefs-gen-fast-load--answers))))
    (should (> answers 12))))

;;;; Single cases

(ert-deftest fast-load-spares-the-walk ()
  (fast-load-tests--in-sandbox
    (fast-load-tests--write "b/one.el" '(defun fast-load-tests--one ()))
    (fast-load-tests--write "b/sub/two.el")
    (fast-load-tests--use "a" "b")
    (dolist (search (list (lambda () (load "one"))
                          (lambda () (load "one.el"))
                          (lambda () (load "sub/two"))
                          (lambda () (ignore-errors (require 'one)))
                          (lambda () (autoload-do-load '(autoload "one" nil nil nil)))
                          (lambda () (locate-library "one"))
                          (lambda () (locate-library "tetris"))))
      (should-not (fast-load-tests--walks-p search)))
    (should (fast-load-tests--walks-p (lambda () (locate-library "none"))))))

(ert-deftest fast-load-sees-a-shadow-as-soon-as-it-is-written ()
  (dolist (pause '(0 0.06))
    (fast-load-tests--in-sandbox
      (make-directory "a")
      (fast-load-tests--write "b/outer.el" '(load "inner"))
      (fast-load-tests--write "b/inner.el")
      (fast-load-tests--use "a" "b")
      (sleep-for pause)
      (load "outer")
      (let ((time (file-attribute-modification-time (file-attributes "a"))))
        (fast-load-tests--write "a/inner.el")
        (set-file-times "a" time))
      (should (member (expand-file-name "a/inner.el")
                      (cadr (fast-load-tests--agree (lambda () (load "outer")))))))))

(ert-deftest fast-load-sees-a-file-that-is-made-during-a-load ()
  (dolist (make `((copy-file "spare.el" "a/inner.el")
                  (rename-file "spare.el" "a/inner.el")
                  (add-name-to-file "spare.el" "a/inner.el")
                  (make-symbolic-link "../spare.el" "a/inner.el")
                  (with-temp-file "a/inner.el" (insert-file-contents "spare.el"))
                  (let ((file-name-handler-alist nil)) (copy-file "spare.el" "a/inner.el"))
                  (call-process "cp" nil nil nil "spare.el" "a/inner.el")
                  (let ((process (start-process "cp" nil "sh" "-c" "read go; cp spare.el a/inner.el")))
                    (load "other")
                    (process-send-string process "\n")
                    (while (process-live-p process) (accept-process-output process 0.01))
                    (delete-process process))))
    (ert-info ((format "%S" make))
      (fast-load-tests--in-sandbox
        (make-directory "a")
        (mapc #'fast-load-tests--write '("spare.el" "c/inner.el" "c/other.el"))
        (fast-load-tests--write "b/outer.el" `(progn ,make (load "inner")))
        (fast-load-tests--use "a" "b" "c")
        (sleep-for 0.06)
        (should (equal (caadr (fast-load-tests--outcome (lambda () (load "outer"))))
                       (expand-file-name "spare.el")))))))

(ert-deftest fast-load-follows-a-library-that-changes-the-path ()
  (fast-load-tests--in-sandbox
    (fast-load-tests--write
     "b/outer.el" `(let ((load-path (remove ,(expand-file-name "b") load-path))) (load "inner")))
    (mapc #'fast-load-tests--write '("b/inner.el" "c/inner.el"))
    (fast-load-tests--use "b" "c")
    (should (member (expand-file-name "c/inner.el")
                    (cadr (fast-load-tests--agree (lambda () (load "outer"))))))))

(ert-deftest fast-load-leaves-other-things-alone ()
  (fast-load-tests--in-sandbox
    (fast-load-tests--write "a/one.el")
    (fast-load-tests--use "a")
    (make-directory "b")
    (fast-load-tests--use "b")
    (should (equal (expand-file-name "one.el" (car load-path)) (expand-file-name "b/one.el")))
    (should (equal (seq-find (lambda (directory)
                               (let ((default-directory directory)) (file-exists-p "one.el")))
                             load-path)
                   (expand-file-name "a")))
    (should (equal (expand-file-name (substitute-in-file-name "one.el") (car load-path))
                   (concat root "b/one.el")))
    (let ((default-directory (car load-path)))
      (should (equal (expand-file-name (substitute-in-file-name "one.el") default-directory)
                     (concat root "b/one.el"))))
    (string-match "b" "abc")
    (locate-library "one")
    (should (equal (match-data) '(1 2)))
    (let ((file-name-handler-alist nil))
      (should (equal (locate-library "one") (expand-file-name "a/one.el"))))))

(ert-deftest fast-load-lets-emacs-choose-native-code ()
  (skip-unless (native-comp-available-p))
  (fast-load-tests--in-sandbox
    (let ((native-comp-eln-load-path (cons (expand-file-name "eln") native-comp-eln-load-path)))
      (make-directory "a")
      (with-temp-file "a/one.el"
        (insert ";; -*- lexical-binding: t -*-\n(defvar fast-load-tests--loaded)
(push (list load-file-name load-true-file-name) fast-load-tests--loaded)"))
      (byte-compile-file "a/one.el")
      (let ((native (native-compile (expand-file-name "a/one.el"))))
        (fast-load-tests--use "a")
        (should (member native (caadr (fast-load-tests--agree
                                       (lambda () (load "one"))))))))))

(ert-deftest fast-load-checks-a-directory-that-returns-to-the-index ()
  (fast-load-tests--in-sandbox
    (make-directory "b")
    (fast-load-tests--write "c/one.el")
    (fast-load-tests--use "a" "b" "c")
    (locate-library "one")
    (fast-load-tests--write "b/one.el")
    (let ((load-path (cons "relative" load-path)))
      (locate-library "one"))
    (should (equal (locate-library "one") (concat root "b/one.el")))))

(ert-deftest fast-load-sees-files-that-advice-hides ()
  (fast-load-tests--in-sandbox
    (mapc #'fast-load-tests--write '("b/one.el" "c/one.el"))
    (fast-load-tests--use "a" "b" "c")
    (let ((hide (lambda (list-files directory &rest more)
                  (unless (string-suffix-p "/b" directory) (apply list-files directory more)))))
      (advice-add 'directory-files :around hide)
      (unwind-protect (should (equal (locate-library "one") (concat root "b/one.el")))
        (advice-remove 'directory-files hide)))))

(ert-deftest fast-load-asks-once-before-overwriting ()
  (fast-load-tests--in-sandbox
    (write-region "old" nil "file")
    (locate-library "tetris")
    (let* ((questions 0)
           (answer (lambda (&rest _) (cl-incf questions))))
      (cl-letf (((symbol-function 'y-or-n-p) answer))
        (let ((use-short-answers t))
          (write-region "new" nil "file" nil nil nil t)))
      (should (= questions 1)))
    (locate-library "tetris")
    (should-error (write-region "newer" nil "file" nil nil nil 'excl) :type 'file-already-exists)))

(ert-deftest fast-load-outlives-an-emptied-list-of-handlers ()
  (fast-load-tests--in-sandbox
    (fast-load-tests--write "b/one.el")
    (fast-load-tests--use "a" "b")
    (dolist (put-back (list (lambda () (load "one")) #'loaddefs-gen-index-first))
      (setq file-name-handler-alist nil)
      (should (string-search "was replaced" (loaddefs-gen-fast-load-status)))
      (funcall put-back)
      (should-not (fast-load-tests--walks-p (lambda () (load "one"))))
      (should (string-search "covers all" (loaddefs-gen-fast-load-status))))
    (push "." load-path)
    (should (string-search "\".\" is relative" (loaddefs-gen-fast-load-status)))))

(defun fast-load-tests--become-idle ()
  "Run the timer that would lower the threshold when Emacs is idle."
  (when (memq loaddefs-gen-fast-load--timer timer-idle-list)
    (timer-event-handler loaddefs-gen-fast-load--timer)))

(ert-deftest fast-load-gives-the-threshold-back ()
  (fast-load-tests--in-sandbox
    (fast-load-tests--write "a/one.el" '(setq fast-load-tests--loaded gc-cons-threshold))
    (fast-load-tests--use "a")
    (let ((default loaddefs-gen-fast-load--default-threshold)
          (saved gc-cons-threshold)
          (while-loading (lambda () (cadr (fast-load-tests--outcome (lambda () (load "one"))))))
          (when-idle (lambda () (fast-load-tests--become-idle) gc-cons-threshold)))
      (should (= (funcall when-idle) default))
      (should (> (funcall while-loading) (* 50 default)))
      (setq gc-cons-threshold (* 3 gc-cons-threshold))
      (should (= (funcall when-idle) (* 3 default)))
      (should (= (funcall while-loading) (* 3 default)))
      (should (= (funcall when-idle) (* 3 default)))
      (setq gc-cons-threshold saved)
      (should (= (funcall when-idle) default)))))

(ert-deftest fast-load-leaves-nothing-behind ()
  (let* ((state (lambda ()
                  (copy-tree
                   (list load-path file-name-handler-alist gc-cons-threshold timer-idle-list
                         (mapcar #'symbol-value loaddefs-gen-fast-load--hooks)
                         (mapcar #'get-variable-watchers
                                 '(gc-cons-threshold file-name-handler-alist))
                         (symbol-function 'locate-file)))))
         (before (funcall state)))
    (loaddefs-gen-fast-load-mode 1)
    (loaddefs-gen-fast-load-mode 1)
    (dotimes (_ 50) (locate-library "tetris"))
    (should-not (equal (funcall state) before))
    (loaddefs-gen-fast-load-mode -1)
    (should (equal (funcall state) before))
    (should (string-search "is off" (loaddefs-gen-fast-load-status)))))

(provide 'fast-load-tests)

;;; fast-load-tests.el ends here
