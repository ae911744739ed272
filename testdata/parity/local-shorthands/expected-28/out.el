;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "thimble" "thimble.el" (0 0 0 0))
;;; Generated autoloads from thimble.el

(autoload 'thimble-sew "thimble" "\
Sew th-cloth; strings are untouched.

\(fn THIMBLE-CLOTH PLAIN)" nil nil)

(make-obsolete 'thimble-sew 'thimble-stitch '"1")

(defvar thimble-x-size 2 "\
The longer prefix wins.")

(custom-autoload 'thimble-x-size "thimble" t)

(put 'thimble-x-size 'safe-local-variable #'thimble-size-p)

(defconst thimble-all '(thimble- thimble-a th-b th-c :th-d a-th-e thimble-f TH-g thimble-x- thimble-x-h -> - thimble--a /= thimble/i))

(defvar thimble-mode nil "\
Non-nil if Thimble mode is enabled.
See the `thimble-mode' command
for a description of this minor mode.")

(custom-autoload 'thimble-mode "thimble" nil)

(autoload 'thimble-mode "thimble" "\
With ARG, sew.

\(fn &optional ARG)" t nil)

(register-definition-prefixes "thimble" '("#_th-literal" "th-"))

;;;***

;;;### (autoloads nil "unaffected" "unaffected.el" (0 0 0 0))
;;; Generated autoloads from unaffected.el

(autoload 'th-other "unaffected" "\
Shorthands do not leak between files." nil nil)

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
