;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "decoy" "decoy.el" (0 0 0 0))
;;; Generated autoloads from decoy.el

(autoload 'decoy-real "decoy" nil nil nil)

(autoload 'decoy-indented "decoy" nil nil nil)

(autoload 'decoy-tabbed "decoy" nil nil nil)

(autoload 'decoy-after-feed "decoy" nil nil nil)

(autoload 'decoy-upper "decoy" "\
Upper case is a cookie." nil nil)
 (put 'decoy-mixed 'case t)

(register-definition-prefixes "decoy" '("decoy-"))

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
