;;; loaddefs-gen-fast-load.el --- Load libraries several times as fast  -*- lexical-binding: t -*-

;; Version: 0.3.0
;; Package-Requires: ((emacs "28.1"))
;; Keywords: lisp, convenience
;; SPDX-License-Identifier: GPL-3.0-or-later

;; This file is not part of GNU Emacs.

;;; Commentary:

;; Emacs spends most of its start looking for libraries in each directory of
;; `load-path', and collecting garbage while they load.  This mode finds them
;; in an index of those directories, and puts off garbage collection until
;; Emacs is idle.  In early-init.el:
;;
;;     (load "/path/to/loaddefs-gen-fast-load" nil t)
;;     (loaddefs-gen-fast-load-mode 1)
;;
;; It needs no other file or program, writes nothing, and leaves `load-path'
;; as it is.  `loaddefs-gen-fast-load-status' says whether it is in effect.
;;
;; Every bundle holds a copy of this code.  Much of it runs inside `load', so
;; it may call only functions that Emacs preloads.

;;; Code:

(defvar loaddefs-gen-fast-load-mode)

;;;; Putting off garbage collection

(defconst loaddefs-gen-fast-load--threshold 100000007
  "The value of `gc-cons-threshold' while libraries load.
It is a number that nobody would choose, so that it is known as ours.")

(defconst loaddefs-gen-fast-load--default-threshold
  (eval (car (get 'gc-cons-threshold 'standard-value)) t)
  "The value of `gc-cons-threshold' that Emacs starts with.")

(defvar loaddefs-gen-fast-load--timer nil
  "The idle timer that will lower `gc-cons-threshold', or nil.")

(defun loaddefs-gen-fast-load--raise-threshold ()
  "Raise `gc-cons-threshold', unless the user has set it."
  (when (eql gc-cons-threshold loaddefs-gen-fast-load--default-threshold)
    (setq gc-cons-threshold loaddefs-gen-fast-load--threshold)))

(defun loaddefs-gen-fast-load--raised-p (threshold)
  "Return non-nil if THRESHOLD is ours, or a multiple that an init file made."
  (and (integerp threshold) (zerop (% threshold loaddefs-gen-fast-load--threshold))))

(defun loaddefs-gen-fast-load--lower-threshold ()
  "Give `gc-cons-threshold' the value that it would have without the mode."
  (when (loaddefs-gen-fast-load--raised-p gc-cons-threshold)
    (setq gc-cons-threshold (* (/ gc-cons-threshold loaddefs-gen-fast-load--threshold)
                               loaddefs-gen-fast-load--default-threshold)))
  (when loaddefs-gen-fast-load--timer
    (cancel-timer loaddefs-gen-fast-load--timer)
    (setq loaddefs-gen-fast-load--timer nil)))

(defun loaddefs-gen-fast-load--watch-threshold (_variable value &rest _)
  "Have the threshold lowered when Emacs is idle, if its new VALUE is ours.
An init file may save our value and put it back at any later time."
  (when (and (not loaddefs-gen-fast-load--timer) (loaddefs-gen-fast-load--raised-p value))
    (setq loaddefs-gen-fast-load--timer
          (run-with-idle-timer 1 nil #'loaddefs-gen-fast-load--lower-threshold))))

;;;; The index

;; A listing is the names in a directory as one string, in lower case, such as
;; "/dash.el./dash.elc./dir.".  A search for "/dash." in it finds each file
;; that can be the library dash, whether or not the file system ignores case.

(defvar loaddefs-gen-fast-load--directories nil
  "A hash table with a list (LISTING DIRECTORY STAMP) for each directory seen.")

(defvar loaddefs-gen-fast-load--index nil
  "Those lists for `load-path', up to its first relative or remote directory.")

(defvar loaddefs-gen-fast-load--indexed-path nil
  "A copy of the `load-path' that the index is for.")

(defun loaddefs-gen-fast-load--stamp (directory)
  "Return a list that is different once a file has entered DIRECTORY."
  (let ((attributes (file-attributes (concat directory "/"))))
    (list (file-attribute-modification-time attributes)
          (file-attribute-status-change-time attributes)
          (file-attribute-inode-number attributes))))

(defun loaddefs-gen-fast-load--recent-p (time)
  "Return non-nil if a later change to a directory could get TIME too.
A file system's clock can tick as seldom as every two seconds."
  (when time
    (let ((seconds (float-time time)))
      (< (abs (- (float-time) seconds)) (if (= seconds (ffloor seconds)) 2.1 0.05)))))

(defun loaddefs-gen-fast-load--lower-case (string)
  "Return STRING in lower case, whatever the user's language."
  (with-case-table ascii-case-table (downcase string)))

(defun loaddefs-gen-fast-load--listing (directory)
  "Return the listing of DIRECTORY, which is empty if that is no directory."
  ;; Advice may hide files that `load' would find.
  (let* ((list-files (advice--cd*r (symbol-function 'directory-files)))
         (names (and (file-directory-p directory) (funcall list-files directory nil nil t))))
    (loaddefs-gen-fast-load--lower-case (concat "/" (mapconcat #'identity names "./") "."))))

(defun loaddefs-gen-fast-load--local-p (directory)
  "Return non-nil if DIRECTORY is absolute and has no file name handler."
  (and (stringp directory)
       (file-name-absolute-p directory)
       (not (find-file-name-handler (concat directory "/") 'file-exists-p))))

(defun loaddefs-gen-fast-load--refresh (directory entry)
  "Return the entry for DIRECTORY, which is the old ENTRY if that is current."
  (let* ((file-name-handler-alist nil)
         (stamp (loaddefs-gen-fast-load--stamp directory)))
    (if (equal stamp (nth 2 entry))
        entry
      (when (or (loaddefs-gen-fast-load--recent-p (nth 0 stamp))
                (loaddefs-gen-fast-load--recent-p (nth 1 stamp)))
        (setq stamp nil))
      (puthash directory (list (loaddefs-gen-fast-load--listing directory) directory stamp)
               loaddefs-gen-fast-load--directories))))

(defun loaddefs-gen-fast-load--entry (directory trusted)
  "Return the entry for DIRECTORY, or nil if it cannot be listed.
Compare an existing entry with the disk, unless it is in the list TRUSTED."
  (let ((entry (gethash directory loaddefs-gen-fast-load--directories)))
    (cond ((memq entry trusted) entry)
          ((or entry (loaddefs-gen-fast-load--local-p directory))
           (condition-case nil
               (loaddefs-gen-fast-load--refresh directory entry)
             (file-error (remhash directory loaddefs-gen-fast-load--directories)))))))

;;;; Keeping the index current

;; To compare every directory with the disk takes much of the time that the
;; index saves.  So one comparison serves for a quarter of a second, or until
;; Emacs does something that can make a file.

(defconst loaddefs-gen-fast-load--writing-operations
  '( write-region rename-file copy-file make-symbolic-link add-name-to-file
     make-directory make-directory-internal
     ;; Emacs does this one before it starts any program.
     unhandled-file-name-directory)
  "The file name operations after which a directory may have a new file.")

(defvar loaddefs-gen-fast-load--checked nil
  "When the index was compared with the disk, or nil if it may be stale.")

(defvar loaddefs-gen-fast-load--processes nil
  "The subprocesses that Emacs had at that time.")

(defun loaddefs-gen-fast-load--distrust (&rest _)
  "Have the next search compare the index with the disk."
  (setq loaddefs-gen-fast-load--checked nil)
  ;; With nil here, the handler would get every operation.
  (put 'loaddefs-gen-fast-load--write-handler 'operations '(none)))

(defun loaddefs-gen-fast-load--write-handler (operation &rest arguments)
  "Note that a file may be made, and do OPERATION on ARGUMENTS as usual."
  (loaddefs-gen-fast-load--distrust)
  ;; Emacs has already asked whether to overwrite the file.
  (when (and (eq operation 'write-region) (nth 6 arguments) (not (eq (nth 6 arguments) 'excl)))
    (setq arguments (butlast arguments)))
  (unwind-protect (apply operation arguments)
    (loaddefs-gen-fast-load--distrust)))

(defun loaddefs-gen-fast-load--trusted-p ()
  "Return non-nil if the last comparison with the disk still serves."
  (and loaddefs-gen-fast-load--checked
       (<= 0 (- (float-time) loaddefs-gen-fast-load--checked) 0.25)
       (equal (process-list) loaddefs-gen-fast-load--processes)))

(defun loaddefs-gen-fast-load--trust (time)
  "Record that the index was compared with the disk at TIME, and watch for writes."
  (when (rassq #'loaddefs-gen-fast-load--write-handler file-name-handler-alist)
    (setq loaddefs-gen-fast-load--checked time
          loaddefs-gen-fast-load--processes (process-list))
    (put 'loaddefs-gen-fast-load--write-handler 'operations
         loaddefs-gen-fast-load--writing-operations)))

(defun loaddefs-gen-fast-load--update ()
  "Bring the index up to date with `load-path' and the disk."
  (let ((trusted (loaddefs-gen-fast-load--trusted-p)))
    (unless (and trusted (equal load-path loaddefs-gen-fast-load--indexed-path))
      (let ((time (if trusted loaddefs-gen-fast-load--checked (float-time)))
            (old-index (and trusted loaddefs-gen-fast-load--index))
            (path load-path)
            (index nil)
            (entry nil))
        (while (and path (setq entry (loaddefs-gen-fast-load--entry (car path) old-index)))
          (push entry index)
          (setq path (cdr path)))
        (setq loaddefs-gen-fast-load--index (nreverse index)
              loaddefs-gen-fast-load--indexed-path (copy-sequence load-path))
        (loaddefs-gen-fast-load--trust time)))))

;;;; Searching

(defconst loaddefs-gen-fast-load--plain-name
  "\\`\\(?:[-+_a-zA-Z0-9]+/\\)*[-+_a-zA-Z0-9][-+_.a-zA-Z0-9]*\\'"
  "A regexp for the names of libraries that are looked up in the index.")

(defvar loaddefs-gen-fast-load--probes-left 0
  "How many more directories Emacs may try before an index is worth making.")

(defun loaddefs-gen-fast-load--worth-it-p ()
  "Return non-nil if Emacs has searched enough for the index to pay off."
  (or (<= loaddefs-gen-fast-load--probes-left 0)
      (<= (setq loaddefs-gen-fast-load--probes-left
                (- loaddefs-gen-fast-load--probes-left (length load-path)))
          0)))

(defun loaddefs-gen-fast-load--find (name suffixes)
  "Return the first directory of `load-path' that has NAME with one of SUFFIXES.
Return nil if the index has none.  Each suffix is empty or starts with a dot."
  (loaddefs-gen-fast-load--update)
  (let ((key (loaddefs-gen-fast-load--lower-case
              (concat "/" (substring name 0 (string-search "/" name)) ".")))
        (index loaddefs-gen-fast-load--index))
    (while (and index
                (not (and (string-search key (car (car index)))
                          (locate-file-internal name (list (nth 1 (car index))) suffixes))))
      (setq index (cdr index)))
    (nth 1 (car index))))

(defun loaddefs-gen-fast-load--directory (name suffixes)
  "Return the directory in which Emacs would find NAME with SUFFIXES, or nil.
Nil leaves the search to Emacs."
  (let ((rest suffixes))
    (while (and rest (or (equal (car rest) "") (eq (aref (car rest) 0) ?.)))
      (setq rest (cdr rest)))
    (and (null rest)
         (loaddefs-gen-fast-load--worth-it-p)
         (loaddefs-gen-fast-load--find name suffixes))))

;;;; Taking part in Emacs's searches

;; `load' calls `substitute-in-file-name' on a library's name.  Next it
;; expands that very string in the first directory of `load-path', and tries
;; its suffixes there.  Our handler knows `load' by these two steps, and
;; expands the name in the directory that has the library.  Emacs then picks
;; the suffix, and any native code, as it always does.  If it finds nothing
;; there, it goes on with the second directory.  So the one thing to get right
;; is never to skip a directory that has a match.

(defvar loaddefs-gen-fast-load--name nil
  "The string that the handler returned for the first of those steps.")

(defvar loaddefs-gen-fast-load--answers 0
  "How many of the searches of `load' the index has answered.")

(defun loaddefs-gen-fast-load--second-step-p (name directory)
  "Return non-nil if it is `load' that has the handler expand NAME in DIRECTORY."
  (and (eq name (prog1 loaddefs-gen-fast-load--name (setq loaddefs-gen-fast-load--name nil)))
       (eq directory (car load-path))
       ;; Lisp code may take the same two steps, as when it reads a file name.
       (not (eq directory default-directory))
       (not (memq (nth 1 (backtrace-frame 1 #'loaddefs-gen-fast-load--load-handler))
                  '(expand-file-name locate-file locate-file-internal)))))

(defun loaddefs-gen-fast-load--load-handler (operation name &optional directory)
  "Do OPERATION on NAME and DIRECTORY, with the index if `load' is the caller."
  ;; The handler gets `expand-file-name' only once after each first step.
  (put 'loaddefs-gen-fast-load--load-handler 'operations
       (if (eq operation 'substitute-in-file-name)
           '(substitute-in-file-name expand-file-name)
         '(substitute-in-file-name)))
  (if (eq operation 'substitute-in-file-name)
      (setq loaddefs-gen-fast-load--name (copy-sequence name))
    (expand-file-name name (or (and (loaddefs-gen-fast-load--second-step-p name directory)
                                    (loaddefs-gen-fast-load--answer name))
                               directory))))

(defun loaddefs-gen-fast-load--answer (name)
  "Return the directory in which `load' should look for NAME first, or nil."
  (when (and loaddefs-gen-fast-load-mode (not (bound-and-true-p load-path-filter-function)))
    (loaddefs-gen-fast-load--raise-threshold)
    (let ((directory (loaddefs-gen-fast-load--directory
                      name (append (get-load-suffixes) load-file-rep-suffixes '("")))))
      (when directory
        (setq loaddefs-gen-fast-load--answers (1+ loaddefs-gen-fast-load--answers)))
      directory)))

(defun loaddefs-gen-fast-load--locate-file (locate name path &optional suffixes predicate)
  "Call LOCATE on NAME, PATH, SUFFIXES and PREDICATE, with the index's help."
  (let ((directory (and (eq path load-path) (not predicate) (stringp name)
                        (let ((case-fold-search nil))
                          (string-match-p loaddefs-gen-fast-load--plain-name name))
                        (loaddefs-gen-fast-load--directory name suffixes))))
    (funcall locate name (if directory (cons directory path) path) suffixes predicate)))

;;;; The mode

(defconst loaddefs-gen-fast-load--handlers
  `((,loaddefs-gen-fast-load--plain-name . loaddefs-gen-fast-load--load-handler)
    ("" . loaddefs-gen-fast-load--write-handler))
  "Our entries of `file-name-handler-alist'.")

(defconst loaddefs-gen-fast-load--hooks
  '(after-load-functions before-init-hook after-init-hook emacs-startup-hook window-setup-hook)
  "The hooks from which the mode puts its handlers back.")

(defun loaddefs-gen-fast-load--install (&rest _)
  "Put the handlers in place, and raise the threshold.
Many init files empty `file-name-handler-alist', and later restore it."
  (loaddefs-gen-fast-load--raise-threshold)
  (dolist (handler loaddefs-gen-fast-load--handlers)
    (unless (rassq (cdr handler) file-name-handler-alist)
      (setq file-name-handler-alist (append file-name-handler-alist (list handler))))))

(defun loaddefs-gen-fast-load--start ()
  "Make Emacs use a new index."
  (setq loaddefs-gen-fast-load--directories (make-hash-table :test #'equal)
        loaddefs-gen-fast-load--probes-left 300
        loaddefs-gen-fast-load--answers 0)
  (put 'loaddefs-gen-fast-load--load-handler 'operations '(substitute-in-file-name))
  (add-variable-watcher 'gc-cons-threshold #'loaddefs-gen-fast-load--watch-threshold)
  ;; While the list is bound to another, Emacs may write without telling us.
  (add-variable-watcher 'file-name-handler-alist #'loaddefs-gen-fast-load--distrust)
  (advice-add 'locate-file :around #'loaddefs-gen-fast-load--locate-file)
  (dolist (hook loaddefs-gen-fast-load--hooks)
    (add-hook hook #'loaddefs-gen-fast-load--install 99))
  (loaddefs-gen-fast-load--install))

(defun loaddefs-gen-fast-load--stop ()
  "Undo `loaddefs-gen-fast-load--start'."
  (dolist (hook loaddefs-gen-fast-load--hooks)
    (remove-hook hook #'loaddefs-gen-fast-load--install))
  (advice-remove 'locate-file #'loaddefs-gen-fast-load--locate-file)
  (remove-variable-watcher 'file-name-handler-alist #'loaddefs-gen-fast-load--distrust)
  (remove-variable-watcher 'gc-cons-threshold #'loaddefs-gen-fast-load--watch-threshold)
  (dolist (handler loaddefs-gen-fast-load--handlers)
    (setq file-name-handler-alist (remove handler file-name-handler-alist)))
  (loaddefs-gen-fast-load--lower-threshold)
  (loaddefs-gen-fast-load--distrust)
  (setq loaddefs-gen-fast-load--directories nil
        loaddefs-gen-fast-load--index nil
        loaddefs-gen-fast-load--indexed-path nil
        loaddefs-gen-fast-load--processes nil))

;;;###autoload
(define-minor-mode loaddefs-gen-fast-load-mode
  "Find libraries in an index, and put off garbage collection while they load.
Each name leads to the same file as without the mode.  If you have set
`gc-cons-threshold', it is left alone.  Otherwise it is raised until Emacs
is idle.  `loaddefs-gen-fast-load-status' says whether the mode is in effect."
  :global t
  :group 'lisp
  (cond ((not loaddefs-gen-fast-load-mode) (loaddefs-gen-fast-load--stop))
        (loaddefs-gen-fast-load--directories (loaddefs-gen-fast-load--install))
        (t (loaddefs-gen-fast-load--distrust)
           (loaddefs-gen-fast-load--start))))

(defun loaddefs-gen-fast-load--index-status ()
  "Return a sentence on whether the index is in effect."
  (loaddefs-gen-fast-load--update)
  (let ((rest (nthcdr (length loaddefs-gen-fast-load--index) load-path)))
    (cond ((not (rassq #'loaddefs-gen-fast-load--load-handler file-name-handler-alist))
           "The index is out of use until the next load: `file-name-handler-alist' was replaced.")
          ((bound-and-true-p load-path-filter-function)
           "The index is out of use, because `load-path-filter-function' is set.")
          (rest
           (format "The index covers %d of %d directories: %S is relative, remote or unreadable."
                   (length loaddefs-gen-fast-load--index) (length load-path) (car rest)))
          (t (format "The index covers all %d directories, and has found %d libraries."
                     (length load-path) loaddefs-gen-fast-load--answers)))))

;;;###autoload
(defun loaddefs-gen-fast-load-status ()
  "Say whether `loaddefs-gen-fast-load-mode' is in effect, and if not, why."
  (interactive)
  (message "%s"
           (cond ((not loaddefs-gen-fast-load-mode) "The fast load mode is off.")
                 ((memql gc-cons-threshold (list loaddefs-gen-fast-load--threshold
                                                 loaddefs-gen-fast-load--default-threshold))
                  (concat (loaddefs-gen-fast-load--index-status)
                          "\nGarbage collection is put off while libraries load."))
                 (t (concat (loaddefs-gen-fast-load--index-status)
                            "\nGarbage collection follows your own `gc-cons-threshold'.")))))

(defun loaddefs-gen-index-first ()
  "Put `loaddefs-gen-fast-load-mode' back in effect at once, if it is on.
The mode also does that by itself after each load."
  (when loaddefs-gen-fast-load-mode
    (loaddefs-gen-fast-load--install)))

(defun loaddefs-gen-fast-load-unload-function ()
  "Turn the mode off, for `unload-feature'."
  (loaddefs-gen-fast-load-mode -1)
  nil)

(provide 'loaddefs-gen-fast-load)

;;; loaddefs-gen-fast-load.el ends here
