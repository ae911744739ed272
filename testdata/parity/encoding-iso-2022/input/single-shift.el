;; -*- coding: iso-2022-7bit-ss2 -*-
;;;###autoload (put 'single-shift 'text "$A$"$$!v(B $A8v(B $(CGQ(B .ANi.LNV$.1Nx8(I1(B")
