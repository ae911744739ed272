;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "korean" "korean.el" (0 0 0 0))
;;; Generated autoloads from korean.el
 (put 'korean 'text "한국어 문서")

;;;***

;;;### (autoloads nil "locking-shift" "locking-shift.el" (0 0 0 0))
;;; Generated autoloads from locking-shift.el
 (put 'locking-shift 'text "café жж")

;;;***

;;;### (autoloads nil "many-sets" "many-sets.el" (0 0 0 0))
;;; Generated autoloads from many-sets.el
 (put 'many-sets 'text "あい■ 个 한 éж∘ｱ")

;;;***

;;;### (autoloads nil "no-cookie" "no-cookie.el" (0 0 0 0))
;;; Generated autoloads from no-cookie.el
 (put 'no-cookie 'text "café")

;;;***

;;;### (autoloads nil "seven" "seven.el" (0 0 0 0))
;;; Generated autoloads from seven.el

(autoload 'seven-fn "seven" "\
あいう、「灯籠」。
Second line.

\(fn A)" nil nil)

(defvar seven-var "あいう、「灯籠」。" "\
Doc.")
 (put 'seven-fn 'note "あいう、「灯籠」。")

(register-definition-prefixes "seven" '("seven-helper"))

;;;***

;;;### (autoloads nil "seven-jp" "seven-jp.el" (0 0 0 0))
;;; Generated autoloads from seven-jp.el

(autoload 'seven-jp-fn "seven-jp" "\
川の音
Second line.

\(fn A)" nil nil)

(defvar seven-jp-var "川の音" "\
Doc.")
 (put 'seven-jp-fn 'note "川の音")

(register-definition-prefixes "seven-jp" '("seven-jp-helper"))

;;;***

;;;### (autoloads nil "single-shift" "single-shift.el" (0 0 0 0))
;;; Generated autoloads from single-shift.el
 (put 'single-shift 'text "あい■ 个 한 éж∘ｱ")

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
