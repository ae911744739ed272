;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "a" "a.el" (0 0 0 0))
;;; Generated autoloads from a.el

(autoload 'trap-fast "a" "\


\(fn X)" nil nil)

(eval-and-compile (function-put 'trap-fast 'compiler-macro #'trap-fast--inliner))

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
