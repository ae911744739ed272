;;;###autoload
(define-inline trap-fast (x)
  (inline-quote (car ,x)))
