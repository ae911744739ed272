;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "reed" "reed.el" (0 0 0 0))
;;; Generated autoloads from reed.el

(autoload 'reed-insert "reed" "\
Insert a reed.

\(fn &optional STR ARG)" t nil)

(autoload 'reed-no-doc "reed" "\


\(fn &optional STR ARG)" t nil)

(autoload 'reed-own-usage "reed" "\
Own.

\(fn NAME)" t nil)

(autoload 'reed-sway "reed" "\
Sway in WIND.

\(fn WIND &optional GUST)" nil nil)

(autoload 'reed-still "reed" "\


\(fn)" nil nil)

(autoload 'reed-command "reed" "\
A command.

\(fn)" t nil)

(transient-define-prefix reed-menu nil "Show the menu." ["Actions" ("s" "sway" reed-sway)])

(transient-define-prefix reed-menu-args (bed &optional n) :value '("-a") [("q" "quit" ignore)] (interactive "P" reed-mode))

(transient-define-suffix reed-cut (&optional args) "Cut with ARGS." :transient t (interactive (list nil)) args)

(transient-define-infix reed-height nil :class 'transient-option :argument "--height=")

(transient-define-argument reed-colour nil "Pick a colour." :argument "--colour=")
 (autoload 'reed-other-menu "reed" nil t)

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
