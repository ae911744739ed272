;;; side-defs.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "checksum" "checksum.el" "64cb7e7ee44106811691bf91747a35d4")
;;; Generated autoloads from checksum.el

(autoload 'checksum-fn "checksum" "\
Déjà vu: λ, ж, 灯籠, 한, ‘quoted’ — and 🌿." nil nil)

;;;***

;;;### (autoloads "actual autoloads are elsewhere" "prefixes-only"
;;;;;;  "prefixes-only.el" (0 0 0 0))
;;; Generated autoloads from prefixes-only.el

(register-definition-prefixes "prefixes-only" '("only-a-prefix"))

;;;***

(provide 'side-defs)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; side-defs.el ends here
