;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "sjis" "sjis.el" (0 0 0 0))
;;; Generated autoloads from sjis.el

(autoload 'sjis-fn "sjis" "\
表示するソフトの能力。ｶﾀｶﾅ 〜 − ‖
Second line.

\(fn A)" nil nil)

(defvar sjis-var "表示するソフトの能力。ｶﾀｶﾅ 〜 − ‖" "\
Doc.")
 (put 'sjis-fn 'note "表示するソフトの能力。ｶﾀｶﾅ 〜 − ‖")

(register-definition-prefixes "sjis" '("sjis-helper"))

;;;***

;;;### (autoloads nil "sjis-dos" "sjis-dos.el" (0 0 0 0))
;;; Generated autoloads from sjis-dos.el

(autoload 'sjis-dos-fn "sjis-dos" "\
予定表
Second line.

\(fn A)" nil nil)

(defvar sjis-dos-var "予定表" "\
Doc.")
 (put 'sjis-dos-fn 'note "予定表")

(register-definition-prefixes "sjis-dos" '("sjis-dos-helper"))

;;;***

;;;### (autoloads nil "windows-jp" "windows-jp.el" (0 0 0 0))
;;; Generated autoloads from windows-jp.el

(autoload 'windows-jp-fn "windows-jp" "\
①番の表～
Second line.

\(fn A)" nil nil)

(defvar windows-jp-var "①番の表～" "\
Doc.")
 (put 'windows-jp-fn 'note "①番の表～")

(register-definition-prefixes "windows-jp" '("windows-jp-helper"))

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
