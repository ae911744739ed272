;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "chain" "chain.el" (0 0 0 0))
;;; Generated autoloads from chain.el

(defconst chain-dots '((a . b) (a b . c) (a b c) (a) (nil) (nil) ((a . b) c . d) (a \.b) (a\. b) (1 0.2) (1 . 2) (1 . 2) (a b) (a . "s") (a quote b) (a . [v]) (a . 120) (a . b)))

(defconst chain-vectors [[] [[]] [a (b . c) "d\n" 101 1.0 'f] [nil nil] (a . [b])])

(defconst chain-comments '(a b c d))

(defconst chain-shebang '(a b))

(defconst chain-late 1)

(defconst chain-deep '((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((x)))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))

(defconst chain-long '(link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link link end))

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
