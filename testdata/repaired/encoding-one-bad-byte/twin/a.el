;; Author: Zoé
;;;###autoload
(defun trap-café () "Déjà vu." 1)
