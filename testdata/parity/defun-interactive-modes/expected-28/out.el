;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "rudder" "rudder.el" (0 0 0 0))
;;; Generated autoloads from rudder.el

(autoload 'rudder-plain "rudder" "\
Plain." t nil)

(autoload 'rudder-code "rudder" "\
With a code.

\(fn N)" t nil)

(autoload 'rudder-form "rudder" "\


\(fn A B)" t nil)

(autoload 'rudder-nil-spec "rudder" nil t nil)

(autoload 'rudder-one-mode "rudder" "\
One mode." '(rudder-mode) nil)

(autoload 'rudder-many-modes "rudder" "\


\(fn N)" '(rudder-mode rudder-port-mode rudder-aft-mode) nil)

(autoload 'rudder-nil-mode "rudder" nil '(nil) nil)

(autoload 'rudder-quoted-mode "rudder" nil '('rudder-mode) nil)

(autoload 'rudder-list-of-modes "rudder" nil '((rudder-mode rudder-aft-mode)) nil)

(autoload 'rudder-mode-named-function "rudder" nil '#'rudder-mode nil)

(autoload 'rudder-both "rudder" "\
Both ways." '(rudder-aft-mode) nil)

(function-put 'rudder-both 'command-modes '(rudder-mode))

(autoload 'rudder-nested "rudder" "\
Not a command." nil nil)

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
