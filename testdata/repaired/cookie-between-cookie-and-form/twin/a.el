;;;###autoload (put 'trap-fn 'swallowed t)
;;;###autoload
(defun trap-fn () 1)
