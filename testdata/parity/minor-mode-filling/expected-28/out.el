;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "fill" "fill.el" (0 0 0 0))
;;; Generated autoloads from fill.el

(autoload 'a-mode "fill" "\
Name of 1.

This is a minor mode.  If called interactively, toggle the `A
mode' mode.  If the prefix argument is positive, enable the mode,
and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `a-mode'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(autoload 'am-mode "fill" "\
Name of 2.

This is a minor mode.  If called interactively, toggle the `Am
mode' mode.  If the prefix argument is positive, enable the mode,
and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `am-mode'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(autoload 'amb-mode "fill" "\
Name of 3.

This is a minor mode.  If called interactively, toggle the `Amb
mode' mode.  If the prefix argument is positive, enable the mode,
and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `amb-mode'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(autoload 'ambe-mode "fill" "\
Name of 4.

This is a minor mode.  If called interactively, toggle the `Ambe
mode' mode.  If the prefix argument is positive, enable the mode,
and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `ambe-mode'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(autoload 'amber-b-mode "fill" "\
Name of 7.

This is a minor mode.  If called interactively, toggle the
`Amber-B mode' mode.  If the prefix argument is positive, enable
the mode, and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `amber-b-mode'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(autoload 'amber-birchx-mode "fill" "\
Name of 12.

This is a minor mode.  If called interactively, toggle the
`Amber-Birchx mode' mode.  If the prefix argument is positive,
enable the mode, and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `amber-birchx-mode'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(autoload 'amber-birch-cedar-du-mode "fill" "\
Name of 20.

This is a minor mode.  If called interactively, toggle the
`Amber-Birch-Cedar-Du mode' mode.  If the prefix argument is
positive, enable the mode, and if it is zero or negative, disable
the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `amber-birch-cedar-du-mode'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(autoload 'amber-birch-cedar-dunes-elder-f-mode "fill" "\
Name of 31.

This is a minor mode.  If called interactively, toggle the
`Amber-Birch-Cedar-Dunes-Elder-F mode' mode.  If the prefix
argument is positive, enable the mode, and if it is zero or
negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `amber-birch-cedar-dunes-elder-f-mode'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(autoload 'amber-birch-cedar-dunes-elder-frost-grove-hea-mode "fill" "\
Name of 45.

This is a minor mode.  If called interactively, toggle the
`Amber-Birch-Cedar-Dunes-Elder-Frost-Grove-Hea mode' mode.  If
the prefix argument is positive, enable the mode, and if it is
zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `amber-birch-cedar-dunes-elder-frost-grove-hea-mode'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(autoload 'amber-birch-cedar-dunes-elder-frost-grove-heath-inletx-mode "fill" "\
Name of 54.

This is a minor mode.  If called interactively, toggle the
`Amber-Birch-Cedar-Dunes-Elder-Frost-Grove-Heath-Inletx mode'
mode.  If the prefix argument is positive, enable the mode, and
if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate
`amber-birch-cedar-dunes-elder-frost-grove-heath-inletx-mode'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(autoload 'amber-birch-cedar-dunes-elder-frost-grove-heath-inlet-j-mode "fill" "\
Name of 55.

This is a minor mode.  If called interactively, toggle the
`Amber-Birch-Cedar-Dunes-Elder-Frost-Grove-Heath-Inlet-J mode'
mode.  If the prefix argument is positive, enable the mode, and
if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate
`amber-birch-cedar-dunes-elder-frost-grove-heath-inlet-j-mode'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(autoload 'amber-birch-cedar-dunes-elder-frost-grove-heath-inlet-je-mode "fill" "\
Name of 56.

This is a minor mode.  If called interactively, toggle the
`Amber-Birch-Cedar-Dunes-Elder-Frost-Grove-Heath-Inlet-Je mode'
mode.  If the prefix argument is positive, enable the mode, and
if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate
`amber-birch-cedar-dunes-elder-frost-grove-heath-inlet-je-mode'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(autoload 'amber-birch-cedar-dunes-elder-frost-grove-heath-inlet-jet-mode "fill" "\
Name of 57.

This is a minor mode.  If called interactively, toggle the
`Amber-Birch-Cedar-Dunes-Elder-Frost-Grove-Heath-Inlet-Jet mode'
mode.  If the prefix argument is positive, enable the mode, and
if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate
`amber-birch-cedar-dunes-elder-frost-grove-heath-inlet-jet-mode'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(autoload 'amber-birch-cedar-dunes-elder-frost-grove-heath-inlet-jett-mode "fill" "\
Name of 58.

This is a minor mode.  If called interactively, toggle the
`Amber-Birch-Cedar-Dunes-Elder-Frost-Grove-Heath-Inlet-Jett mode'
mode.  If the prefix argument is positive, enable the mode, and
if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate
`amber-birch-cedar-dunes-elder-frost-grove-heath-inlet-jett-mode'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(autoload 'amber-birch-cedar-dunes-elder-frost-grove-heath-inlet-jetty-mode "fill" "\
Name of 59.

This is a minor mode.  If called interactively, toggle the
`Amber-Birch-Cedar-Dunes-Elder-Frost-Grove-Heath-Inlet-Jetty
mode' mode.  If the prefix argument is positive, enable the mode,
and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate
`amber-birch-cedar-dunes-elder-frost-grove-heath-inlet-jetty-mode'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(autoload 'amber-birch-cedar-dunes-elder-frost-grove-heath-inlet-jettyx-mode "fill" "\
Name of 60.

This is a minor mode.  If called interactively, toggle the
`Amber-Birch-Cedar-Dunes-Elder-Frost-Grove-Heath-Inlet-Jettyx
mode' mode.  If the prefix argument is positive, enable the mode,
and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate
`amber-birch-cedar-dunes-elder-frost-grove-heath-inlet-jettyx-mode'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(autoload 'amber-birch-cedar-dunes-elder-frost-grove-heath-inlet-jetty-k-mode "fill" "\
Name of 61.

This is a minor mode.  If called interactively, toggle the
`Amber-Birch-Cedar-Dunes-Elder-Frost-Grove-Heath-Inlet-Jetty-K
mode' mode.  If the prefix argument is positive, enable the mode,
and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate
`amber-birch-cedar-dunes-elder-frost-grove-heath-inlet-jetty-k-mode'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(autoload 'amber-birch-cedar-dunes-elder-frost-grove-heath-inlet-jetty-kn-mode "fill" "\
Name of 62.

This is a minor mode.  If called interactively, toggle the
`Amber-Birch-Cedar-Dunes-Elder-Frost-Grove-Heath-Inlet-Jetty-Kn
mode' mode.  If the prefix argument is positive, enable the mode,
and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate
`amber-birch-cedar-dunes-elder-frost-grove-heath-inlet-jetty-kn-mode'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(autoload 'amber-birch-cedar-dunes-elder-frost-grove-heath-inlet-jetty-kno-mode "fill" "\
Name of 63.

This is a minor mode.  If called interactively, toggle the
`Amber-Birch-Cedar-Dunes-Elder-Frost-Grove-Heath-Inlet-Jetty-Kno
mode' mode.  If the prefix argument is positive, enable the mode,
and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate
`amber-birch-cedar-dunes-elder-frost-grove-heath-inlet-jetty-kno-mode'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(autoload 'amber-birch-cedar-dunes-elder-frost-grove-heath-inlet-jetty-knol-mode "fill" "\
Name of 64.

This is a minor mode.  If called interactively, toggle the
`Amber-Birch-Cedar-Dunes-Elder-Frost-Grove-Heath-Inlet-Jetty-Knol
mode' mode.  If the prefix argument is positive, enable the mode,
and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate
`amber-birch-cedar-dunes-elder-frost-grove-heath-inlet-jetty-knol-mode'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(autoload 'amber-birch-cedar-dunes-elder-frost-grove-heath-inlet-jetty-knoll-mode "fill" "\
Name of 65.

This is a minor mode.  If called interactively, toggle the
`Amber-Birch-Cedar-Dunes-Elder-Frost-Grove-Heath-Inlet-Jetty-Knoll
mode' mode.  If the prefix argument is positive, enable the mode,
and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate
`amber-birch-cedar-dunes-elder-frost-grove-heath-inlet-jetty-knoll-mode'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(autoload 'amber-birch-cedar-dunes-elder-frost-grove-heath-inlet-jetty-knollx-mode "fill" "\
Name of 66.

This is a minor mode.  If called interactively, toggle the
`Amber-Birch-Cedar-Dunes-Elder-Frost-Grove-Heath-Inlet-Jetty-Knollx
mode' mode.  If the prefix argument is positive, enable the mode,
and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate
`amber-birch-cedar-dunes-elder-frost-grove-heath-inlet-jetty-knollx-mode'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(autoload 'amber-birch-cedar-dunes-elder-frost-grove-heath-inlet-jetty-knoll-l-mode "fill" "\
Name of 67.

This is a minor mode.  If called interactively, toggle the
`Amber-Birch-Cedar-Dunes-Elder-Frost-Grove-Heath-Inlet-Jetty-Knoll-L
mode' mode.  If the prefix argument is positive, enable the mode,
and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate
`amber-birch-cedar-dunes-elder-frost-grove-heath-inlet-jetty-knoll-l-mode'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(autoload 'amber-birch-cedar-dunes-elder-frost-grove-heath-inlet-jetty-knoll-larch-marsh-north-oasisx-mode "fill" "\
Name of 90.

This is a minor mode.  If called interactively, toggle the
`Amber-Birch-Cedar-Dunes-Elder-Frost-Grove-Heath-Inlet-Jetty-Knoll-Larch-Marsh-North-Oasisx
mode' mode.  If the prefix argument is positive, enable the mode,
and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate
`amber-birch-cedar-dunes-elder-frost-grove-heath-inlet-jetty-knoll-larch-marsh-north-oasisx-mode'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(defvar ga-mode nil "\
Non-nil if Ga mode is enabled.
See the `ga-mode' command
for a description of this minor mode.")

(custom-autoload 'ga-mode "fill" nil)

(autoload 'ga-mode "fill" "\
Global name of 1.

This is a minor mode.  If called interactively, toggle the `Ga
mode' mode.  If the prefix argument is positive, enable the mode,
and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `(default-value \\='ga-mode)'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(defvar gamber-mode nil "\
Non-nil if Gamber mode is enabled.
See the `gamber-mode' command
for a description of this minor mode.")

(custom-autoload 'gamber-mode "fill" nil)

(autoload 'gamber-mode "fill" "\
Global name of 5.

This is a minor mode.  If called interactively, toggle the
`Gamber mode' mode.  If the prefix argument is positive, enable
the mode, and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `(default-value \\='gamber-mode)'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(defvar gamber-birch-cedar-du-mode nil "\
Non-nil if Gamber-Birch-Cedar-Du mode is enabled.
See the `gamber-birch-cedar-du-mode' command
for a description of this minor mode.")

(custom-autoload 'gamber-birch-cedar-du-mode "fill" nil)

(autoload 'gamber-birch-cedar-du-mode "fill" "\
Global name of 20.

This is a minor mode.  If called interactively, toggle the
`Gamber-Birch-Cedar-Du mode' mode.  If the prefix argument is
positive, enable the mode, and if it is zero or negative, disable
the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `(default-value \\='gamber-birch-cedar-du-mode)'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(defvar gamber-birch-cedar-dunes-elder-frostx-mode nil "\
Non-nil if Gamber-Birch-Cedar-Dunes-Elder-Frostx mode is enabled.
See the `gamber-birch-cedar-dunes-elder-frostx-mode' command
for a description of this minor mode.")

(custom-autoload 'gamber-birch-cedar-dunes-elder-frostx-mode "fill" nil)

(autoload 'gamber-birch-cedar-dunes-elder-frostx-mode "fill" "\
Global name of 36.

This is a minor mode.  If called interactively, toggle the
`Gamber-Birch-Cedar-Dunes-Elder-Frostx mode' mode.  If the prefix
argument is positive, enable the mode, and if it is zero or
negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `(default-value
\\='gamber-birch-cedar-dunes-elder-frostx-mode)'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(defvar gamber-birch-cedar-dunes-elder-frost-g-mode nil "\
Non-nil if Gamber-Birch-Cedar-Dunes-Elder-Frost-G mode is enabled.
See the `gamber-birch-cedar-dunes-elder-frost-g-mode' command
for a description of this minor mode.")

(custom-autoload 'gamber-birch-cedar-dunes-elder-frost-g-mode "fill" nil)

(autoload 'gamber-birch-cedar-dunes-elder-frost-g-mode "fill" "\
Global name of 37.

This is a minor mode.  If called interactively, toggle the
`Gamber-Birch-Cedar-Dunes-Elder-Frost-G mode' mode.  If the
prefix argument is positive, enable the mode, and if it is zero
or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `(default-value
\\='gamber-birch-cedar-dunes-elder-frost-g-mode)'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(defvar gamber-birch-cedar-dunes-elder-frost-gr-mode nil "\
Non-nil if Gamber-Birch-Cedar-Dunes-Elder-Frost-Gr mode is enabled.
See the `gamber-birch-cedar-dunes-elder-frost-gr-mode' command
for a description of this minor mode.")

(custom-autoload 'gamber-birch-cedar-dunes-elder-frost-gr-mode "fill" nil)

(autoload 'gamber-birch-cedar-dunes-elder-frost-gr-mode "fill" "\
Global name of 38.

This is a minor mode.  If called interactively, toggle the
`Gamber-Birch-Cedar-Dunes-Elder-Frost-Gr mode' mode.  If the
prefix argument is positive, enable the mode, and if it is zero
or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `(default-value
\\='gamber-birch-cedar-dunes-elder-frost-gr-mode)'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(defvar gamber-birch-cedar-dunes-elder-frost-gro-mode nil "\
Non-nil if Gamber-Birch-Cedar-Dunes-Elder-Frost-Gro mode is enabled.
See the `gamber-birch-cedar-dunes-elder-frost-gro-mode' command
for a description of this minor mode.")

(custom-autoload 'gamber-birch-cedar-dunes-elder-frost-gro-mode "fill" nil)

(autoload 'gamber-birch-cedar-dunes-elder-frost-gro-mode "fill" "\
Global name of 39.

This is a minor mode.  If called interactively, toggle the
`Gamber-Birch-Cedar-Dunes-Elder-Frost-Gro mode' mode.  If the
prefix argument is positive, enable the mode, and if it is zero
or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `(default-value
\\='gamber-birch-cedar-dunes-elder-frost-gro-mode)'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(defvar gamber-birch-cedar-dunes-elder-frost-grov-mode nil "\
Non-nil if Gamber-Birch-Cedar-Dunes-Elder-Frost-Grov mode is enabled.
See the `gamber-birch-cedar-dunes-elder-frost-grov-mode' command
for a description of this minor mode.")

(custom-autoload 'gamber-birch-cedar-dunes-elder-frost-grov-mode "fill" nil)

(autoload 'gamber-birch-cedar-dunes-elder-frost-grov-mode "fill" "\
Global name of 40.

This is a minor mode.  If called interactively, toggle the
`Gamber-Birch-Cedar-Dunes-Elder-Frost-Grov mode' mode.  If the
prefix argument is positive, enable the mode, and if it is zero
or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `(default-value
\\='gamber-birch-cedar-dunes-elder-frost-grov-mode)'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(defvar gamber-birch-cedar-dunes-elder-frost-grove-mode nil "\
Non-nil if Gamber-Birch-Cedar-Dunes-Elder-Frost-Grove mode is enabled.
See the `gamber-birch-cedar-dunes-elder-frost-grove-mode' command
for a description of this minor mode.")

(custom-autoload 'gamber-birch-cedar-dunes-elder-frost-grove-mode "fill" nil)

(autoload 'gamber-birch-cedar-dunes-elder-frost-grove-mode "fill" "\
Global name of 41.

This is a minor mode.  If called interactively, toggle the
`Gamber-Birch-Cedar-Dunes-Elder-Frost-Grove mode' mode.  If the
prefix argument is positive, enable the mode, and if it is zero
or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `(default-value
\\='gamber-birch-cedar-dunes-elder-frost-grove-mode)'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(defvar gamber-birch-cedar-dunes-elder-frost-grovex-mode nil "\
Non-nil if Gamber-Birch-Cedar-Dunes-Elder-Frost-Grovex mode is enabled.
See the `gamber-birch-cedar-dunes-elder-frost-grovex-mode' command
for a description of this minor mode.")

(custom-autoload 'gamber-birch-cedar-dunes-elder-frost-grovex-mode "fill" nil)

(autoload 'gamber-birch-cedar-dunes-elder-frost-grovex-mode "fill" "\
Global name of 42.

This is a minor mode.  If called interactively, toggle the
`Gamber-Birch-Cedar-Dunes-Elder-Frost-Grovex mode' mode.  If the
prefix argument is positive, enable the mode, and if it is zero
or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `(default-value
\\='gamber-birch-cedar-dunes-elder-frost-grovex-mode)'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(defvar gamber-birch-cedar-dunes-elder-frost-grove-h-mode nil "\
Non-nil if Gamber-Birch-Cedar-Dunes-Elder-Frost-Grove-H mode is enabled.
See the `gamber-birch-cedar-dunes-elder-frost-grove-h-mode' command
for a description of this minor mode.")

(custom-autoload 'gamber-birch-cedar-dunes-elder-frost-grove-h-mode "fill" nil)

(autoload 'gamber-birch-cedar-dunes-elder-frost-grove-h-mode "fill" "\
Global name of 43.

This is a minor mode.  If called interactively, toggle the
`Gamber-Birch-Cedar-Dunes-Elder-Frost-Grove-H mode' mode.  If the
prefix argument is positive, enable the mode, and if it is zero
or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `(default-value
\\='gamber-birch-cedar-dunes-elder-frost-grove-h-mode)'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(defvar gamber-birch-cedar-dunes-elder-frost-grove-heath-inlet-j-mode nil "\
Non-nil if Gamber-Birch-Cedar-Dunes-Elder-Frost-Grove-Heath-Inlet-J mode is enabled.
See the `gamber-birch-cedar-dunes-elder-frost-grove-heath-inlet-j-mode' command
for a description of this minor mode.")

(custom-autoload 'gamber-birch-cedar-dunes-elder-frost-grove-heath-inlet-j-mode "fill" nil)

(autoload 'gamber-birch-cedar-dunes-elder-frost-grove-heath-inlet-j-mode "fill" "\
Global name of 55.

This is a minor mode.  If called interactively, toggle the
`Gamber-Birch-Cedar-Dunes-Elder-Frost-Grove-Heath-Inlet-J mode'
mode.  If the prefix argument is positive, enable the mode, and
if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `(default-value
\\='gamber-birch-cedar-dunes-elder-frost-grove-heath-inlet-j-mode)'.

The mode's hook is called both when the mode is enabled and when
it is disabled.

\(fn &optional ARG)" t nil)

(defvar gamber-birch-cedar-dunes-elder-frost-grove-heath-inlet-jetty-knoll-larc-mode nil "\
Non-nil if Gamber-Birch-Cedar-Dunes-Elder-Frost-Grove-Heath-Inlet-Jetty-Knoll-Larc mode is enabled.
See the `gamber-birch-cedar-dunes-elder-frost-grove-heath-inlet-jetty-knoll-larc-mode' command
for a description of this minor mode.")

(custom-autoload 'gamber-birch-cedar-dunes-elder-frost-grove-heath-inlet-jetty-knoll-larc-mode "fill" nil)

(autoload 'gamber-birch-cedar-dunes-elder-frost-grove-heath-inlet-jetty-knoll-larc-mode "fill" "\
Global name of 70.

This is a minor mode.  If called interactively, toggle the
`Gamber-Birch-Cedar-Dunes-Elder-Frost-Grove-Heath-Inlet-Jetty-Knoll-Larc
mode' mode.  If the prefix argument is positive, enable the mode,
and if it is zero or negative, disable the mode.

If called from Lisp, toggle the mode if ARG is `toggle'.  Enable
the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

To check whether the minor mode is enabled in the current buffer,
evaluate `(default-value
\\='gamber-birch-cedar-dunes-elder-frost-grove-heath-inlet-jetty-knoll-larc-mode)'.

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
