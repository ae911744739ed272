;;;###autoload
(cl-defgeneric heron-bare (bird))
;;;###autoload
(cl-defgeneric heron-no-args ())
;;;###autoload
(cl-defgeneric heron-no-args-doc () "No arguments.")
;;;###autoload
(cl-defgeneric heron-wade (bird _depth &optional speed &rest more) "Make BIRD wade." (list bird speed more))
;;;###autoload
(cl-defgeneric heron-keyed (bird &key height) (:documentation "Doc as an option."))
;;;###autoload
(cl-defgeneric heron-methods (a b)
  "With methods."
  (:argument-precedence-order b a)
  (:method ((a string) b) (list a b))
  (:method :around (a (b integer)) (cl-call-next-method)))
;;;###autoload
(cl-defgeneric heron-declared (bird)
  "With declarations."
  (declare (indent 1) (obsolete heron-wade "4.0") (debug t) (side-effect-free t)
           (advertised-calling-convention (fowl) "3.0"))
  bird)
;;;###autoload
(cl-defgeneric heron-declare-first (bird) (declare (pure t)) (:documentation "After the declare."))
;;;###autoload
(cl-defgeneric heron-compiled (bird) (declare (compiler-macro (lambda (form) form)) (gv-setter heron-set)))
;;;###autoload
(cl-defgeneric heron-own-usage (bird) "Own.\n\n(fn FOWL)")
;;;###autoload
(cl-defgeneric heron-specialized ((bird heron) &optional (n 2)) "Specializers are not allowed here.")
;;;###autoload
(cl-defgeneric heron-command (bird) "Body has an interactive form." (interactive "p") bird)
;;;###autoload
(cl-defgeneric heron-computed (bird) (:documentation (concat "Made " "later.")))
;;;###autoload
(cl-defgeneric (setf heron-perch) (value bird) "Set the perch of BIRD.")
