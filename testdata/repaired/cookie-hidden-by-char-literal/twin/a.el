(defconst trap-quote-char ?\")
;;;###autoload
(defun trap-lost () 1)
