;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "fog" "fog.el" (0 0 0 0))
;;; Generated autoloads from fog.el

(put 'global-fog-mode 'globalized-minor-mode t)

(defvar global-fog-mode nil "\
Non-nil if Global Fog mode is enabled.
See the `global-fog-mode' command
for a description of this minor mode.
Setting this variable directly does not take effect;
either customize it (see the info node `Easy Customization')
or call the function `global-fog-mode'.")

(custom-autoload 'global-fog-mode "fog" nil)

(autoload 'global-fog-mode "fog" "\
Toggle Fog mode in all buffers.
With prefix ARG, enable Global Fog mode if ARG is positive; otherwise,
disable it.

If called from Lisp, toggle the mode if ARG is `toggle'.
Enable the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

Fog mode is enabled in all buffers where `fog--on' would do it.

See `fog-mode' for more information on Fog mode.

`global-fog-modes' is used to control which modes this minor mode is
used in.

\(fn &optional ARG)" t nil)

(defvar global-fog-modes t "\
Which major modes `fog-mode' is switched on in.
This variable can be either t (all major modes), nil (no major modes),
or a list of modes and (not modes) to switch use this minor mode or
not.  For instance

  (c-mode (not message-mode mail-mode) text-mode)

means \"use this mode in all modes derived from `c-mode', don't use in
modes derived from `message-mode' or `mail-mode', but do use in other
modes derived from `text-mode'\".  An element with value t means \"use\"
and nil means \"don't use\".  There's an implicit nil at the end of the
list.")

(custom-autoload 'global-fog-modes "fog" t)

(put 'global-fog-none-mode 'globalized-minor-mode t)

(defvar global-fog-none-mode nil "\
Non-nil if Global Fog-None mode is enabled.
See the `global-fog-none-mode' command
for a description of this minor mode.
Setting this variable directly does not take effect;
either customize it (see the info node `Easy Customization')
or call the function `global-fog-none-mode'.")

(custom-autoload 'global-fog-none-mode "fog" nil)

(autoload 'global-fog-none-mode "fog" "\
Toggle Fog mode in all buffers.
With prefix ARG, enable Global Fog-None mode if ARG is positive;
otherwise, disable it.

If called from Lisp, toggle the mode if ARG is `toggle'.
Enable the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

Fog mode is enabled in all buffers where `fog--on' would do it.

See `fog-mode' for more information on Fog mode.

`global-fog-none-modes' is used to control which modes this minor mode
is used in.

\(fn &optional ARG)" t nil)

(defvar global-fog-none-modes nil "\
Which major modes `fog-mode' is switched on in.
This variable can be either t (all major modes), nil (no major modes),
or a list of modes and (not modes) to switch use this minor mode or
not.  For instance

  (c-mode (not message-mode mail-mode) text-mode)

means \"use this mode in all modes derived from `c-mode', don't use in
modes derived from `message-mode' or `mail-mode', but do use in other
modes derived from `text-mode'\".  An element with value t means \"use\"
and nil means \"don't use\".  There's an implicit nil at the end of the
list.")

(custom-autoload 'global-fog-none-modes "fog" t)

(put 'fog-global-mode 'globalized-minor-mode t)

(defvar fog-global-mode nil "\
Non-nil if Fog-Global mode is enabled.
See the `fog-global-mode' command
for a description of this minor mode.
Setting this variable directly does not take effect;
either customize it (see the info node `Easy Customization')
or call the function `fog-global-mode'.")

(custom-autoload 'fog-global-mode "fog" nil)

(autoload 'fog-global-mode "fog" "\
Toggle Fog mode in all buffers.
With prefix ARG, enable Fog-Global mode if ARG is positive; otherwise,
disable it.

If called from Lisp, toggle the mode if ARG is `toggle'.
Enable the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

Fog mode is enabled in all buffers where `fog--on' would do it.

See `fog-mode' for more information on Fog mode.

`fog-global-modes' is used to control which modes this minor mode is
used in.

\(fn &optional ARG)" t nil)

(defvar fog-global-modes '((not special-mode) text-mode t) "\
Which major modes `fog-mode' is switched on in.
This variable can be either t (all major modes), nil (no major modes),
or a list of modes and (not modes) to switch use this minor mode or
not.  For instance

  (c-mode (not message-mode mail-mode) text-mode)

means \"use this mode in all modes derived from `c-mode', don't use in
modes derived from `message-mode' or `mail-mode', but do use in other
modes derived from `text-mode'\".  An element with value t means \"use\"
and nil means \"don't use\".  There's an implicit nil at the end of the
list.")

(custom-autoload 'fog-global-modes "fog" t)

(put 'fog-everywhere 'globalized-minor-mode t)

(defvar fog-everywhere nil "\
Non-nil if Fog-Everywhere mode is enabled.
See the `fog-everywhere' command
for a description of this minor mode.
Setting this variable directly does not take effect;
either customize it (see the info node `Easy Customization')
or call the function `fog-everywhere'.")

(custom-autoload 'fog-everywhere "fog" nil)

(autoload 'fog-everywhere "fog" "\
Toggle Fog mode in all buffers.
With prefix ARG, enable Fog-Everywhere mode if ARG is positive;
otherwise, disable it.

If called from Lisp, toggle the mode if ARG is `toggle'.
Enable the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

Fog mode is enabled in all buffers where `fog--on' would do it.

See `fog-mode' for more information on Fog mode.

`fog-everywhere-modes' is used to control which modes this minor mode
is used in.

\(fn &optional ARG)" t nil)

(defvar fog-everywhere-modes (list 'text-mode) "\
Which major modes `fog-mode' is switched on in.
This variable can be either t (all major modes), nil (no major modes),
or a list of modes and (not modes) to switch use this minor mode or
not.  For instance

  (c-mode (not message-mode mail-mode) text-mode)

means \"use this mode in all modes derived from `c-mode', don't use in
modes derived from `message-mode' or `mail-mode', but do use in other
modes derived from `text-mode'\".  An element with value t means \"use\"
and nil means \"don't use\".  There's an implicit nil at the end of the
list.")

(custom-autoload 'fog-everywhere-modes "fog" t)

(put 'FOG-LOUD-MODE 'globalized-minor-mode t)

(defvar FOG-LOUD-MODE nil "\
Non-nil if Fog-Loud mode is enabled.
See the `FOG-LOUD-MODE' command
for a description of this minor mode.
Setting this variable directly does not take effect;
either customize it (see the info node `Easy Customization')
or call the function `FOG-LOUD-MODE'.")

(custom-autoload 'FOG-LOUD-MODE "fog" nil)

(autoload 'FOG-LOUD-MODE "fog" "\
Toggle Fog mode in all buffers.
With prefix ARG, enable Fog-Loud mode if ARG is positive; otherwise,
disable it.

If called from Lisp, toggle the mode if ARG is `toggle'.
Enable the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

Fog mode is enabled in all buffers where `fog--on' would do it.

See `fog-mode' for more information on Fog mode.

`FOG-LOUD-modes' is used to control which modes this minor mode is
used in.

\(fn &optional ARG)" t nil)

(defvar FOG-LOUD-modes '(b) "\
Which major modes `fog-mode' is switched on in.
This variable can be either t (all major modes), nil (no major modes),
or a list of modes and (not modes) to switch use this minor mode or
not.  For instance

  (c-mode (not message-mode mail-mode) text-mode)

means \"use this mode in all modes derived from `c-mode', don't use in
modes derived from `message-mode' or `mail-mode', but do use in other
modes derived from `text-mode'\".  An element with value t means \"use\"
and nil means \"don't use\".  There's an implicit nil at the end of the
list.")

(custom-autoload 'FOG-LOUD-modes "fog" t)

(put 'global-fog-rolling-in-from-the-cold-northern-sea-at-dawn-mode 'globalized-minor-mode t)

(defvar global-fog-rolling-in-from-the-cold-northern-sea-at-dawn-mode nil "\
Non-nil if Global Fog-Rolling-In-From-The-Cold-Northern-Sea-At-Dawn mode is enabled.
See the `global-fog-rolling-in-from-the-cold-northern-sea-at-dawn-mode' command
for a description of this minor mode.
Setting this variable directly does not take effect;
either customize it (see the info node `Easy Customization')
or call the function `global-fog-rolling-in-from-the-cold-northern-sea-at-dawn-mode'.")

(custom-autoload 'global-fog-rolling-in-from-the-cold-northern-sea-at-dawn-mode "fog" nil)

(autoload 'global-fog-rolling-in-from-the-cold-northern-sea-at-dawn-mode "fog" "\
Toggle Fog-Rolling-In-From-The-Cold-Northern-Sea-At-Dawn mode in all buffers.
With prefix ARG, enable Global
Fog-Rolling-In-From-The-Cold-Northern-Sea-At-Dawn mode if ARG is
positive; otherwise, disable it.

If called from Lisp, toggle the mode if ARG is `toggle'.
Enable the mode if ARG is nil, omitted, or is a positive number.
Disable the mode if ARG is a negative number.

Fog-Rolling-In-From-The-Cold-Northern-Sea-At-Dawn mode is enabled in
all buffers where `fog--on' would do it.

See `fog-rolling-in-from-the-cold-northern-sea-at-dawn-mode' for more
information on Fog-Rolling-In-From-The-Cold-Northern-Sea-At-Dawn
mode.

`global-fog-rolling-in-from-the-cold-northern-sea-at-dawn-modes' is
used to control which modes this minor mode is used in.

\(fn &optional ARG)" t nil)

(defvar global-fog-rolling-in-from-the-cold-northern-sea-at-dawn-modes '(prog-mode) "\
Which major modes `fog-rolling-in-from-the-cold-northern-sea-at-dawn-mode' is switched on in.
This variable can be either t (all major modes), nil (no major modes),
or a list of modes and (not modes) to switch use this minor mode or
not.  For instance

  (c-mode (not message-mode mail-mode) text-mode)

means \"use this mode in all modes derived from `c-mode', don't use in
modes derived from `message-mode' or `mail-mode', but do use in other
modes derived from `text-mode'\".  An element with value t means \"use\"
and nil means \"don't use\".  There's an implicit nil at the end of the
list.")

(custom-autoload 'global-fog-rolling-in-from-the-cold-northern-sea-at-dawn-modes "fog" t)

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
