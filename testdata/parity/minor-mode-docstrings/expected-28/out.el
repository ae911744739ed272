;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "moss" "moss.el" (0 0 0 0))
;;; Generated autoloads from moss.el

(autoload 'moss-arg-mode "moss" "\
Grow moss.
With ARG, decide.

\(fn &optional ARG)" t nil)

(autoload 'moss-lower-arg-mode "moss" "\
A prefix arg decides.

\(fn &optional ARG)" t nil)

(autoload 'moss-args-mode "moss" "\
ARGS and ARGUMENT and TARGET are other words.

This is a minor mode.  If called interactively, toggle the
`Moss-Args mode' mode.  If the prefix argument is positive,
enable the mode, and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `moss-args-mode'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(autoload 'moss-hyphen-mode "moss" "\
See `prefix-arg' for more.

\(fn &optional ARG)" t nil)

(autoload 'moss-underscore-mode "moss" "\
See moss_arg_two.

\(fn &optional ARG)" t nil)

(autoload 'moss-digit-mode "moss" "\
See ARG2 and éARG.

This is a minor mode.  If called interactively, toggle the
`Moss-Digit mode' mode.  If the prefix argument is positive,
enable the mode, and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `moss-digit-mode'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(autoload 'moss-dollar-mode "moss" "\
See $ARG%.

\(fn &optional ARG)" t nil)

(autoload 'moss-apostrophe-mode "moss" "\
See ARG's value.

\(fn &optional ARG)" t nil)

(autoload 'moss-script-mode "moss" "\
苔ARG苔

\(fn &optional ARG)" t nil)

(autoload 'moss-two-lines-mode "moss" "\
First line.
Second line.

This is a minor mode.  If called interactively, toggle the
`Moss-Two-Lines mode' mode.  If the prefix argument is positive,
enable the mode, and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `moss-two-lines-mode'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(autoload 'moss-gaps-mode "moss" "\
First line.

This is a minor mode.  If called interactively, toggle the
`Moss-Gaps mode' mode.  If the prefix argument is positive,
enable the mode, and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `moss-gaps-mode'.

The mode's hook is called both when the mode is enabled and when
it is disabled.



After a gap.


Another gap.



\(fn &optional ARG)" t nil)

(autoload 'moss-trailing-mode "moss" "\
One line and a newline.


This is a minor mode.  If called interactively, toggle the
`Moss-Trailing mode' mode.  If the prefix argument is positive,
enable the mode, and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `moss-trailing-mode'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(autoload 'moss-leading-mode "moss" "\

The first line is empty.

This is a minor mode.  If called interactively, toggle the
`Moss-Leading mode' mode.  If the prefix argument is positive,
enable the mode, and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `moss-leading-mode'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(autoload 'moss-empty-mode "moss" "\


\(fn &optional ARG)" t nil)

(autoload 'moss-blank-line-mode "moss" "\
First.  
  
	Indented.  

This is a minor mode.  If called interactively, toggle the
`Moss-Blank-Line mode' mode.  If the prefix argument is positive,
enable the mode, and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `moss-blank-line-mode'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(autoload 'moss-long-mode "moss" "\
This first line is much longer than any fill column and yet it is left exactly as it was written.
So is this second line, which also runs well past the seventy-second column of the file.

This is a minor mode.  If called interactively, toggle the
`Moss-Long mode' mode.  If the prefix argument is positive,
enable the mode, and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `moss-long-mode'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(autoload 'moss-usage-mode "moss" "\
Own usage.

This is a minor mode.  If called interactively, toggle the
`Moss-Usage mode' mode.  If the prefix argument is positive,
enable the mode, and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `moss-usage-mode'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ON)" t nil)

(autoload 'moss-usage-arg-mode "moss" "\
Own usage.

\(fn &optional ARG)" t nil)

(autoload 'moss-bound-map-mode "moss" "\
The keymap is bound in every Emacs.

This is a minor mode.  If called interactively, toggle the
`Moss-Bound-Map mode' mode.  If the prefix argument is positive,
enable the mode, and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `moss-bound-map-mode'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(autoload 'moss-bound-map-shown-mode "moss" "\
Already shown.
\\{esc-map}

This is a minor mode.  If called interactively, toggle the
`Moss-Bound-Map-Shown mode' mode.  If the prefix argument is
positive, enable the mode, and if it is zero or negative, disable
the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `moss-bound-map-shown-mode'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(autoload 'moss-bound-map-arg-mode "moss" "\
With ARG, nothing is added.

\(fn &optional ARG)" t nil)

(autoload 'moss-bound-map-no-doc-mode "moss" "\
Toggle Moss-Bound-Map-No-Doc mode on or off.

This is a minor mode.  If called interactively, toggle the
`Moss-Bound-Map-No-Doc mode' mode.  If the prefix argument is
positive, enable the mode, and if it is zero or negative, disable
the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `moss-bound-map-no-doc-mode'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\\{special-mode-map}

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
