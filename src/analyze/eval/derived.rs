//! Built-in functions and macros that are a line of Lisp on top of the others.

/// A name, and an argument list and body.
type Table = &'static [(&'static str, &'static str)];

pub const FUNCTIONS: Table = &[
    ("drop", "((count list) (nthcdr count list))"),
    ("plistp", "((list) (let ((length (proper-list-p list))) (and length (cl-evenp length))))"),
    ("seq-first", "((items) (elt items 0))"),
    ("seq-take-while", "((test items) (seq-take items (cl-loop for item across items while (funcall test item) count t)))"),
    ("seq-drop-while", "((test items) (seq-drop items (length (seq-take-while test items))))"),
    ("cl-member", "((wanted list &key (test #'eql) (key #'identity))
        (cl-loop for rest on list thereis (and (funcall test wanted (funcall key (car rest))) rest)))"),
    ("cl-find", "((wanted items &rest keys) (car (apply #'cl-member wanted (append items nil) keys)))"),
    ("cl-position", "((wanted items &rest keys)
        (when-let* ((rest (apply #'cl-member wanted (append items nil) keys))) (- (length items) (length rest))))"),
    ("cl-set-difference", "((list other &key (test #'eql)) (seq-remove (lambda (item) (cl-member item other :test test)) list))"),
    ("cl-remove-duplicates", "((list &key (test #'eql))
        (cl-loop for rest on list unless (cl-member (car rest) (cdr rest) :test test) collect (car rest)))"),
    ("cl-reduce", "((function items &key (initial-value nil is-given))
        (cond (is-given (seq-reduce function items initial-value))
              ((seq-empty-p items) (funcall function))
              (t (seq-reduce function (seq-drop items 1) (elt items 0)))))"),
    ("assoc-default", "((key alist) (cdr (assoc key alist)))"),
    ("map-elt", "((map key &optional default)
        (cl-check-type map list)
        (if (consp (car map)) (alist-get key map default nil #'equal) (cl-getf map key default)))"),
    ("string-trim-left", r#"((text &optional pattern)
        (let ((start (concat "\\`\\(?:" (or pattern "[ \t\n\r]+") "\\)")))
          (save-match-data (if (string-match start text) (substring text (match-end 0)) text))))"#),
    ("string-trim-right", r#"((text &optional pattern)
        (substring text 0 (string-match-p (concat "\\(?:" (or pattern "[ \t\n\r]+") "\\)\\'") text)))"#),
    ("string-trim", "((text &optional left right) (string-trim-left (string-trim-right text right) left))"),
    ("string-pad", "((text length &optional padding at-start)
        (let ((filler (make-string (max 0 (- length (length text))) (or padding 32))))
          (if at-start (concat filler text) (concat text filler))))"),
    ("macroexp-const-p", "((form)
        (cond ((consp form) (or (eq (car form) 'quote) (and (eq (car form) 'function) (symbolp (cadr form)))))
              ((symbolp form) (or (memq form '(nil t)) (keywordp form)))
              (t t)))"),
    ("cl-typep", "((value type)
        (pcase type
          (`(or . ,types) (and (seq-some (lambda (one) (cl-typep value one)) types) t))
          (`(member . ,values) (and (memql value values) t))
          ((or 't 'otherwise) t)
          ((or 'null 'atom) (funcall type value))
          (_ (funcall (intern (concat (symbol-name type) \"p\")) value))))"),
];

pub const MACROS: Table = &[
    ("cl-check-type", "((form type) `(cl-assert (cl-typep ,form ',type)))"),
    ("cl-typecase", "((form &rest clauses)
        `(pcase ,form ,@(mapcar (lambda (clause) `((cl-type ,(car clause)) ,@(cdr clause))) clauses)))"),
    ("cl-etypecase", "((form &rest clauses) `(cl-typecase ,form ,@clauses (t (cl-assert nil))))"),
    ("cl-flet*", "((functions &rest body) (if functions `(cl-flet (,(car functions)) (cl-flet* ,(cdr functions) ,@body)) `(progn ,@body)))"),
    ("cl-callf", "((function place &rest more) (cl-check-type place symbol) `(setq ,place (,function ,place ,@more)))"),
    ("cl-remf", "((place key)
        (cl-check-type place symbol)
        (cl-with-gensyms (found before)
          `(when-let* ((,found (plist-member ,place ,key)))
             (let ((,before (- (length ,place) (length ,found))))
               (if (= ,before 0) (setq ,place (cddr ,found)) (setcdr (nthcdr (1- ,before) ,place) (cddr ,found))))
             t)))"),
    ("cl-with-gensyms", "((names &rest body) `(let ,(mapcar (lambda (name) `(,name (gensym ,(symbol-name name)))) names) ,@body))"),
    ("pcase-lambda", "((patterns &rest body)
        (let ((names (mapcar (lambda (pattern) (if (symbolp pattern) pattern (gensym))) patterns)))
          `(lambda ,names (pcase-let* ,(seq-remove (lambda (pair) (symbolp (car pair))) (cl-mapcar #'list patterns names)) ,@body))))"),
    ("seq-let", "((names items &rest body)
        (let ((names (append names nil)))
          (cl-assert (seq-every-p #'symbolp names))
          `(cl-destructuring-bind (&optional ,@names ,@(unless (memq '&rest names) '(&rest _))) (append ,items nil) ,@body)))"),
];

pub fn find(table: Table, name: &str) -> Option<&'static str> {
    table.iter().find(|(known, _)| *known == name).map(|(_, definition)| *definition)
}
