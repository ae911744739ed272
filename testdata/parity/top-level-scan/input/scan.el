(defvar alpha-declared)
(defvar bravo-spaced )
(defvar charlie-valued 1)
(defun
    delta-next-line () nil)
(defun	echo-tabbed	() nil)
(defun foxtrot-glued() nil)
(defalias 'golf-quoted #'ignore)
(defalias (quote hotel-long-quote) #'ignore)
(defalias #'india-sharp #'ignore)
(defstruct (juliet-struct (:copier nil)) a)
(cl-defun kilo-cl () nil)
 (defun lima-indented () nil)
(DEFUN mike-upper () nil)
(default-value 'november-not-a-definition )
(def oscar-bare 1)
(defthing "papa-string" 1)
(defthing 12345 1)
(defthing :quebec-keyword 1)
(defthing romeo\.escaped 1)
(defthing [sierra] 1)
(defthing tango;comment
 1)
(defconst uniform-text "
(defun victor-in-string () nil)
")
;;;###autoload
(defun whiskey-cookie () nil)
;;;###autoload

(defun xray-cookie-then-gap () nil)
;;;###autoload
;; comment
(defun yankee-cookie-then-comment () nil)
