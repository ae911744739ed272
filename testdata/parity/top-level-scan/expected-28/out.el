;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "from-first-line" "places.el" (0 0 0 0))
;;; Generated autoloads from places.el

(autoload 'place-mode "from-first-line" "\
Filled to another column.

This is a minor mode.  If called interactively, toggle the `Place
mode' mode.  If the prefix argument is positive, enable the mode, and
if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable the
mode if ARG is nil, omitted, or is a positive number.  Disable the
mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `place-mode'.

The mode's hook is called both when the mode is enabled and when it is
disabled.

\(fn &optional ARG)" t nil)

(put 'global-place-mode 'globalized-minor-mode t)

(defvar global-place-mode nil "\
Non-nil if Global Place mode is enabled.
See the `global-place-mode' command
for a description of this minor mode.
Setting this variable directly does not take effect;
either customize it (see the info node `Easy Customization')
or call the function `global-place-mode'.")

(custom-autoload 'global-place-mode "from-first-line" nil)

(autoload 'global-place-mode "from-first-line" "\
Toggle Place mode in all buffers.
With prefix ARG, enable Global Place mode if ARG
is positive; otherwise, disable it.

If called from Lisp, toggle the mode if ARG is `toggle'.
Enable the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

Place mode is enabled in all buffers where
`place-turn-on' would do it.

See `place-mode' for more information on Place
mode.

\(fn &optional ARG)" t nil)

(register-definition-prefixes "from-first-line" '("indented-helper" "parens-in-text"))

;;;***

;;;### (autoloads nil "generic" "generic.el" (0 0 0 0))
;;; Generated autoloads from generic.el

(autoload 'heron-bare "generic" "\


\(fn BIRD)" nil nil)

(autoload 'heron-no-args "generic" "\


\(fn)" nil nil)

(autoload 'heron-no-args-doc "generic" "\
No arguments.

\(fn)" nil nil)

(autoload 'heron-wade "generic" "\
Make BIRD wade.

\(fn BIRD DEPTH &optional SPEED &rest MORE)" nil nil)

(autoload 'heron-keyed "generic" "\
Doc as an option.

\(fn BIRD &key HEIGHT)" nil nil)

(autoload 'heron-methods "generic" "\
With methods.

\(fn A B)" nil nil)

(autoload 'heron-declared "generic" "\
With declarations.

\(fn BIRD)" nil nil)

(function-put 'heron-declared 'lisp-indent-function '1)

(make-obsolete 'heron-declared 'heron-wade '"4.0")

(function-put 'heron-declared 'side-effect-free 't)

(set-advertised-calling-convention 'heron-declared '(fowl) '"3.0")

(autoload 'heron-declare-first "generic" "\
After the declare.

\(fn BIRD)" nil nil)

(function-put 'heron-declare-first 'pure 't)

(autoload 'heron-compiled "generic" "\


\(fn BIRD)" nil nil)

(eval-and-compile (function-put 'heron-compiled 'compiler-macro #'heron-compiled--anon-cmacro))

(autoload 'heron-own-usage "generic" "\
Own.

\(fn FOWL)" nil nil)

(autoload 'heron-specialized "generic" "\
Specializers are not allowed here.

\(fn (BIRD heron) &optional (N 2))" nil nil)

(autoload 'heron-command "generic" "\
Body has an interactive form.

\(fn BIRD)" nil nil)

(autoload 'heron-computed "generic" "\


\(fn BIRD)" nil nil)

(autoload '\(setf\ heron-perch\) "generic" "\
Set the perch of BIRD.

\(fn VALUE BIRD)" nil nil)

;;;***

;;;### (autoloads nil "named" "named.el" (0 0 0 0))
;;; Generated autoloads from named.el

(register-definition-prefixes "named" '("anchor-"))

;;;***

;;;### (autoloads nil "scan" "scan.el" (0 0 0 0))
;;; Generated autoloads from scan.el

(autoload 'whiskey-cookie "scan" nil nil nil)

(autoload 'xray-cookie-then-gap "scan" nil nil nil)

(autoload 'yankee-cookie-then-comment "scan" nil nil nil)

(register-definition-prefixes "scan" '("12345" ":quebec-keyword" "[sierra]" "bravo-spaced" "charlie-valued" "golf-quoted" "juliet-struct" "lima-indented" "mike-upper" "november-not-a-definition" "quote" "romeo\\.escaped" "tango;comment" "uniform-text"))

;;;***

;;;### (autoloads nil nil ("checksum.el" "prefixes-only.el") (0 0
;;;;;;  0 0))

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
