;;;###autoload (put 'no-cookie 'text "caf,Ai(B")
