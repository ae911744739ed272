;;; steeple-defs.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "odd \"name\"	é.el" "steeple.el" "d59429171a3b80b56a9f28cc83b3944d")
;;; Generated autoloads from steeple.el

(autoload 'steeple-lean "odd \"name\"\11é.el" nil nil nil)

(autoload 'steeple-doc "odd \"name\"\11é.el" "\
Doc." nil nil)

;;;### (autoloads "actual autoloads are elsewhere" "odd \"name\"	é.el"
;;;;;;  "steeple.el" (0 0 0 0))
;;; Generated autoloads from steeple.el

(register-definition-prefixes "odd \"name\"\11é.el" '("steeple-angle"))

;;;***

;;;***

(provide 'steeple-defs)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; steeple-defs.el ends here
