;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "quote" "quote.el" (0 0 0 0))
;;; Generated autoloads from quote.el

(autoload 'quoth-doc "quote" "\
Write this above a function:
;;;###autoload
and it is autoloaded." nil nil)

(autoload 'quoth-after-char "quote" nil nil nil)

(autoload 'quoth-after-comment "quote" nil nil nil)

(autoload 'quoth-after-escapes "quote" nil nil nil)

(autoload 'quoth-after-symbol "quote" nil nil nil)

(autoload 'quoth-after-bar "quote" nil nil nil)

(register-definition-prefixes "quote" '("quoth-"))

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
