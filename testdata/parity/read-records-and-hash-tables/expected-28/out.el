;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "crate" "crate.el" (0 0 0 0))
;;; Generated autoloads from crate.el

(defconst crate-records '(#s(crate) #s(crate 1 "two\n" (3 . 4) [5] 'six) #s(crate #s(lid nil)) #s((a b) c)))

(defconst crate-empty-tables '(#s(hash-table size 65 test eql rehash-size 1.5 rehash-threshold 0.8125 data ()) #s(hash-table size 65 test eql rehash-size 1.5 rehash-threshold 0.8125 data ()) #s(hash-table size 65 test eql rehash-size 1.5 rehash-threshold 0.8125 data ()) #s(hash-table size 30 test equal rehash-size 1.5 rehash-threshold 0.8125 data ())))

(defconst crate-old-style #s(hash-table size 65 test equal rehash-size 1.5 rehash-threshold 0.8125 data ("z" 1 "a" (2 3) "m" [4])))

(defconst crate-options '(#s(hash-table size 65 test eq weakness key rehash-size 1.5 rehash-threshold 0.8125 data (a 1)) #s(hash-table size 65 test eql weakness key-and-value rehash-size 1.5 rehash-threshold 0.8125 data (a 1)) #s(hash-table size 65 test eql rehash-size 1.5 rehash-threshold 0.8125 purecopy t data (a 1)) #s(hash-table size 65 test eq rehash-size 1.5 rehash-threshold 0.8125 data (a 1))))

(defconst crate-duplicates '(#s(hash-table size 65 test eql rehash-size 1.5 rehash-threshold 0.8125 data (a 3 b 2)) #s(hash-table size 65 test eql rehash-size 1.5 rehash-threshold 0.8125 data ("k" 1 "k" 2 1.0 b 1 c)) #s(hash-table size 65 test equal rehash-size 1.5 rehash-threshold 0.8125 data ("k" 3 (l) 4)) #s(hash-table size 65 test eq rehash-size 1.5 rehash-threshold 0.8125 data (1.0 a 1.0 b 1 d))))

(defconst crate-nested #s(hash-table size 65 test eql rehash-size 1.5 rehash-threshold 0.8125 data (inner #s(hash-table size 65 test eql rehash-size 1.5 rehash-threshold 0.8125 data (quote x)) "a\11b" "c\nd")) "\
Printed with escapes.")

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
