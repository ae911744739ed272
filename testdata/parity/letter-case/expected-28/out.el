;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "a" "a.el" (0 0 0 0))
;;; Generated autoloads from a.el

(autoload 'jardín-letters "a" "\
Letters that Emacs and Unicode recase differently.

\(fn SAYı ſ ƛ STRASSE)" nil nil)

(autoload 'ıslak-ƛ-mode "a" "\
Toggle Islak-ƛ mode on or off.

This is a minor mode.  If called interactively, toggle the
`Islak-ƛ mode' mode.  If the prefix argument is positive, enable
the mode, and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `ıslak-ƛ-mode'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\\{ıslak-ƛ-mode-map}

\(fn &optional ARG)" t nil)

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
