(defconst trap-nul "\0")
;;;###autoload
(defun trap-café () "Déjà vu." 1)
