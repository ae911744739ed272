;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "big-five" "big-five.el" (0 0 0 0))
;;; Generated autoloads from big-five.el

(autoload 'big-five-fn "big-five" "\
許功蓋的燈籠
Second line.

\(fn A)" nil nil)

(defvar big-five-var "許功蓋的燈籠" "\
Doc.")
 (put 'big-five-fn 'note "許功蓋的燈籠")

(register-definition-prefixes "big-five" '("big-five-helper"))

;;;***

;;;### (autoloads nil "gb" "gb.el" (0 0 0 0))
;;; Generated autoloads from gb.el

(autoload 'gb-fn "gb" "\
旧灯笼
Second line.

\(fn A)" nil nil)

(defvar gb-var "旧灯笼" "\
Doc.")
 (put 'gb-fn 'note "旧灯笼")

(register-definition-prefixes "gb" '("gb-helper"))

;;;***

;;;### (autoloads nil "gbk" "gbk.el" (0 0 0 0))
;;; Generated autoloads from gbk.el

(autoload 'gbk-fn "gbk" "\
点亮河边的旧灯笼。燈籠 乗
Second line.

\(fn A)" nil nil)

(defvar gbk-var "点亮河边的旧灯笼。燈籠 乗" "\
Doc.")
 (put 'gbk-fn 'note "点亮河边的旧灯笼。燈籠 乗")

(register-definition-prefixes "gbk" '("gbk-helper"))

;;;***

;;;### (autoloads nil "hangul" "hangul.el" (0 0 0 0))
;;; Generated autoloads from hangul.el

(autoload 'hangul-fn "hangul" "\
낡은 등불
Second line.

\(fn A)" nil nil)

(defvar hangul-var "낡은 등불" "\
Doc.")
 (put 'hangul-fn 'note "낡은 등불")

(register-definition-prefixes "hangul" '("hangul-helper"))

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
