;;; loaddefs-gen-native-tests.el --- Tests of the Emacs front end  -*- lexical-binding: t -*-

;;; Commentary:

;; The Rust tests run these in each Emacs, with the program on PATH.

;;; Code:

(require 'cl-lib)
(require 'ert)
(require 'loaddefs-gen-native)
(require 'package)
(require (if (fboundp 'loaddefs-generate) 'loaddefs-gen 'autoload))

(defconst loaddefs-gen-native-tests--command
  ";;;###autoload\n(defun greet () \"Say héllo.\" (interactive) 42)\n(defvar greet-count 0)\n"
  "A source with one autoloaded command.")

(defvar loaddefs-gen-native-tests--calls 0
  "How often the program has been run.")

(defun loaddefs-gen-native-tests--count (program &rest _)
  "Count a run of PROGRAM, if it is ours."
  (when (string-match-p "loaddefs-gen\\'" program)
    (cl-incf loaddefs-gen-native-tests--calls)))

(defun loaddefs-gen-native-tests--with-files (files test)
  "Call TEST with the mode on, in a new directory that has the alist FILES."
  (let ((default-directory (file-name-as-directory (make-temp-file "native é" t)))
        (loaddefs-gen-native-tests--calls 0))
    (pcase-dolist (`(,name . ,text) files)
      (make-directory (file-name-directory (expand-file-name name)) t)
      (write-region text nil name))
    (advice-add 'call-process :before #'loaddefs-gen-native-tests--count)
    (loaddefs-gen-native-mode 1)
    (unwind-protect (funcall test)
      (loaddefs-gen-native-mode -1)
      (advice-remove 'call-process #'loaddefs-gen-native-tests--count)
      (delete-directory default-directory t))))

(defun loaddefs-gen-native-tests--take (file)
  "Return the text of FILE, and delete it."
  (when-let* ((buffer (find-buffer-visiting file)))
    (kill-buffer buffer))
  (with-temp-buffer
    (insert-file-contents file)
    (delete-file file)
    (buffer-string)))

(defun loaddefs-gen-native-tests--generate (&rest arguments)
  "Call this Emacs's generator on the directory, with more ARGUMENTS."
  (apply (loaddefs-gen-native--dialect :function) "." (expand-file-name "out.el") arguments))

(defun loaddefs-gen-native-tests--same (file generate)
  "Check that GENERATE writes the same FILE with the mode as without."
  (funcall generate)
  (let ((ours (loaddefs-gen-native-tests--take file)))
    (loaddefs-gen-native-mode -1)
    (funcall generate)
    (should (equal ours (loaddefs-gen-native-tests--take file)))
    (should (= loaddefs-gen-native-tests--calls 1))))

(ert-deftest loaddefs-gen-native-writes-what-emacs-does ()
  (loaddefs-gen-native-tests--with-files
   `(("greet.el" . ,loaddefs-gen-native-tests--command) ("sub/deep.el" . "(defun deep () 1)\n"))
   (lambda () (loaddefs-gen-native-tests--same "out.el" #'loaddefs-gen-native-tests--generate))))

(ert-deftest loaddefs-gen-native-serves-package-el ()
  (loaddefs-gen-native-tests--with-files
   `(("greet.el" . ,loaddefs-gen-native-tests--command))
   (lambda ()
     (loaddefs-gen-native-tests--same
      "greet-autoloads.el" (lambda () (package-generate-autoloads "greet" default-directory))))))

(ert-deftest loaddefs-gen-native-passes-every-argument ()
  (skip-unless (fboundp 'loaddefs-generate))
  (loaddefs-gen-native-tests--with-files
   `(("greet.el" . ,loaddefs-gen-native-tests--command)
     ("left [out].el" . ";; Version: 1.2\n;;;###autoload\n(defun left () 1)\n"))
   (lambda ()
     (let ((autoload-compute-prefixes nil))
       (loaddefs-gen-native-tests--same
        "out.el"
        (lambda ()
          (loaddefs-gen-native-tests--generate '("left [out].el") "-1 (setq é \"$HOME\")" t t)))))))

(ert-deftest loaddefs-gen-native-signals-errors ()
  (loaddefs-gen-native-tests--with-files
   '(("bad.el" . "\n;;;###autoload\n(defun bad ("))
   (lambda ()
     (let ((error (should-error (loaddefs-gen-native-tests--generate)
                                :type 'loaddefs-gen-native-error)))
       (should (string-match-p "bad\\.el:3: the form is never closed" (cadr error))))
     (should-not (file-exists-p "out.el")))))

(ert-deftest loaddefs-gen-native-shows-warnings ()
  (loaddefs-gen-native-tests--with-files
   '(("odd.el" . ";;;###autoload ; a remark\n(defun odd () 1)\n"))
   (lambda ()
     (let (warnings)
       (cl-letf (((symbol-function 'display-warning) (lambda (_ text &rest _) (push text warnings))))
         (loaddefs-gen-native-tests--generate))
       (should (string-match-p "odd\\.el:1: the comment after" (car warnings)))))))

(ert-deftest loaddefs-gen-native-leaves-to-emacs-what-it-cannot-do ()
  (loaddefs-gen-native-tests--with-files
   `(("greet.el" . ,loaddefs-gen-native-tests--command))
   (lambda ()
     (let ((function (loaddefs-gen-native--dialect :function)))
       (should (loaddefs-gen-native--can-replace-p function '(".") "out.el"))
       (cl-letf (((symbol-function 'file-remote-p) (lambda (file &rest _) (string-match-p "far" file))))
         (should-not (loaddefs-gen-native--can-replace-p function '("far") "out.el")))
       (let ((emacs-major-version 29))
         (should-not (loaddefs-gen-native--can-replace-p function '(".") "out.el"))))
     (let ((loaddefs-gen-native-program "no-such-loaddefs-gen"))
       (loaddefs-gen-native-tests--generate))
     (should (string-match-p "(autoload 'greet" (loaddefs-gen-native-tests--take "out.el")))
     (should (= loaddefs-gen-native-tests--calls 0)))))

(ert-deftest loaddefs-gen-native-keeps-what-people-wrote ()
  (loaddefs-gen-native-tests--with-files
   `(("greet.el" . ,loaddefs-gen-native-tests--command)
     ("greet-autoloads.el" . ";;; Shipped.\n;;; Code:\n\n\f\n(setq mine 1)\n")
     ("out.el" . "(setq mine 1)\n"))
   (lambda ()
     (should-error (loaddefs-gen-native-tests--generate) :type 'loaddefs-gen-native-error)
     (package-generate-autoloads "greet" default-directory)
     (should (string-match-p "mine" (loaddefs-gen-native-tests--take "greet-autoloads.el"))))))

(ert-deftest loaddefs-gen-native-expands-macros-or-hands-them-back ()
  (skip-unless (fboundp 'loaddefs-generate))
  (loaddefs-gen-native-tests--with-files
   '(("dep/macs.el" . "(defmacro pure (name) (declare (autoload-macro expand)) `(defun ,name () 1))
(defmacro impure (name) (declare (autoload-macro expand)) (getenv name))")
     ("a.el" . ";;;###autoload\n(pure made)\n"))
   (lambda ()
     (let ((emacs-major-version 31)
           (load-path (cons (expand-file-name "dep") load-path)))
       (loaddefs-gen-native-tests--generate)
       (should (string-match-p "(autoload 'made" (loaddefs-gen-native-tests--take "out.el")))
       (write-region ";;;###autoload\n(impure made)\n" nil "a.el")
       (loaddefs-gen-native-tests--generate)
       (should (string-match-p "(impure made)" (loaddefs-gen-native-tests--take "out.el")))))))

;;; loaddefs-gen-native-tests.el ends here
