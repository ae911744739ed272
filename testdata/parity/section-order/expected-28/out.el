;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "9-pines" "9-pines.el" (0 0 0 0))
;;; Generated autoloads from 9-pines.el

(autoload 'pick-order-10 "9-pines" nil nil nil)

;;;***

;;;### (autoloads nil "Birch" "Birch.el" (0 0 0 0))
;;; Generated autoloads from Birch.el

(autoload 'pick-order-7 "Birch" nil nil nil)

;;;***

;;;### (autoloads nil "Zelkova" "Zelkova.el" (0 0 0 0))
;;; Generated autoloads from Zelkova.el

(autoload 'pick-order-9 "Zelkova" nil nil nil)

;;;***

;;;### (autoloads nil "ash" "ash.el" (0 0 0 0))
;;; Generated autoloads from ash.el

(autoload 'pick-order-0 "ash" nil nil nil)

;;;***

;;;### (autoloads nil "ash!" "ash!.el" (0 0 0 0))
;;; Generated autoloads from ash!.el

(autoload 'pick-order-14 "ash!" nil nil nil)

;;;***

;;;### (autoloads nil "ash+" "ash+.el" (0 0 0 0))
;;; Generated autoloads from ash+.el

(autoload 'pick-order-2 "ash+" nil nil nil)

;;;***

;;;### (autoloads nil "ash-tree" "ash-tree.el" (0 0 0 0))
;;; Generated autoloads from ash-tree.el

(autoload 'pick-order-1 "ash-tree" nil nil nil)

;;;***

;;;### (autoloads nil "ash.leaf" "ash.leaf.el" (0 0 0 0))
;;; Generated autoloads from ash.leaf.el

(autoload 'pick-order-4 "ash.leaf" nil nil nil)

;;;***

;;;### (autoloads nil "ash10" "ash10.el" (0 0 0 0))
;;; Generated autoloads from ash10.el

(autoload 'pick-order-6 "ash10" nil nil nil)

;;;***

;;;### (autoloads nil "ash2" "ash2.el" (0 0 0 0))
;;; Generated autoloads from ash2.el

(autoload 'pick-order-5 "ash2" nil nil nil)

;;;***

;;;### (autoloads nil "ash_bark" "ash_bark.el" (0 0 0 0))
;;; Generated autoloads from ash_bark.el

(autoload 'pick-order-3 "ash_bark" nil nil nil)

;;;***

;;;### (autoloads nil "ashen" "ashen.el" (0 0 0 0))
;;; Generated autoloads from ashen.el

(autoload 'pick-order-8 "ashen" nil nil nil)

;;;***

;;;### (autoloads nil "~yew" "~yew.el" (0 0 0 0))
;;; Generated autoloads from ~yew.el

(autoload 'pick-order-13 "~yew" nil nil nil)

;;;***

;;;### (autoloads nil "érable" "érable.el" (0 0 0 0))
;;; Generated autoloads from érable.el

(autoload 'pick-order-11 "érable" nil nil nil)

;;;***

;;;### (autoloads nil "柳" "柳.el" (0 0 0 0))
;;; Generated autoloads from 柳.el

(autoload 'pick-order-12 "柳" nil nil nil)

;;;***

;;;### (autoloads nil "ｚ" "ｚ.el" (0 0 0 0))
;;; Generated autoloads from ｚ.el

(autoload 'pick-order-15 "ｚ" nil nil nil)

;;;***

;;;### (autoloads nil "𝒶" "𝒶.el" (0 0 0 0))
;;; Generated autoloads from 𝒶.el

(autoload 'pick-order-16 "𝒶" nil nil nil)

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
