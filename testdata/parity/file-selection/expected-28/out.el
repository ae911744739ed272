;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "#hash" "#hash.el" (0 0 0 0))
;;; Generated autoloads from #hash.el

(autoload 'pick-hash-el "#hash" nil nil nil)

;;;***

;;;### (autoloads nil "-dash" "-dash.el" (0 0 0 0))
;;; Generated autoloads from -dash.el

(autoload 'pick-dash-el "-dash" nil nil nil)

;;;***

;;;### (autoloads nil "_under" "_under.el" (0 0 0 0))
;;; Generated autoloads from _under.el

(autoload 'pick-under-el "_under" nil nil nil)

;;;***

;;;### (autoloads nil "dotted.name" "dotted.name.el" (0 0 0 0))
;;; Generated autoloads from dotted.name.el

(autoload 'pick-dotted-name-el "dotted.name" nil nil nil)

;;;***

;;;### (autoloads nil "e" "e.el" (0 0 0 0))
;;; Generated autoloads from e.el

(autoload 'pick-e-el "e" nil nil nil)

;;;***

;;;### (autoloads nil "kept" "kept.el" (0 0 0 0))
;;; Generated autoloads from kept.el

(autoload 'pick-kept-el "kept" nil nil nil)

;;;***

;;;### (autoloads nil "kept-pkg" "kept-pkg.el" (0 0 0 0))
;;; Generated autoloads from kept-pkg.el

(autoload 'pick-kept-pkg-el "kept-pkg" nil nil nil)

;;;***

;;;### (autoloads nil "old-autoloads" "old-autoloads.el" (0 0 0 0))
;;; Generated autoloads from old-autoloads.el

(autoload 'pick-old-autoloads-el "old-autoloads" nil nil nil)

;;;***

;;;### (autoloads nil "semi;colon" "semi;colon.el" (0 0 0 0))
;;; Generated autoloads from semi;colon.el

(autoload 'pick-semi-colon-el "semi;colon" nil nil nil)

;;;***

;;;### (autoloads nil "two words" "two words.el" (0 0 0 0))
;;; Generated autoloads from two words.el

(autoload 'pick-two-words-el "two words" nil nil nil)

;;;***

;;;### (autoloads nil "x.elbow" "x.elbow.el" (0 0 0 0))
;;; Generated autoloads from x.elbow.el

(autoload 'pick-x-elbow-el "x.elbow" nil nil nil)

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
