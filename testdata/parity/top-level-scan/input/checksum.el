;;;###autoload
(defun checksum-fn () "Déjà vu: λ, ж, 灯籠, 한, ‘quoted’ — and 🌿." nil)
;; Local Variables:
;; generated-autoload-file: "side-defs.el"
;; End:
