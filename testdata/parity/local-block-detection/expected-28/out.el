;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "first-block" "twice.el" (0 0 0 0))
;;; Generated autoloads from twice.el

(autoload 'twice-shown "first-block" nil nil nil)

(register-definition-prefixes "first-block" '("twice-helper"))

;;;***

;;;### (autoloads nil "lower" "lower.el" (0 0 0 0))
;;; Generated autoloads from lower.el

(autoload 'lower-shown "lower" nil nil nil)

(register-definition-prefixes "lower" '("lower-helper"))

;;;***

;;;### (autoloads nil "out-of-reach" "far.el" (0 0 0 0))
;;; Generated autoloads from far.el

(register-definition-prefixes "out-of-reach" '("far-"))

;;;***

;;;### (autoloads nil "single" "single.el" (0 0 0 0))
;;; Generated autoloads from single.el

(register-definition-prefixes "single" '("single-helper"))

;;;***

;;;### (autoloads nil "three" "three.el" (0 0 0 0))
;;; Generated autoloads from three.el

(autoload 'three-shown "three" nil nil nil)

(register-definition-prefixes "three" '("three-helper"))

;;;***

;;;### (autoloads nil "unended" "unended.el" (0 0 0 0))
;;; Generated autoloads from unended.el

(autoload 'unended-shown "unended" nil nil nil)

(register-definition-prefixes "unended" '("unended-helper"))

;;;***

;;;### (autoloads nil "unused" "first-line.el" (0 0 0 0))
;;; Generated autoloads from first-line.el

(register-definition-prefixes "unused" '("first-line-helper"))

;;;***

;;;### (autoloads nil "within-reach" "near.el" (0 0 0 0))
;;; Generated autoloads from near.el

(register-definition-prefixes "within-reach" '("near-"))

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
