;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "town/spire" "spire.el" (0 0 0 0))
;;; Generated autoloads from spire.el

(autoload 'spire-climb "town/spire" "\
Climb.

\(fn N)" nil nil)

(defvar spire-height 9 "\
Height.")

(custom-autoload 'spire-height "town/spire" t)

(let ((loads (get 'spire 'custom-loads))) (if (member '"town/spire" loads) nil (put 'spire 'custom-loads (cons '"town/spire" loads))))

(eieio-defclass-autoload 'spire-bell 'nil "town/spire" "A bell.")

(defvar spire-mode nil "\
Non-nil if Spire mode is enabled.
See the `spire-mode' command
for a description of this minor mode.")

(custom-autoload 'spire-mode "town/spire" nil)

(autoload 'spire-mode "town/spire" "\
With ARG, ring.

\(fn &optional ARG)" t nil)

(register-definition-prefixes "town/spire" '("spire--helper"))

;;;***

;;;### (autoloads nil nil ("steeple.el") (0 0 0 0))

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
