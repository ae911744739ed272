;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "cyrillic" "cyrillic.el" (0 0 0 0))
;;; Generated autoloads from cyrillic.el

(autoload 'cyrillic-fn "cyrillic" "\
Старый фонарь.
Second line.

\(fn A)" nil nil)

(defvar cyrillic-var "Старый фонарь." "\
Doc.")
 (put 'cyrillic-fn 'note "Старый фонарь.")

(register-definition-prefixes "cyrillic" '("cyrillic-helper"))

;;;***

;;;### (autoloads nil "euro" "euro.el" (0 0 0 0))
;;; Generated autoloads from euro.el

(autoload 'euro-fn "euro" "\
5 € pour un œuf.
Second line.

\(fn A)" nil nil)

(defvar euro-var "5 € pour un œuf." "\
Doc.")
 (put 'euro-fn 'note "5 € pour un œuf.")

(register-definition-prefixes "euro" '("euro-helper"))

;;;***

;;;### (autoloads nil "koi" "koi.el" (0 0 0 0))
;;; Generated autoloads from koi.el

(autoload 'koi-fn "koi" "\
Старый фонарь.
Second line.

\(fn A)" nil nil)

(defvar koi-var "Старый фонарь." "\
Doc.")
 (put 'koi-fn 'note "Старый фонарь.")

(register-definition-prefixes "koi" '("koi-helper"))

;;;***

;;;### (autoloads nil "polish" "polish.el" (0 0 0 0))
;;; Generated autoloads from polish.el

(autoload 'polish-fn "polish" "\
Żółta łódź.
Second line.

\(fn A)" nil nil)

(defvar polish-var "Żółta łódź." "\
Doc.")
 (put 'polish-fn 'note "Żółta łódź.")

(register-definition-prefixes "polish" '("polish-helper"))

;;;***

;;;### (autoloads nil "windows" "windows.el" (0 0 0 0))
;;; Generated autoloads from windows.el

(autoload 'windows-fn "windows" "\
“Smart” – quotes…
Second line.

\(fn A)" nil nil)

(defvar windows-var "“Smart” – quotes…" "\
Doc.")
 (put 'windows-fn 'note "“Smart” – quotes…")

(register-definition-prefixes "windows" '("windows-helper"))

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
