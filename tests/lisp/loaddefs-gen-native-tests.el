;;; loaddefs-gen-native-tests.el --- Tests of the minor mode  -*- lexical-binding: t -*-

;;; Commentary:

;; The Rust tests run these in each Emacs, with the program on PATH.

;;; Code:

(require 'cl-lib)
(require 'ert)
(require 'loaddefs-gen-native)
(require 'package)
(require (if (fboundp 'loaddefs-generate) 'loaddefs-gen 'autoload))

(defconst native-tests--greet
  ";;;###autoload\n(defun greet () \"Say héllo.\" (interactive) 42)\n(defvar greet-count 0)\n"
  "A source with one autoloaded command.")

(defconst native-tests--typo (concat native-tests--greet ";;;###autoloads\n(defun typo () 1)\n")
  "A source that the program refuses, and Emacs takes.")

(defconst native-tests--testdata (expand-file-name "../../../testdata" load-file-name)
  "The directory of the project's fixtures.")

(defvar native-tests--warnings nil
  "The text of the warnings so far, the latest first.")

(defvar native-tests--by-emacs nil
  "Non-nil if Emacs's own generator has run.")

(defun native-tests--note-emacs (&rest _)
  "Note a call of Emacs's own generator."
  (setq native-tests--by-emacs t))

(defun native-tests--write (file text &optional age)
  "Write TEXT to FILE, and date it AGE seconds ago."
  (make-directory (file-name-directory (expand-file-name file)) t)
  (write-region text nil file nil 'silent)
  (set-file-times file (time-subtract nil (or age 0))))

(defun native-tests--call-with (files test)
  "Call TEST with the mode on, in a new directory that has the alist FILES."
  (let ((default-directory (file-name-as-directory (make-temp-file "native é" t)))
        (generator (loaddefs-gen-native--dialect :function))
        (native-tests--warnings nil))
    (pcase-dolist (`(,name . ,text) files)
      (native-tests--write name text 100))
    (loaddefs-gen-native-mode 1)
    (advice-add generator :before #'native-tests--note-emacs '((depth . 101)))
    (unwind-protect
        (cl-letf (((symbol-function 'display-warning)
                   (lambda (_ text &rest _) (push text native-tests--warnings))))
          (funcall test))
      (advice-remove generator #'native-tests--note-emacs)
      (loaddefs-gen-native-mode -1)
      (delete-directory default-directory t))))

(defmacro native-tests--with (files &rest body)
  "Run BODY with the mode on, in a new directory that has the alist FILES."
  (declare (indent 1))
  `(native-tests--call-with ,files (lambda () ,@body)))

(defun native-tests--generate (&optional directory &rest arguments)
  "Make out.el from DIRECTORY and more ARGUMENTS, and return who did the work."
  (setq native-tests--by-emacs nil)
  (apply (loaddefs-gen-native--dialect :function)
         (expand-file-name (or directory ".")) (expand-file-name "out.el") arguments)
  (dolist (buffer (buffer-list))
    (when (and (buffer-file-name buffer) (not (buffer-modified-p buffer)))
      (kill-buffer buffer)))
  (if native-tests--by-emacs 'emacs 'program))

(defun native-tests--has (file &rest texts)
  "Return non-nil if FILE has each of TEXTS."
  (cl-every (lambda (text) (string-search text (loaddefs-gen-native--text file))) texts))

(defun native-tests--take (file)
  "Return the text of FILE, and delete it.  Return nil if there is none."
  (when (file-exists-p file)
    (prog1 (loaddefs-gen-native--text file) (delete-file file))))

(defun native-tests--same (file generate)
  "Check that GENERATE has the program write the same FILE as Emacs does."
  (setq native-tests--by-emacs nil)
  (funcall generate)
  (should-not native-tests--by-emacs)
  (let ((ours (native-tests--take file)))
    (loaddefs-gen-native-mode -1)
    (funcall generate)
    (should native-tests--by-emacs)
    (should (equal ours (native-tests--take file)))))

;;;; The same bytes

(ert-deftest native-writes-what-emacs-does ()
  (native-tests--with `(("greet.el" . ,native-tests--greet) ("sub/deep.el" . "(defun deep () 1)\n")
                        ("loaddefs-gen.toml" . "not settings"))
    (let ((invocation-directory nil))
      (should (eq (native-tests--generate) 'program)))
    (delete-file "out.el")
    (native-tests--same "out.el" #'native-tests--generate)))

(ert-deftest native-serves-package-el ()
  (native-tests--with `(("greet.el" . ,native-tests--greet))
    (native-tests--same "greet-autoloads.el"
                        (lambda () (package-generate-autoloads "greet" default-directory)))))

(ert-deftest native-passes-every-argument ()
  (skip-unless (fboundp 'loaddefs-generate))
  (native-tests--with `(("greet.el" . ,native-tests--greet)
                        ("left [out].el" . ";; Version: 1.2\n;;;###autoload\n(defun left () 1)\n"))
    (cl-progv '(autoload-compute-prefixes) '(nil)
      (native-tests--same
       "out.el"
       (lambda () (native-tests--generate "." '("left [out].el") "-1\n(setq é \"$HOME\")" t t))))))

(ert-deftest native-passes-more-files-than-a-command-line-holds ()
  (native-tests--with `(("greet.el" . ,native-tests--greet) ("é.el" . ";;;###autoload\n(defun é ())"))
    (let* ((long (make-string 200 ?x))
           (excluded (mapcar #'expand-file-name (cons "é.el" (make-list 200 long))))
           (run (symbol-function 'loaddefs-gen-native--run))
           (temporary-file-directory default-directory))
      (cl-letf (((symbol-function 'loaddefs-gen-native--run)
                 (lambda (arguments)
                   (should (< (length (apply #'concat arguments)) 8000))
                   (funcall run arguments))))
        (cl-progv '(autoload-excludes) (list excluded)
          (should (eq 'program (apply #'native-tests--generate "."
                                      (and (fboundp 'loaddefs-generate) (list excluded)))))))
      (should (native-tests--has "out.el" "(autoload 'greet"))
      (should-not (native-tests--has "out.el" "(autoload 'é"))
      (should-not (file-expand-wildcards "loaddefs-gen*")))))

(ert-deftest native-serves-user-lisp ()
  (skip-unless (fboundp 'prepare-user-lisp))
  (native-tests--with `(("greet.el" . ,native-tests--greet)
                        ("sub/deep.el" . ";;;###autoload\n(defun deep () \"Go.\" 1)\n"))
    (cl-progv '(user-lisp-directory load-path) (list default-directory load-path)
      (native-tests--same ".user-lisp-autoloads.el" 'prepare-user-lisp))))

;;;; Refusals

(ert-deftest native-shows-warnings-until-nothing-changes ()
  (native-tests--with '(("odd.el" . ";;;###autoload ; a remark\n(defun odd () 1)\n"))
    (dotimes (_ 2)
      (should (eq (native-tests--generate) 'program)))
    (should (= (length native-tests--warnings) 1))
    (should (string-match-p "odd\\.el:1:.*the comment after" (car native-tests--warnings)))))

(ert-deftest native-leaves-a-refused-call-to-emacs ()
  (native-tests--with `(("greet.el" . ,native-tests--typo))
    (should (eq (native-tests--generate) 'emacs))
    (should (native-tests--has "out.el" "(autoload 'greet"))
    (should (string-match-p "greet\\.el:4:.*cookie-suffix" (car native-tests--warnings)))))

(ert-deftest native-does-without-a-working-program ()
  (native-tests--with `(("greet.el" . ,native-tests--greet))
    (pcase-dolist (`(,program ,warnings) '(("no-such-loaddefs-gen" 0) ("false" 1)))
      (let ((loaddefs-gen-native-program program))
        (should (eq (native-tests--generate) 'emacs)))
      (should (string-match-p "(autoload 'greet" (native-tests--take "out.el")))
      (should (= (length native-tests--warnings) warnings)))))

(ert-deftest native-lets-emacs-add-to-what-people-wrote ()
  (native-tests--with `(("greet.el" . ,native-tests--greet))
    (native-tests--write "greet-autoloads.el" ";;; Shipped.\n;;; Code:\n\n\f\n(setq mine 1)\n" 200)
    (package-generate-autoloads "greet" default-directory)
    (should (native-tests--has "greet-autoloads.el" "(setq mine 1)" "(autoload 'greet"))))

(ert-deftest native-never-lets-emacs-destroy-what-people-wrote ()
  (skip-unless (fboundp 'loaddefs-generate))
  (let ((redirect ";;;###autoload\n(defun far ())\n;; Local Variables:
;; generated-autoload-file: \"../../mine.el\"\n;; End:\n"))
    ;; In the second, the program's error is about something else.
    (pcase-dolist (`(,source ,victim)
                   `((,native-tests--greet "out.el")
                     (,(concat native-tests--typo ";;;###x-autoload\n(defun x ())") "a/b/x-loaddefs.el")
                     (,redirect "mine.el")))
      (native-tests--with `(("a/b/greet.el" . ,source) (,victim . "(setq mine 1)\n"))
        (should-error (native-tests--generate "a/b" nil nil nil t) :type 'loaddefs-gen-native-error)
        (should (equal (native-tests--take victim) "(setq mine 1)\n"))
        (native-tests--generate "a/b" nil nil nil t)
        (should (native-tests--has victim "(autoload '"))))))

(defun native-tests--count-autoloads (fixture mode)
  "Return how many autoloads FIXTURE gives with the mode set to MODE.
If generation fails, return the error's symbol."
  (native-tests--with nil
    (copy-directory fixture "in/" nil t t)
    (loaddefs-gen-native-mode mode)
    (condition-case error
        (let ((default-directory (expand-file-name "in/"))
              (debug-on-error nil))
          (native-tests--generate)
          (cl-loop for file in (directory-files-recursively ".." "\\.el\\'")
                   sum (1- (length (split-string (loaddefs-gen-native--text file)
                                                 "^(autoload '")))))
      (error (car error)))))

(ert-deftest native-gives-what-emacs-gives-for-every-faulty-fixture ()
  (let ((fixtures (cl-loop for kind in '("refused" "repaired" "warned")
                           append (file-expand-wildcards
                                   (format "%s/%s/*/input" native-tests--testdata kind)))))
    (should fixtures)
    (dolist (fixture fixtures)
      ;; Emacs never finishes a form that contains itself.
      (unless (string-match-p "circular" fixture)
        (ert-info (fixture)
          (let ((plain (native-tests--count-autoloads fixture -1))
                (ours (native-tests--count-autoloads fixture 1)))
            (cond ((symbolp plain))
                  ((eq ours 'loaddefs-gen-native-error) (should (string-match-p "/output-" fixture)))
                  (t (should (>= ours plain))))))))))

;;;; Updates

(ert-deftest native-updates-an-output-of-its-own ()
  (native-tests--with `(("greet.el" . ,native-tests--greet))
    (native-tests--generate)
    (native-tests--write "greet.el" ";;;###autoload\n(defun greet-anew () 1)\n" -10)
    (native-tests--write "more.el" ";;;###autoload\n(defun more () 1)\n")
    (should (eq (native-tests--generate) 'program))
    (should (native-tests--has "out.el" "(autoload 'greet-anew" "(autoload 'more"))
    (should-not (native-tests--has "out.el" "héllo"))))

(ert-deftest native-adds-to-one-output-over-several-calls ()
  (native-tests--with `(("none/none.el" . "") ("one/greet.el" . ,native-tests--typo))
    (native-tests--generate "none")
    (native-tests--generate "one")
    (native-tests--write "two/two.el" ";;;###autoload\n(defun two () 1)\n" -10)
    (native-tests--write "one/greet.el" native-tests--greet -10)
    (native-tests--generate "two")
    (should (native-tests--has "out.el" "(autoload 'greet" "(autoload 'two"))))

(ert-deftest native-keeps-what-was-added-to-an-output ()
  (dolist (place '(";;; Code:\n\n" "nil)\n\\| t)\n" "ends here\n"))
    (native-tests--with `(("greet.el" . ,native-tests--greet))
      (native-tests--generate)
      (native-tests--write "out.el" (replace-regexp-in-string place "\\&(setq mine 1)\n"
                                                              (native-tests--take "out.el")))
      (native-tests--write "more.el" ";;;###autoload\n(defun more () 1)\n" -10)
      (native-tests--generate)
      (should (native-tests--has "out.el" "(setq mine 1)" "(autoload 'greet" "(autoload 'more")))))

;;;; What steers Emacs

(ert-deftest native-leaves-other-settings-to-emacs ()
  (native-tests--with `(("greet.el" . ,native-tests--greet))
    (pcase-dolist (`(,variable ,value)
                   `((lisp-mode-autoload-regexp "^;;;###\\(\\(no\\)-\\)?\\(mine\\)")
                     (generate-autoload-cookie ";;;###mine")
                     (generated-autoload-load-name "other")
                     (autoload-ignored-definitions ("defvar"))
                     (autoload-timestamps t)
                     (load-suffixes (".elc" ".el" ".lisp"))
                     (load-file-rep-suffixes (""))
                     (print-length 2)
                     (coding-system-for-read latin-1)
                     (emacs-lisp-docstring-fill-column 50)
                     (float-output-format "%.3f")
                     (defun-declarations-alist ((mine list) ,@defun-declarations-alist))))
      (cl-progv (list variable) (list value)
        (should (equal (list variable (native-tests--generate)) (list variable 'emacs))))
      (native-tests--take "out.el"))))

(ert-deftest native-reads-settings-as-emacs-does-in-its-own-buffer ()
  (native-tests--with `(("greet.el" . ,native-tests--greet))
    (with-temp-buffer
      (set (make-local-variable 'autoload-compute-prefixes) nil)
      (setq-local case-fold-search nil)
      (native-tests--same "out.el" #'native-tests--generate))))

(ert-deftest native-goes-on-with-tramp-loaded ()
  (require 'tramp)
  (native-tests--with '(("a.el" . ";;;###autoload\n(progn (defun copied () 1))\n"))
    (should (eq (native-tests--generate) 'program))))

(ert-deftest native-obeys-advice ()
  (native-tests--with `(("greet.el" . ,native-tests--greet))
    (let ((generator (loaddefs-gen-native--dialect :function))
          (without-prefixes (lambda (original &rest arguments)
                              (cl-progv '(autoload-compute-prefixes) '(nil)
                                (apply original arguments)))))
      (loaddefs-gen-native-mode -1)
      (advice-add generator :around without-prefixes)
      (loaddefs-gen-native-mode 1)
      (unwind-protect (should (eq (native-tests--generate) 'program))
        (advice-remove generator without-prefixes)))
    (should-not (string-match-p "prefixes" (native-tests--take "out.el")))
    (let ((step (if (fboundp 'loaddefs-generate)
                    'loaddefs-generate--file-load-name
                  'autoload-file-load-name)))
      (advice-add step :filter-return #'upcase)
      (unwind-protect (native-tests--generate)
        (advice-remove step #'upcase)))
    (should (native-tests--has "out.el" "\"GREET\""))))

(defun native-tests--hide-tests (files)
  "Return FILES without any test file."
  (cl-remove-if (lambda (file) (string-suffix-p "-test.el" file)) files))

(ert-deftest native-obeys-a-filtered-listing ()
  (native-tests--with `(("greet.el" . ,native-tests--greet)
                        ("greet-test.el" . ";;;###autoload\n(defun greet-run-tests ())\n"))
    (advice-add 'directory-files :filter-return #'native-tests--hide-tests)
    (unwind-protect (native-tests--generate)
      (advice-remove 'directory-files #'native-tests--hide-tests))
    (should (native-tests--has "out.el" "(autoload 'greet "))
    (should-not (native-tests--has "out.el" "greet-run-tests"))))

(ert-deftest native-obeys-advice-on-any-step ()
  (native-tests--with `(("greet.el" . ,native-tests--greet))
    (dolist (step (cons 'insert-file-contents (seq-filter #'fboundp loaddefs-gen-native--steps)))
      (advice-add step :before #'ignore)
      (unwind-protect (should (equal (list step (native-tests--generate)) (list step 'emacs)))
        (advice-remove step #'ignore))
      (native-tests--take "out.el"))
    (should (eq (native-tests--generate) 'program))))

(ert-deftest native-obeys-a-redefined-step ()
  (native-tests--with `(("greet.el" . ,native-tests--greet))
    (let ((step (if (fboundp 'loaddefs-generate)
                    'loaddefs-generate--file-load-name
                  'autoload-file-load-name))
          (load-history load-history))
      (native-tests--write "init/mine.el" (format "(defun %s (&rest _) \"mine\")" step))
      (cl-letf (((symbol-function step) nil))
        (load (expand-file-name "init/mine.el") nil t)
        (native-tests--generate)))
    (should (native-tests--has "out.el" "(autoload 'greet \"mine\""))))

(ert-deftest native-follows-the-fill-column ()
  (native-tests--with `(("a/greet.el" . ,native-tests--greet)
                        ("b/b.el" . ";;;###autoload
(define-globalized-minor-mode global-rather-long-name-mode b-mode b-on :group 'b)\n"))
    (cl-letf (((default-value 'fill-column) 50))
      (should (eq (native-tests--generate "a") 'program))
      (native-tests--take "out.el")
      (should (eq (native-tests--generate "b") 'emacs)))))

(ert-deftest native-goes-on-with-fast-loading ()
  (require 'loaddefs-gen-fast-load)
  (native-tests--with `(("greet.el" . ,native-tests--greet))
    (funcall 'loaddefs-gen-fast-load-mode 1)
    (dotimes (_ 50) (locate-library "tetris"))
    (unwind-protect (should (eq (native-tests--generate) 'program))
      (funcall 'loaddefs-gen-fast-load-mode -1))))

(ert-deftest native-leaves-files-with-handlers-to-emacs ()
  (should (loaddefs-gen-native--can-replace-p '("/") "/out.el"))
  (should-not (loaddefs-gen-native--can-replace-p '("/") "/out.el.gz"))
  (let ((file-name-handler-alist '(("\\`/far/" . native-tests--far))))
    (put 'native-tests--far 'operations '(insert-file-contents))
    (should-not (loaddefs-gen-native--can-replace-p '("/far/away") "/out.el"))))

(ert-deftest native-leaves-buffers-and-directory-variables-to-emacs-28 ()
  (skip-unless (not (fboundp 'loaddefs-generate)))
  (native-tests--with `(("a/greet.el" . ,native-tests--greet) ("b/greet.el" . ,native-tests--greet)
                        ("b/.dir-locals.el" . "((nil (generated-autoload-load-name . \"other\")))"))
    (let ((buffer (find-file-noselect "a/greet.el")))
      (with-current-buffer buffer (insert ";;;###autoload\n(defun unsaved ())\n"))
      (native-tests--generate "a")
      (with-current-buffer buffer (set-buffer-modified-p nil)))
    (should (string-match-p "(autoload 'unsaved" (native-tests--take "out.el")))
    (native-tests--generate "b")
    (should (native-tests--has "out.el" "(autoload 'greet \"other\""))))

(ert-deftest native-lets-emacs-28-add-to-a-secondary-output ()
  (skip-unless (not (fboundp 'loaddefs-generate)))
  (let ((locals ";; Local Variables:\n;; generated-autoload-file: \"../a/x-loaddefs.el\"\n;; End:\n"))
    (native-tests--with `(("a/greet.el" . ,(concat native-tests--greet locals))
                          ("b/far.el" . ,(concat ";;;###autoload\n(defun far ())\n" locals)))
      (native-tests--generate "b")
      (native-tests--take "out.el")
      (native-tests--generate "a")
      (should (native-tests--has "a/x-loaddefs.el" "(autoload 'greet" "(autoload 'far")))))

(ert-deftest native-expands-macros-or-hands-them-back ()
  (skip-unless (loaddefs-gen-native--dialect :expands-macros))
  (native-tests--with
      '(("dep/macs.el" . ";; -*- lexical-binding: t -*-
(defmacro pure (name) (declare (autoload-macro expand)) `(defun ,name () 1))
(defmacro impure (name) (declare (autoload-macro expand)) (getenv \"HOME\") `(defun ,name () 1))
(provide 'macs)"))
    (eval '(defmacro in-session (name) (declare (autoload-macro expand)) `(defun ,name () 1)) t)
    (let ((load-path (cons (expand-file-name "dep") load-path)))
      (pcase-dolist (`(,macro ,maker) '((pure program) (impure emacs) (in-session emacs)))
        (native-tests--write "a.el" (format "(require 'macs)\n;;;###autoload\n(%s made)\n" macro))
        (should (eq (native-tests--generate) maker))
        (should (string-match-p "(autoload 'made" (native-tests--take "out.el")))))))

;;;; Links

(ert-deftest native-writes-through-a-link-that-the-caller-named ()
  (native-tests--with `(("greet.el" . ,native-tests--greet) ("dotfiles/out.el" . ""))
    (make-symbolic-link "dotfiles/out.el" "out.el")
    (should (eq (native-tests--generate) 'program))
    (should (native-tests--has "dotfiles/out.el" "(autoload 'greet"))))

(ert-deftest native-builds-in-a-folder-of-links ()
  (skip-unless (fboundp 'loaddefs-generate))
  (let ((shipped ";;; x-loaddefs.el --- autogenerated file, do not edit\n"))
    (native-tests--with `(("repo/greet.el" . ,(concat native-tests--greet ";;;###x-autoload\n(defun x ())"))
                          ("repo/x-loaddefs.el" . ,shipped))
      (make-directory "build")
      (dolist (name '("greet.el" "x-loaddefs.el"))
        (make-symbolic-link (expand-file-name name "repo") "build/"))
      (let ((default-directory (expand-file-name "build/")))
        (should (eq (native-tests--generate) 'program)))
      (should (native-tests--has "build/out.el" "(autoload 'greet \"greet\""))
      (should (native-tests--has "build/x-loaddefs.el" "(autoload 'x \"greet\""))
      (should (equal (native-tests--take "repo/x-loaddefs.el") shipped)))))

(ert-deftest native-replaces-a-package-s-link ()
  (native-tests--with `(("greet-1.0/greet.el" . ,native-tests--greet))
    (native-tests--write "init.el" "(setq mine 1)\n\f\n" 200)
    (make-symbolic-link "../init.el" "greet-1.0/greet-autoloads.el")
    (package-generate-autoloads "greet" (expand-file-name "greet-1.0"))
    (should (equal (native-tests--take "init.el") "(setq mine 1)\n\f\n"))
    (should (native-tests--has "greet-1.0/greet-autoloads.el" "(setq mine 1)" "(autoload 'greet"))))

;;; loaddefs-gen-native-tests.el ends here
