;;; dell.defs.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "dell" "../dell.el" "c2e3e56dafefc5d87caef539cd398d31")
;;; Generated autoloads from ../dell.el

(autoload 'dell-enter "dell" "\
Goes down a directory." nil nil)

;;;***

(provide 'dell.defs)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; dell.defs.el ends here
