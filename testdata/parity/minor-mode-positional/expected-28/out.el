;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "kiln" "kiln.el" (0 0 0 0))
;;; Generated autoloads from kiln.el

(autoload 'kiln-one-mode "kiln" "\
One positional.

This is a minor mode.  If called interactively, toggle the
`Kiln-One mode' mode.  If the prefix argument is positive, enable
the mode, and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `kiln-one-mode'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(autoload 'kiln-two-mode "kiln" "\
Two positionals.

This is a minor mode.  If called interactively, toggle the
`KILN-Two mode' mode.  If the prefix argument is positive, enable
the mode, and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `kiln-two-mode'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(autoload 'kiln-three-mode "kiln" "\
Three positionals.

This is a minor mode.  If called interactively, toggle the
`Kiln-Three mode' mode.  If the prefix argument is positive,
enable the mode, and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `kiln-three-mode'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(defvar kiln-then-keywords-mode t "\
Non-nil if Kiln-Then-kEywords mode is enabled.
See the `kiln-then-keywords-mode' command
for a description of this minor mode.")

(custom-autoload 'kiln-then-keywords-mode "kiln" nil)

(autoload 'kiln-then-keywords-mode "kiln" "\
Then keywords.

This is a minor mode.  If called interactively, toggle the
`Kiln-Then-kEywords mode' mode.  If the prefix argument is
positive, enable the mode, and if it is zero or negative, disable
the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `(default-value \\='kiln-then-keywords-mode)'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(defvar kiln-one-then-keywords-mode t "\
Non-nil if Kiln-One-Then-Keywords mode is enabled.
See the `kiln-one-then-keywords-mode' command
for a description of this minor mode.
Setting this variable directly does not take effect;
either customize it (see the info node `Easy Customization')
or call the function `kiln-one-then-keywords-mode'.")

(custom-autoload 'kiln-one-then-keywords-mode "kiln" nil)

(autoload 'kiln-one-then-keywords-mode "kiln" "\
One, then keywords.

This is a minor mode.  If called interactively, toggle the
`Kiln-One-Then-Keywords mode' mode.  If the prefix argument is
positive, enable the mode, and if it is zero or negative, disable
the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `(default-value \\='kiln-one-then-keywords-mode)'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(defvar kiln-override-mode nil "\
Non-nil if Kiln-OverRIDE mode is enabled.
See the `kiln-override-mode' command
for a description of this minor mode.")

(custom-autoload 'kiln-override-mode "kiln" nil)

(autoload 'kiln-override-mode "kiln" "\
Keyword overrides.

This is a minor mode.  If called interactively, toggle the
`Kiln-OverRIDE mode' mode.  If the prefix argument is positive,
enable the mode, and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `(default-value \\='kiln-override-mode)'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(defvar kiln-eaten-mode (ignore 1) "\
Non-nil if Kiln-Eaten mode is enabled.
See the `kiln-eaten-mode' command
for a description of this minor mode.")

(custom-autoload 'kiln-eaten-mode "kiln" nil)

(autoload 'kiln-eaten-mode "kiln" "\
The body is taken as positionals.

This is a minor mode.  If called interactively, toggle the
`Kiln-Eaten mode' mode.  If the prefix argument is positive,
enable the mode, and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `(default-value \\='kiln-eaten-mode)'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(autoload 'kiln-four-mode "kiln" "\
A fourth form starts the body.

This is a minor mode.  If called interactively, toggle the
`Kiln-Four mode' mode.  If the prefix argument is positive,
enable the mode, and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `kiln-four-mode'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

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
