;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "beacon" "beacon.el" (0 0 0 0))
;;; Generated autoloads from beacon.el

(defvar beaconry-mode nil "\
Non-nil if Beaconry mode is enabled.
See the `beaconry-mode' command
for a description of this minor mode.")

(custom-autoload 'beaconry-mode "beacon" nil)

(autoload 'beaconry-mode "beacon" "\
Shine everywhere.

This is a minor mode.  If called interactively, toggle the
`Beaconry mode' mode.  If the prefix argument is positive, enable
the mode, and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `(default-value \\='beaconry-mode)'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(defvar beaconry-body-mode nil "\
Non-nil if Beaconry-Body mode is enabled.
See the `beaconry-body-mode' command
for a description of this minor mode.
Setting this variable directly does not take effect;
either customize it (see the info node `Easy Customization')
or call the function `beaconry-body-mode'.")

(custom-autoload 'beaconry-body-mode "beacon" nil)

(autoload 'beaconry-body-mode "beacon" "\
With a body.

This is a minor mode.  If called interactively, toggle the
`Beaconry-Body mode' mode.  If the prefix argument is positive,
enable the mode, and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `(default-value \\='beaconry-body-mode)'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(defvar beaconry-nil-body-mode nil "\
Non-nil if Beaconry-Nil-Body mode is enabled.
See the `beaconry-nil-body-mode' command
for a description of this minor mode.
Setting this variable directly does not take effect;
either customize it (see the info node `Easy Customization')
or call the function `beaconry-nil-body-mode'.")

(custom-autoload 'beaconry-nil-body-mode "beacon" nil)

(autoload 'beaconry-nil-body-mode "beacon" "\
Toggle Beaconry-Nil-Body mode on or off.

This is a minor mode.  If called interactively, toggle the
`Beaconry-Nil-Body mode' mode.  If the prefix argument is
positive, enable the mode, and if it is zero or negative, disable
the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `(default-value \\='beaconry-nil-body-mode)'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\\{beaconry-nil-body-mode-map}

\(fn &optional ARG)" t nil)

(defvar beaconry-on-mode (not noninteractive) "\
Non-nil if Beaconry-On mode is enabled.
See the `beaconry-on-mode' command
for a description of this minor mode.")

(custom-autoload 'beaconry-on-mode "beacon" nil)

(autoload 'beaconry-on-mode "beacon" "\
On at first.

This is a minor mode.  If called interactively, toggle the
`Beaconry-On mode' mode.  If the prefix argument is positive,
enable the mode, and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `(default-value \\='beaconry-on-mode)'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(defvar beaconry-set-mode nil "\
Non-nil if Beaconry-Set mode is enabled.
See the `beaconry-set-mode' command
for a description of this minor mode.")

(custom-autoload 'beaconry-set-mode "beacon" nil)

(autoload 'beaconry-set-mode "beacon" "\
Own setter.

This is a minor mode.  If called interactively, toggle the
`Beaconry-Set mode' mode.  If the prefix argument is positive,
enable the mode, and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `(default-value \\='beaconry-set-mode)'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(defvar beaconry-nil-set-mode nil "\
Non-nil if Beaconry-Nil-Set mode is enabled.
See the `beaconry-nil-set-mode' command
for a description of this minor mode.")

(custom-autoload 'beaconry-nil-set-mode "beacon" t)

(autoload 'beaconry-nil-set-mode "beacon" "\
Nil setter.

This is a minor mode.  If called interactively, toggle the
`Beaconry-Nil-Set mode' mode.  If the prefix argument is
positive, enable the mode, and if it is zero or negative, disable
the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `(default-value \\='beaconry-nil-set-mode)'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(defcustom beaconry-delay-mode t "\
Non-nil if Beaconry-Delay mode is enabled.
See the `beaconry-delay-mode' command
for a description of this minor mode.
Setting this variable directly does not take effect;
either customize it (see the info node `Easy Customization')
or call the function `beaconry-delay-mode'." :set #'set-default :initialize #'custom-initialize-delay :type 'boolean :group 'beaconry :version "2.0")

(custom-autoload 'beaconry-delay-mode "beacon" nil)

(autoload 'beaconry-delay-mode "beacon" "\
Delayed.

This is a minor mode.  If called interactively, toggle the
`Beaconry-Delay mode' mode.  If the prefix argument is positive,
enable the mode, and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `(default-value \\='beaconry-delay-mode)'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(defcustom beaconry-typed-mode nil "\
Non-nil if Beaconry-Typed mode is enabled.
See the `beaconry-typed-mode' command
for a description of this minor mode." :set #'custom-set-minor-mode :initialize 'custom-initialize-changed :type '(choice (const nil) (const t)) :link '(info-link "(beaconry)
Top"))

(custom-autoload 'beaconry-typed-mode "beacon" nil)

(autoload 'beaconry-typed-mode "beacon" "\
Typed.

This is a minor mode.  If called interactively, toggle the
`Beaconry-Typed mode' mode.  If the prefix argument is positive,
enable the mode, and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `(default-value \\='beaconry-typed-mode)'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(defvar beaconry-reset-mode nil "\
Non-nil if Beaconry-Reset mode is enabled.
See the `beaconry-reset-mode' command
for a description of this minor mode.")

(custom-autoload 'beaconry-reset-mode "beacon" nil)

(autoload 'beaconry-reset-mode "beacon" "\
Reset.

This is a minor mode.  If called interactively, toggle the
`Beaconry-Reset mode' mode.  If the prefix argument is positive,
enable the mode, and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `(default-value \\='beaconry-reset-mode)'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(defvar beaconry-safe-mode nil "\
Non-nil if Beaconry-Safe mode is enabled.
See the `beaconry-safe-mode' command
for a description of this minor mode.")

(custom-autoload 'beaconry-safe-mode "beacon" nil)

(put 'beaconry-safe-mode 'safe-local-variable #'booleanp)

(autoload 'beaconry-safe-mode "beacon" "\
Safe.

This is a minor mode.  If called interactively, toggle the
`Beaconry-Safe mode' mode.  If the prefix argument is positive,
enable the mode, and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `(default-value \\='beaconry-safe-mode)'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(autoload 'beaconry-undone-mode "beacon" "\
Global, then not.

This is a minor mode.  If called interactively, toggle the
`Beaconry-Undone mode' mode.  If the prefix argument is positive,
enable the mode, and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `(default-value \\='beaconry-undone-mode)'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(defvar beaconry-quiet-mode nil "\
Non-nil if Beaconry-Quiet mode is enabled.
See the `beaconry-quiet-mode' command
for a description of this minor mode.")

(custom-autoload 'beaconry-quiet-mode "beacon" nil)

(autoload 'beaconry-quiet-mode "beacon" "\
Not a command.

This is a minor mode.  If called interactively, toggle the
`Beaconry-Quiet mode' mode.  If the prefix argument is positive,
enable the mode, and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `(default-value \\='beaconry-quiet-mode)'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" nil nil)

(defvar beaconry-string-mode "a\11b\n" "\
Non-nil if Beaconry-String mode is enabled.
See the `beaconry-string-mode' command
for a description of this minor mode.")

(custom-autoload 'beaconry-string-mode "beacon" nil)

(autoload 'beaconry-string-mode "beacon" "\
String value.

This is a minor mode.  If called interactively, toggle the
`Beaconry-String mode' mode.  If the prefix argument is positive,
enable the mode, and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `(default-value \\='beaconry-string-mode)'.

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
