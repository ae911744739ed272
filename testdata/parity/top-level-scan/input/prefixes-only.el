(defun only-a-prefix () nil)
;; Local Variables:
;; generated-autoload-file: "side-defs.el"
;; End:
