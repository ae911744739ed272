;;; vale-defs.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "brook" "brook.el" "118a0348815bd8beadfcf5377bb201b0")
;;; Generated autoloads from brook.el

(autoload 'brook-ford "brook" nil nil nil)

;;;***

;;;### (autoloads nil "vale" "vale.el" "a4a526f363f98ec56d6f73e8ce6e5b8c")
;;; Generated autoloads from vale.el

(autoload 'vale-walk "vale" "\
Goes to the other file." nil nil)
 (put 'vale-walk 'slow t)

;;;### (autoloads "actual autoloads are elsewhere" "vale" "vale.el"
;;;;;;  (0 0 0 0))
;;; Generated autoloads from vale.el

(register-definition-prefixes "vale" '("vale-"))

;;;***

;;;***

(provide 'vale-defs)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; vale-defs.el ends here
