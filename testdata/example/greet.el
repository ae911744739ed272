;;; greet.el --- Say hello  -*- lexical-binding: t -*-

;;;###autoload
(defcustom greet-name "world"
  "Whom to greet."
  :type 'string
  :group 'convenience)

(defun greet--text (name)
  "Return the greeting for NAME."
  (format "Hello, %s!" name))

;;;###autoload
(defun greet (&optional name)
  "Greet NAME, or `greet-name'."
  (interactive)
  (message "%s" (greet--text (or name greet-name))))

(provide 'greet)

;;; greet.el ends here
