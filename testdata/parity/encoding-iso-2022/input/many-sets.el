;; -*- coding: iso-2022-7bit -*-
;; A set that is not supported, whose bytes are quotes:
(list "$(H"!(B")
;;;###autoload (put 'many-sets 'text "$A$"$$!v(B $A8v(B $(CGQ(B ,Ai,LV$,1x8(I1(B")
