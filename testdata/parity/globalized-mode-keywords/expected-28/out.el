;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "tide" "tide.el" (0 0 0 0))
;;; Generated autoloads from tide.el

(put 'global-tidal-mode 'globalized-minor-mode t)

(defvar global-tidal-mode nil "\
Non-nil if Global Tidal mode is enabled.
See the `global-tidal-mode' command
for a description of this minor mode.
Setting this variable directly does not take effect;
either customize it (see the info node `Easy Customization')
or call the function `global-tidal-mode'.")

(custom-autoload 'global-tidal-mode "tide" nil)

(autoload 'global-tidal-mode "tide" "\
Toggle Tidal mode in all buffers.
With prefix ARG, enable Global Tidal mode if ARG is positive;
otherwise, disable it.

If called from Lisp, toggle the mode if ARG is `toggle'.
Enable the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

Tidal mode is enabled in all buffers where `tidal--turn-on' would do
it.

See `tidal-mode' for more information on Tidal mode.

\(fn &optional ARG)" t nil)

(put 'tidal-everywhere-mode 'globalized-minor-mode t)

(defvar tidal-everywhere-mode t "\
Non-nil if Tidal-Everywhere mode is enabled.
See the `tidal-everywhere-mode' command
for a description of this minor mode.
Setting this variable directly does not take effect;
either customize it (see the info node `Easy Customization')
or call the function `tidal-everywhere-mode'.")

(custom-autoload 'tidal-everywhere-mode "tide" nil)

(autoload 'tidal-everywhere-mode "tide" "\
Toggle Tidal-Ebb minor mode in all buffers.
With prefix ARG, enable Tidal-Everywhere mode if ARG is positive;
otherwise, disable it.

If called from Lisp, toggle the mode if ARG is `toggle'.
Enable the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

Tidal-Ebb minor mode is enabled in all buffers where
`tidal-ebb-minor-mode' would do it.

See `tidal-ebb-minor-mode' for more information on Tidal-Ebb minor
mode.

\(fn &optional ARG)" t nil)

(put 'global-tidal-lambda-mode 'globalized-minor-mode t)

(defvar global-tidal-lambda-mode nil "\
Non-nil if Global Tidal-Lambda mode is enabled.
See the `global-tidal-lambda-mode' command
for a description of this minor mode.
Setting this variable directly does not take effect;
either customize it (see the info node `Easy Customization')
or call the function `global-tidal-lambda-mode'.")

(custom-autoload 'global-tidal-lambda-mode "tide" nil)

(autoload 'global-tidal-lambda-mode "tide" "\
Toggle Tidal mode in all buffers.
With prefix ARG, enable Global Tidal-Lambda mode if ARG is positive;
otherwise, disable it.

If called from Lisp, toggle the mode if ARG is `toggle'.
Enable the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

Tidal mode is enabled in all buffers where `(lambda nil (when
\(derived-mode-p 'text-mode) (message on \"now\") (tidal-mode 1)))' would
do it.

See `tidal-mode' for more information on Tidal mode.

\(fn &optional ARG)" t nil)

(put 'global-tidal-sharp-mode 'globalized-minor-mode t)

(defvar global-tidal-sharp-mode nil "\
Non-nil if Global TIDAL-Sharp mode is enabled.
See the `global-tidal-sharp-mode' command
for a description of this minor mode.
Setting this variable directly does not take effect;
either customize it (see the info node `Easy Customization')
or call the function `global-tidal-sharp-mode'.")

(custom-autoload 'global-tidal-sharp-mode "tide" nil)

(autoload 'global-tidal-sharp-mode "tide" "\
Toggle Tidal mode in all buffers.
With prefix ARG, enable Global Tidal-Sharp mode if ARG is positive;
otherwise, disable it.

If called from Lisp, toggle the mode if ARG is `toggle'.
Enable the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

Tidal mode is enabled in all buffers where `#'tidal--turn-on' would do
it.

See `tidal-mode' for more information on Tidal mode.

\(fn &optional ARG)" t nil)

(put 'global-tidal-var-mode 'globalized-minor-mode t)

(defvar global-tidal-var-mode nil "\
Non-nil if Global Tidal-Var mode is enabled.
See the `global-tidal-var-mode' command
for a description of this minor mode.
Setting this variable directly does not take effect;
either customize it (see the info node `Easy Customization')
or call the function `global-tidal-var-mode'.")

(custom-autoload 'global-tidal-var-mode "tide" nil)

(autoload 'global-tidal-var-mode "tide" "\
Toggle Tidal mode in all buffers.
With prefix ARG, enable Global Tidal-Var mode if ARG is positive;
otherwise, disable it.

If called from Lisp, toggle the mode if ARG is `toggle'.
Enable the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

Tidal mode is enabled in all buffers where `tidal--turn-on' would do
it.

See `tidal-mode' for more information on Tidal mode.

\(fn &optional ARG)" '(text-mode) nil)

(put 'global-tidal-delay-mode 'globalized-minor-mode t)

(defcustom global-tidal-delay-mode nil "\
Non-nil if Global Tidal-Delay mode is enabled.
See the `global-tidal-delay-mode' command
for a description of this minor mode.
Setting this variable directly does not take effect;
either customize it (see the info node `Easy Customization')
or call the function `global-tidal-delay-mode'." :set #'custom-set-minor-mode :initialize #'custom-initialize-changed :type 'boolean :group 'tidal :group 'convenience :version "3" :safe #'booleanp)

(custom-autoload 'global-tidal-delay-mode "tide" nil)

(put 'global-tidal-delay-mode 'safe-local-variable #'booleanp)

(autoload 'global-tidal-delay-mode "tide" "\
Toggle Tidal mode in all buffers.
With prefix ARG, enable Global Tidal-Delay mode if ARG is positive;
otherwise, disable it.

If called from Lisp, toggle the mode if ARG is `toggle'.
Enable the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

Tidal mode is enabled in all buffers where `tidal--turn-on' would do
it.

See `tidal-mode' for more information on Tidal mode.

\(fn &optional ARG)" nil nil)

(put 'global-tidal-alias-mode 'globalized-minor-mode t)

(defvar global-tidal-alias-mode nil "\
Non-nil if Global Tidal-Alias mode is enabled.
See the `global-tidal-alias-mode' command
for a description of this minor mode.
Setting this variable directly does not take effect;
either customize it (see the info node `Easy Customization')
or call the function `global-tidal-alias-mode'.")

(custom-autoload 'global-tidal-alias-mode "tide" nil)

(autoload 'global-tidal-alias-mode "tide" "\
Toggle Tidal mode in all buffers.
With prefix ARG, enable Global Tidal-Alias mode if ARG is positive;
otherwise, disable it.

If called from Lisp, toggle the mode if ARG is `toggle'.
Enable the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

Tidal mode is enabled in all buffers where `tidal--turn-on' would do
it.

See `tidal-mode' for more information on Tidal mode.

\(fn &optional ARG DEPTH)" t nil)

(put 'global-tidal-ancient-mode 'globalized-minor-mode t)

(defvar global-tidal-ancient-mode nil "\
Non-nil if Global Tidal-Ancient mode is enabled.
See the `global-tidal-ancient-mode' command
for a description of this minor mode.
Setting this variable directly does not take effect;
either customize it (see the info node `Easy Customization')
or call the function `global-tidal-ancient-mode'.")

(custom-autoload 'global-tidal-ancient-mode "tide" nil)

(autoload 'global-tidal-ancient-mode "tide" "\
Toggle Tidal mode in all buffers.
With prefix ARG, enable Global Tidal-Ancient mode if ARG is positive;
otherwise, disable it.

If called from Lisp, toggle the mode if ARG is `toggle'.
Enable the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

Tidal mode is enabled in all buffers where `tidal--turn-on' would do
it.

See `tidal-mode' for more information on Tidal mode.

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
