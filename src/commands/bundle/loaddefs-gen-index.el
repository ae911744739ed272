;;; loaddefs-gen-index.el --- Find libraries without a walk along load-path  -*- lexical-binding: t -*-

;;; Commentary:

;; Every bundle holds a copy of this code.
;;
;; To find a library, Emacs expands its name in each directory of `load-path'
;; in turn, and tries each suffix there.  We put an empty directory in front,
;; with a file name handler that expands the name in the first directory that
;; has such a file.  Emacs then picks the suffix, and any native code, as it
;; always does.  If it finds nothing there, or the handler declines, it goes
;; on along `load-path'.  So the one thing to get right is never to skip a
;; directory that has a match.
;;
;; The directories are listed here and not when the bundle is written.  That
;; takes about as long as one search, and covers Emacs's own and the user's.
;;
;; The handler runs inside `load', so it may use only what Emacs preloads.

;;; Code:

(defvar loaddefs-gen-index--entry nil
  "The empty directory that stands for the index on `load-path'.")

(defvar loaddefs-gen-index--directories (make-hash-table :test #'equal)
  "For each key, the directories that have had a file with that key.")

(defvar loaddefs-gen-index--stamps (make-hash-table :test #'equal)
  "For each directory, its stamp when it was listed.")

(defvar loaddefs-gen-index--path nil
  "A copy of the path of the last search.")

(defvar loaddefs-gen-index--listed nil
  "The part of that path before the first directory that cannot be listed.")

(defvar loaddefs-gen-index--checked 0
  "When the stamps were last compared with the disk, in seconds.")

(defvar loaddefs-gen-index--answers (make-hash-table :test #'equal)
  "For each library that the index has found, its directory on the path.")

(defvar loaddefs-gen-index--patience 200
  "How many more directories Emacs may walk before an index pays off.")

;;;; Listing the directories

(defun loaddefs-gen-index--key (name)
  "Return NAME up to its first dot or slash, in lower case.
A library shares that with its files, whatever their suffixes, and whether
or not the file system ignores case."
  (downcase (substring name 0 (string-match "[./]" name))))

(defun loaddefs-gen-index--stamp (directory)
  "Return a list that is different once a file enters DIRECTORY.
Return `absent' if there is no such directory."
  (let ((attributes (file-attributes (file-name-as-directory directory))))
    (cond ((null attributes) 'absent)
          ((eq (file-attribute-type attributes) t)
           (list (file-attribute-modification-time attributes)
                 (file-attribute-status-change-time attributes)
                 (file-attribute-inode-number attributes)))
          (t (signal 'file-error (list "Not a directory" directory))))))

(defun loaddefs-gen-index--recent-p (time)
  "Return non-nil if a file system could give TIME to a later change as well."
  (let* ((seconds (float-time time))
         (tick (if (= seconds (ffloor seconds)) 2.1 0.05)))
    (< (- (float-time) seconds) tick)))

(defun loaddefs-gen-index--list (directory old-stamp)
  "Index the files of DIRECTORY, unless it still has OLD-STAMP.
Return its stamp, or `recent' if the next change might not alter that."
  (let ((stamp (loaddefs-gen-index--stamp directory)))
    (when (and (consp stamp) (not (equal stamp old-stamp)))
      (when (or (loaddefs-gen-index--recent-p (nth 0 stamp))
                (loaddefs-gen-index--recent-p (nth 1 stamp)))
        (setq stamp 'recent))
      (dolist (file (directory-files directory nil "\\`[^.]" t))
        (let* ((key (loaddefs-gen-index--key file))
               (others (gethash key loaddefs-gen-index--directories)))
          (unless (member directory others)
            (puthash key (cons directory others) loaddefs-gen-index--directories)))))
    stamp))

(defun loaddefs-gen-index--ordinary-p (directory)
  "Return non-nil if Emacs can find in DIRECTORY only what is listed there."
  (and (stringp directory)
       (let ((inside (concat directory "/")))
         (not (or (find-file-name-handler inside 'file-exists-p)
                  (find-file-name-handler inside 'expand-file-name))))
       (file-name-absolute-p directory)))

(defun loaddefs-gen-index--refresh (directory)
  "Bring the index up to date with DIRECTORY.  Return nil if it cannot be listed."
  (let ((old-stamp (gethash directory loaddefs-gen-index--stamps)))
    (puthash directory
             (and (or old-stamp (loaddefs-gen-index--ordinary-p directory))
                  (let ((file-name-handler-alist nil))
                    (ignore-errors (loaddefs-gen-index--list directory old-stamp))))
             loaddefs-gen-index--stamps)))

(defun loaddefs-gen-index--update (path)
  "Bring the index up to date with the directories of PATH."
  (let ((rest path)
        (listed nil))
    (while (and rest (loaddefs-gen-index--refresh (car rest)))
      (push (pop rest) listed))
    (setq loaddefs-gen-index--listed (nreverse listed)
          loaddefs-gen-index--path (copy-sequence path)
          loaddefs-gen-index--checked (float-time))))

;;;; Searching

(defun loaddefs-gen-index--library (file)
  "Return what stands for FILE in `loaddefs-gen-index--answers'."
  (let ((file-name-handler-alist nil))
    (concat (file-name-directory file)
            (loaddefs-gen-index--key (file-name-nondirectory file)))))

(defun loaddefs-gen-index--requirer ()
  "Return the directory of the library being loaded, if that was just found."
  (and load-file-name
       (< 0 (- (float-time) loaddefs-gen-index--checked) 0.1)
       (gethash (loaddefs-gen-index--library load-file-name) loaddefs-gen-index--answers)))

(defun loaddefs-gen-index--exists-p (stem suffixes)
  "Return non-nil if STEM with one of SUFFIXES names a file."
  (while (and suffixes
              (let ((file (concat stem (car suffixes))))
                (or (not (file-exists-p file)) (file-directory-p file))))
    (pop suffixes))
  suffixes)

(defun loaddefs-gen-index--search (name path suffixes)
  "Expand NAME in the first directory of PATH that has it with one of SUFFIXES.
Return nil if none has, or if that is not certain."
  ;; One look at every directory serves a library and all that it requires.
  ;; Only its own is looked at again, since it may build files there.
  (let ((requirer (loaddefs-gen-index--requirer)))
    (unless (and requirer
                 (equal path loaddefs-gen-index--path)
                 (loaddefs-gen-index--refresh requirer))
      (loaddefs-gen-index--update path)))
  (let ((candidates (gethash (loaddefs-gen-index--key name) loaddefs-gen-index--directories))
        (rest loaddefs-gen-index--listed)
        (file-name-handler-alist nil))
    (while (and rest
                (not (and (member (car rest) candidates)
                          (loaddefs-gen-index--exists-p (expand-file-name name (car rest)) suffixes))))
      (pop rest))
    (when rest
      (let ((file (expand-file-name name (car rest))))
        (puthash (loaddefs-gen-index--library file) (car rest) loaddefs-gen-index--answers)
        file))))

(defun loaddefs-gen-index--plain-p (name suffixes)
  "Return non-nil if the files for NAME and SUFFIXES all have the key of NAME."
  (and (string-match "\\`\\(?:[-+_a-zA-Z0-9]+/\\)*[-+_a-zA-Z0-9][-+_.a-zA-Z0-9]*\\'" name)
       (not (memq nil (mapcar (lambda (suffix) (string-match "\\`\\(?:\\.[^/]*\\)?\\'" suffix))
                              suffixes)))))

(defun loaddefs-gen-index--find (name path suffixes)
  "Return what NAME should expand to in a search of PATH for SUFFIXES, or nil."
  (let ((behind (cdr (member loaddefs-gen-index--entry path)))
        (case-fold-search nil))
    (if (> loaddefs-gen-index--patience (length behind))
        (ignore (setq loaddefs-gen-index--patience
                      (- loaddefs-gen-index--patience (length behind))))
      (setq loaddefs-gen-index--patience 0)
      (save-match-data
        (with-case-table ascii-case-table
          (and (loaddefs-gen-index--plain-p name suffixes)
               (loaddefs-gen-index--search name behind suffixes)))))))

(defun loaddefs-gen-index--answer (name caller arguments)
  "Return the file that NAME stands for, or nil to leave the search to Emacs.
CALLER is the function that expands NAME, and ARGUMENTS are its own."
  (when (subrp caller)
    (setq caller (intern (subr-name caller))))
  (cond ((eq caller 'expand-file-name) nil)
        ;; These may search only a part of `load-path', or for other things.
        ((memq caller '(locate-file locate-file-internal))
         (unless (nth 3 arguments)
           (loaddefs-gen-index--find name (nth 1 arguments) (or (nth 2 arguments) '("")))))
        ((bound-and-true-p load-path-filter-function) nil)
        (t (loaddefs-gen-index--find
            name load-path (append (get-load-suffixes) load-file-rep-suffixes '(""))))))

(defun loaddefs-gen-index--handler (operation name &optional directory)
  "Do OPERATION, which is `expand-file-name', on NAME and DIRECTORY."
  (let ((frame (backtrace-frame 1 #'loaddefs-gen-index--handler)))
    (or (and (equal directory loaddefs-gen-index--entry)
             (loaddefs-gen-index--answer name (nth 1 frame) (nthcdr 2 frame)))
        (let ((inhibit-file-name-handlers
               (cons #'loaddefs-gen-index--handler
                     (and (eq inhibit-file-name-operation operation)
                          inhibit-file-name-handlers)))
              (inhibit-file-name-operation operation))
          (expand-file-name name directory)))))

(put 'loaddefs-gen-index--handler 'operations '(expand-file-name))

;;;; Turning it on

(defun loaddefs-gen-index--start (directory)
  "Make an empty directory in DIRECTORY the entry, unless there is one."
  (unless loaddefs-gen-index--entry
    (setq loaddefs-gen-index--entry (expand-file-name ".loaddefs-gen-index" directory))
    ;; Emacs does not need it to exist, but some packages list all of `load-path'.
    (ignore-errors (make-directory-internal loaddefs-gen-index--entry))))

(defun loaddefs-gen-index-first ()
  "Make the index of libraries cover all that is now on `load-path'.
Emacs searches a directory that is added in front of the index as usual."
  (add-to-list 'file-name-handler-alist
               (cons (concat "\\`" (regexp-quote loaddefs-gen-index--entry) "\\'")
                     #'loaddefs-gen-index--handler))
  (setq load-path (cons loaddefs-gen-index--entry (remove loaddefs-gen-index--entry load-path))))

(provide 'loaddefs-gen-index)

;;; loaddefs-gen-index.el ends here
