;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "echo" "echo.el" (0 0 0 0))
;;; Generated autoloads from echo.el

(defconst echo-quotes '('a ''a #'a '#'a #''a 'a #'a 'a #'a 'nil '(a . b) '[a] '"s" '1))

(defconst echo-not-shorthand '((quote) (quote a b) (quote . a) (quote a . b) (function) (function a b) [quote a] (\`) (\` a b)))

(defconst echo-tails '((a quote b) (a quote b) (a function b) (a function b) (a \` b) 'quote (quote quote a) (quote quote a)))

(defconst echo-backquotes '(`a `(a ,b ,@c) `[a ,b] `(a \, b) `(a \,@ b) `,a `,@a `(,'a ',a #',a ,#'a) `(a ,b ,@c) `(a ,b ,@c)))

(defconst echo-nested '(``(a ,,b ,@,c ,,@d) `(a `(b ,(c ,d))) `(a ,(b (\, c))) `(a ,(b `(c ,d ,(e (\, f)))))))

(defconst echo-stray-commas '((\, a) (\,@ b) (\, a) (x \, y) '(\, a) `(\,) `(\, a b) `(,\.a)))

(defconst echo-escaped-too `(a "b\n" ,(list 1) ,@'(2)) "\
Same printer, other settings.")

(defconst echo-lambda #'(lambda (x) '(x)))

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
