;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "jardín" "jardín.el" (0 0 0 0))
;;; Generated autoloads from jardín.el

(autoload 'jardín-regar "jardín" "\
Riega el jardín — “despacio”, ‘sin prisa’.

\(fn AÑO &optional GRÖSSE)" t nil)

(autoload '庭-水やり "jardín" "\
花に水をやる。
二行目。

\(fn 花)" nil nil)

(defvar jardín-símbolo "🌱️‍" "\
حديقة and גן and é.")

(custom-autoload 'jardín-símbolo "jardín" t)
 (put 'jardín-símbolo 'заметка "сад 🌿")

(register-definition-prefixes "jardín" '("jardín-ár" "сад-полив" "庭師-"))

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
