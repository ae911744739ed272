;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "copse" "copse.el" (0 0 0 0))
;;; Generated autoloads from copse.el

(autoload 'copse-enter "copse" "\
Names the main file." nil nil)

(register-definition-prefixes "copse" '("copse-trees"))

;;;***

;;;### (autoloads nil nil ("brook.el" "dell.el" "glen.el" "vale.el")
;;;;;;  (0 0 0 0))

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
