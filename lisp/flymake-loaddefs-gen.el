;;; flymake-loaddefs-gen.el --- Flymake back end for autoload cookies  -*- lexical-binding: t -*-

;; Version: 0.3.0
;; Package-Requires: ((emacs "28.1"))
;; Keywords: lisp, tools
;; SPDX-License-Identifier: GPL-3.0-or-later

;; This file is not part of GNU Emacs.

;;; Commentary:

;; Shows what `loaddefs-gen lint' finds in a buffer, as you type.
;;
;;     (add-hook 'emacs-lisp-mode-hook #'flymake-loaddefs-gen-setup)
;;     (add-hook 'emacs-lisp-mode-hook #'flymake-mode)

;;; Code:

(require 'flymake)
(require 'json)

(defcustom flymake-loaddefs-gen-program "loaddefs-gen"
  "The name or the absolute file name of the loaddefs-gen program."
  :type 'string
  :group 'flymake)

(defvar-local flymake-loaddefs-gen--process nil
  "The latest check of this buffer.")

(defun flymake-loaddefs-gen--position (line column)
  "Return the position at LINE and COLUMN, which count characters from 1."
  (save-excursion
    (goto-char (point-min))
    (forward-line (1- line))
    (min (+ (point) (1- column)) (line-end-position))))

(defun flymake-loaddefs-gen--diagnostic (finding)
  "Return the diagnostic for FINDING, an alist, in the current buffer.
A fault elsewhere, as in the settings file, goes on the first line."
  (let-alist finding
    (let* ((here (equal (expand-file-name .file) buffer-file-name))
           (region (if (and here .line)
                       (cons (flymake-loaddefs-gen--position .line .column)
                             (flymake-loaddefs-gen--position .end_line .end_column))
                     (cons (point-min) (point-min)))))
      ;; Flymake cannot show an empty region.
      (when (= (car region) (cdr region))
        (setq region (flymake-diag-region (current-buffer) (line-number-at-pos (car region)))))
      (flymake-make-diagnostic
       (current-buffer) (car region) (cdr region)
       (if (equal .severity "error") :error :warning)
       (concat (and (not here) (format "%s:%d: " .file (or .line 1)))
               .message (and .help (concat "; " .help)) " [" .rule "]")))))

(defun flymake-loaddefs-gen--report (process report)
  "Give what the finished PROCESS found in the current buffer to REPORT."
  (let* ((lines (with-current-buffer (process-buffer process)
                  (split-string (buffer-string) "\n" t)))
         (findings (mapcar #'json-read-from-string
                           (seq-filter (lambda (line) (string-prefix-p "{" line)) lines))))
    (if (or findings (zerop (process-exit-status process)))
        (funcall report (save-restriction
                          (widen)
                          (mapcar #'flymake-loaddefs-gen--diagnostic findings)))
      (funcall report :panic :explanation (mapconcat #'identity lines "\n")))))

;;;###autoload
(defun flymake-loaddefs-gen (report &rest _)
  "Check the autoloads of the current buffer, and give the findings to REPORT."
  (when (process-live-p flymake-loaddefs-gen--process)
    (delete-process (prog1 flymake-loaddefs-gen--process
                      (setq flymake-loaddefs-gen--process nil))))
  (if (or (not buffer-file-name) (file-remote-p buffer-file-name))
      (funcall report nil)
    (let* ((source (current-buffer))
           ;; The directory of a new file may not be made yet.
           (default-directory (if (file-directory-p default-directory)
                                  default-directory
                                (expand-file-name "/")))
           (program (or (executable-find flymake-loaddefs-gen-program)
                        (error "Cannot find the program %s" flymake-loaddefs-gen-program))))
      (setq flymake-loaddefs-gen--process
            (make-process
             :name "loaddefs-gen" :buffer (generate-new-buffer " *loaddefs-gen*")
             :command (list program "lint" "--format=json" "--stdin-filename" buffer-file-name)
             :coding 'utf-8-emacs-unix :connection-type 'pipe :noquery t
             :sentinel
             (lambda (process _event)
               (unless (process-live-p process)
                 (unwind-protect
                     (when (buffer-live-p source)
                       (with-current-buffer source
                         (when (eq process flymake-loaddefs-gen--process)
                           (flymake-loaddefs-gen--report process report))))
                   (kill-buffer (process-buffer process)))))))
      (save-restriction
        (widen)
        (process-send-region flymake-loaddefs-gen--process (point-min) (point-max)))
      (process-send-eof flymake-loaddefs-gen--process))))

;;;###autoload
(defun flymake-loaddefs-gen-setup ()
  "Have Flymake check the autoloads of the current buffer."
  (add-hook 'flymake-diagnostic-functions #'flymake-loaddefs-gen nil t))

(provide 'flymake-loaddefs-gen)

;;; flymake-loaddefs-gen.el ends here
