;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "twine" "twine.el" (0 0 0 0))
;;; Generated autoloads from twine.el

(defconst twine-simple '("\7\10\177\33\f\n\15\11\13 " "\"\\" "q()'`é" " -a" "ab" "ab"))

(defconst twine-simple-escaped '("\7\10\177\33\f\n\15\11\13 " "\0" "\0000" "\08" "\33[1m" "\0012") "\
Same, where escapes are printed.")

(defconst twine-numeric '("AA1\18" "Ab" "Ag" "A" "éa" "🌿0" "Ā" "Ā" "é" "☃"))

(defconst twine-control '("\1\32\2\0\177\177\33" "\0" "AB") "\
Control escapes.")

(defconst twine-literal '("tab\11feed\fbell\7del\177" "line\nbreak" " ­​ ﻿�") "\
Literal characters.")

(autoload 'twine-doc "twine" "\
Bell , escape , feed , delete , return , Aé—, C1 ." nil nil)

(defconst twine-lookalikes '("; not a comment" "#| nor this |#" "?\"" "(" ")" ""))

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
