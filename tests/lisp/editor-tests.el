;;; editor-tests.el --- Tests of the Flymake and Flycheck support  -*- lexical-binding: t -*-

;;; Commentary:

;; The Rust tests run these in each Emacs, with the program on PATH and
;; Flycheck on `load-path'.

;;; Code:

(require 'ert)
(require 'flycheck)
(require 'flycheck-loaddefs-gen)
(require 'flymake-loaddefs-gen)

(defconst editor-tests--text
  ";;; tea.el --- Thé  -*- lexical-binding: t; coding: latin-1 -*-
;;;###autoload
(add-hook 'text-mode-hook #'tea-brew)
(ignore \"thé à côté\")\t;;;###autoload
(defun tea-pour () 1)
"
  "A source with one mistake, at the second cookie.
Its hook's function is autoloaded from another file.")

(defun editor-tests--in-buffer (test)
  "Call TEST in a narrowed buffer with the text, whose file is not saved."
  (let ((default-directory (file-name-as-directory (make-temp-file "editor é" t)))
        (default-process-coding-system '(latin-1-dos . latin-1-dos)))
    (write-region ";;;###autoload\n(defun tea-brew () (interactive))\n" nil "tea-pot.el" nil 'silent)
    (unwind-protect
        (with-current-buffer (find-file-noselect "tea.el")
          (insert editor-tests--text)
          (narrow-to-region (- (point-max) 5) (point-max))
          (unwind-protect (funcall test)
            (set-buffer-modified-p nil)
            (kill-buffer)))
      (delete-directory default-directory t))))

(defun editor-tests--wait (done)
  "Call DONE until its value is non-nil."
  (with-timeout (30 (ert-fail "The check never ended"))
    (while (not (funcall done))
      (accept-process-output nil 0.02))))

(defun editor-tests--flymake ()
  "Check the buffer with Flymake, and return each finding's text and message."
  (flymake-start)
  (editor-tests--wait (lambda () (or (flymake-reporting-backends) (flymake-disabled-backends))))
  (save-restriction
    (widen)
    (mapcar (lambda (found)
              (list (buffer-substring (flymake-diagnostic-beg found) (flymake-diagnostic-end found))
                    (flymake-diagnostic-text found)))
            (flymake-diagnostics))))

(defun editor-tests--start-flymake ()
  "Turn Flymake on, with our back end alone."
  (setq-local flymake-diagnostic-functions nil)
  (flymake-loaddefs-gen-setup)
  (flymake-mode))

(ert-deftest editor-flymake-follows-the-buffer ()
  (editor-tests--in-buffer
   (lambda ()
     (editor-tests--start-flymake)
     ;; The second check replaces this one.
     (flymake-start)
     (pcase-let ((`((,text ,message) . ,more) (editor-tests--flymake)))
       (should (equal text "\t;;;###autoload"))
       (should (string-match-p "\\[cookie-" message))
       (should-not more))
     (erase-buffer)
     (should-not (editor-tests--flymake))
     (should-not (flymake-disabled-backends))
     (should-not (get-buffer " *loaddefs-gen*")))))

(ert-deftest editor-flymake-tells-of-a-failed-run ()
  (editor-tests--in-buffer
   (lambda ()
     (write-region "\n\nno-such-key = 1\n" nil "loaddefs-gen.toml" nil 'silent)
     (editor-tests--start-flymake)
     (pcase-let ((`((,text ,message)) (editor-tests--flymake)))
       (should (string-prefix-p ";;; tea.el" text))
       (should (string-match-p "loaddefs-gen\\.toml:3: " message)))
     (let ((flymake-loaddefs-gen-program "no-such-loaddefs-gen"))
       (editor-tests--flymake))
     (should (flymake-disabled-backends)))))

(ert-deftest editor-flycheck-runs-with-the-other-checkers ()
  (flycheck-loaddefs-gen-setup)
  (editor-tests--in-buffer
   (lambda ()
     (setq-local flycheck-disabled-checkers '(emacs-lisp))
     (flycheck-mode)
     (flycheck-buffer)
     (editor-tests--wait (lambda () (not (flycheck-running-p))))
     (widen)
     (pcase-let* ((`(,found . ,more)
                   (seq-filter (lambda (found) (eq (flycheck-error-checker found) 'loaddefs-gen))
                               flycheck-current-errors))
                  (`(,start . ,end) (flycheck-error-region-for-mode found 'columns)))
       (should (equal (buffer-substring start end) "\t;;;###autoload"))
       (should (string-prefix-p "cookie-" (flycheck-error-id found)))
       (should-not more))
     (write-region "no-such-key = 1\n" nil "loaddefs-gen.toml" nil 'silent)
     (flycheck-buffer)
     (editor-tests--wait (lambda () (not (flycheck-running-p))))
     (should (member (expand-file-name "loaddefs-gen.toml")
                     (mapcar #'flycheck-error-filename flycheck-current-errors))))))

(defun editor-tests--flycheck ()
  "Check the buffer with Flycheck, and return the checkers that found something."
  (setq-local flycheck-disabled-checkers '(emacs-lisp))
  (flycheck-mode)
  (flycheck-buffer)
  (editor-tests--wait (lambda () (not (flycheck-running-p))))
  (mapcar #'flycheck-error-checker flycheck-current-errors))

(ert-deftest editor-flycheck-lets-a-later-checker-run ()
  (flycheck-loaddefs-gen-setup)
  ;; This is how flycheck-package joins the chain.
  (flycheck-define-generic-checker 'editor-tests "A checker that always finds something."
    :modes '(emacs-lisp-mode)
    :start (lambda (checker report)
             (funcall report 'finished (list (flycheck-error-new-at 1 1 'info "Hi" :checker checker)))))
  (flycheck-add-next-checker 'emacs-lisp-checkdoc 'editor-tests t)
  (unwind-protect
      (editor-tests--in-buffer
       (lambda ()
         (let ((flycheck-checkers (append flycheck-checkers '(editor-tests))))
           (should-not (seq-difference '(loaddefs-gen editor-tests) (editor-tests--flycheck))))))
    (dolist (checker '(emacs-lisp-checkdoc loaddefs-gen))
      (flycheck-remove-next-checker checker 'editor-tests))))

(ert-deftest editor-checks-files-in-odd-places ()
  (flycheck-loaddefs-gen-setup)
  (editor-tests--in-buffer
   (lambda ()
     (make-symbolic-link "nowhere" "dead.el")
     (dolist (file '(".emacs" "not/made/yet.el" "new.el"))
       (with-current-buffer (find-file-noselect file)
         (let ((inhibit-read-only t))
           (insert "(setq fill-column 80)\n")
           (editor-tests--start-flymake)
           (should (equal (list file (editor-tests--flymake)) (list file nil)))
           (should-not (flymake-disabled-backends))
           (insert "(ignore) ;;;###autoload\n(defun odd-go ())\n")
           (should (string-match-p "\\[cookie-" (cadar (editor-tests--flymake))))
           (should (memq 'loaddefs-gen (editor-tests--flycheck))))
         (set-buffer-modified-p nil)
         (kill-buffer))))))

;;; editor-tests.el ends here
