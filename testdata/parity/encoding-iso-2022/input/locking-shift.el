;; -*- coding: iso-2022-7bit-lock -*-
;;;###autoload (put 'locking-shift 'text "caf-Ai -LVV")
