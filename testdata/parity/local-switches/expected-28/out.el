;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "off-string" "off-string.el" (0 0 0 0))
;;; Generated autoloads from off-string.el

(autoload 'off-string-hidden "off-string" nil nil nil)

;;;***

;;;### (autoloads nil "on" "on.el" (0 0 0 0))
;;; Generated autoloads from on.el

(autoload 'on-shown "on" nil nil nil)

(register-definition-prefixes "on" '("on-helper"))

;;;***

;;;### (autoloads nil "on-empty-list" "on-empty-list.el" (0 0 0 0))
;;; Generated autoloads from on-empty-list.el

(autoload 'on-empty-shown "on-empty-list" nil nil nil)

(register-definition-prefixes "on-empty-list" '("on-empty-helper"))

;;;***

;;;### (autoloads nil "plain" "plain.el" (0 0 0 0))
;;; Generated autoloads from plain.el

(autoload 'plain-shown "plain" nil nil nil)

(register-definition-prefixes "plain" '("plain-helper"))

;;;***

;;;### (autoloads nil nil ("off.el") (0 0 0 0))

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
