;;; install-packages.el --- Install unpacked packages as package.el would  -*- lexical-binding: t -*-

;;; Commentary:

;; The startup benchmark uses this to turn a copy of the corpus into an
;; installed one: each package gets Emacs's autoloads and is byte-compiled.
;;
;;     $EMACS -Q --batch -l install-packages.el -f install-packages DIRECTORY
;;
;; `install-packages-copy' then gives a home directory some of them.

;;; Code:

(require 'cl-macs)
(require 'package)

(defconst install-packages--file load-file-name
  "This file, which the Emacs that compiles a package loads too.")

(defun install-packages--descriptions ()
  "Return the packages in the directory that the command line names next."
  (setq package-user-dir (expand-file-name (pop command-line-args-left))
        package-directory-list nil)
  (package-load-all-descriptors)
  (mapcar #'cadr package-alist))

(defun install-packages-compile ()
  "Byte-compile one package.
The command line has the directory of all packages, then the package's name."
  (install-packages--descriptions)
  (let* ((name (intern (pop command-line-args-left)))
         (directory (package-desc-dir (cadr (assq name package-alist)))))
    (package-activate name)
    (add-to-list 'load-path directory)
    (byte-recompile-directory directory 0 t)))

(defun install-packages ()
  "Install the packages in the directory that the command line names."
  (let ((packages (install-packages--descriptions)))
    (dolist (package packages)
      (with-demoted-errors "No autoloads: %S"
        (package-generate-autoloads (package-desc-name package) (package-desc-dir package))))
    ;; Each has an Emacs of its own, so that no package's macros reach another.
    (dolist (package packages)
      (message "Compiling %s" (package-desc-name package))
      (call-process (expand-file-name invocation-name invocation-directory) nil nil nil
                    "-Q" "--batch" "-l" install-packages--file "-f" "install-packages-compile"
                    package-user-dir (symbol-name (package-desc-name package))))))

(defun install-packages-copy ()
  "Copy installed packages to `package-user-dir', each with all that it requires.
The command line has the directory of all packages, how many to copy, and
then the names to start with.  The others follow in package.el's order."
  (let* ((target (file-name-as-directory (expand-file-name package-user-dir)))
         (all (install-packages--descriptions))
         (count (string-to-number (pop command-line-args-left)))
         (chosen (and (= count (length all)) all)))
    (dolist (name (append (mapcar #'intern command-line-args-left) (mapcar #'car package-alist)))
      ;; With a list in this variable, package.el only collects the packages.
      (let ((package--quickstart-pkgs nil)
            (package-activated-list nil))
        (package-activate name)
        (let ((more (seq-union chosen package--quickstart-pkgs)))
          (when (<= (length more) count)
            (setq chosen more)))))
    (setq command-line-args-left nil)
    (make-directory target t)
    (dolist (package chosen)
      (copy-directory (package-desc-dir package) target t))))

;;; install-packages.el ends here
