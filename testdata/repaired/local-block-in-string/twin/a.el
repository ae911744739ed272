;;;###autoload
(defun trap-write-trailer ()
  nil)
