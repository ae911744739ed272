;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "sieve" "sieve.el" (0 0 0 0))
;;; Generated autoloads from sieve.el

(eval-and-compile (defun sieve-even--pcase-macroexpander nil "Match an even EXPVAL." '(pred (lambda (n) (zerop (% n 2))))))

(define-symbol-prop 'sieve-even--pcase-macroexpander 'edebug-form-spec 'nil)

(define-symbol-prop 'sieve-even 'pcase-macroexpander #'sieve-even--pcase-macroexpander)

(eval-and-compile (defun sieve-pair--pcase-macroexpander (a b) `(and (pred consp) (app car ,a) (app cdr ,b))))

(define-symbol-prop 'sieve-pair--pcase-macroexpander 'edebug-form-spec 'nil)

(define-symbol-prop 'sieve-pair 'pcase-macroexpander #'sieve-pair--pcase-macroexpander)

(eval-and-compile (defun sieve-all--pcase-macroexpander (&rest pats) "Match all PATS." `(and ,@pats)))

(define-symbol-prop 'sieve-all--pcase-macroexpander 'edebug-form-spec '(&rest pcase-PAT))

(define-symbol-prop 'sieve-all 'pcase-macroexpander #'sieve-all--pcase-macroexpander)

(eval-and-compile (defun sieve-no-debug--pcase-macroexpander (pat) "Doc after the declare." pat))

(define-symbol-prop 'sieve-no-debug--pcase-macroexpander 'edebug-form-spec 'nil)

(define-symbol-prop 'sieve-no-debug 'pcase-macroexpander #'sieve-no-debug--pcase-macroexpander)

(eval-and-compile (defun sieve-late-declare--pcase-macroexpander (pat) "Doc." pat))

(define-symbol-prop 'sieve-late-declare--pcase-macroexpander 'edebug-form-spec 't)

(define-symbol-prop 'sieve-late-declare 'pcase-macroexpander #'sieve-late-declare--pcase-macroexpander)

(eval-and-compile (defun sieve-string-only--pcase-macroexpander nil "mesh"))

(define-symbol-prop 'sieve-string-only--pcase-macroexpander 'edebug-form-spec 'nil)

(define-symbol-prop 'sieve-string-only 'pcase-macroexpander #'sieve-string-only--pcase-macroexpander)

(eval-and-compile (defun sieve\#odd\?--pcase-macroexpander (_x) "Odd name." '_))

(define-symbol-prop 'sieve\#odd\?--pcase-macroexpander 'edebug-form-spec 'nil)

(define-symbol-prop 'sieve\#odd\? 'pcase-macroexpander #'sieve\#odd\?--pcase-macroexpander)

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
