;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "pair" "pair.el" (0 0 0 0))
;;; Generated autoloads from pair.el

(autoload 'pair-doubled "pair" "\
Once only." nil nil)

(autoload 'pair-tripled "pair" nil nil nil)
 (put 'pair-both 'kind 'text)

(autoload 'pair-both "pair" "\
Text first, then the form." nil nil)

(autoload 'pair-first "pair" nil nil nil)

(autoload 'pair-next "pair" nil nil nil)

(autoload 'pair-following "pair" "\
The next form takes the cookie." nil nil)

(autoload 'pair-trailing-cookie "pair" nil nil nil)

(register-definition-prefixes "pair" '("pair-no"))

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
