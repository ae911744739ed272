//! Built-in functions and macros that are written in Lisp, on top of the others.

/// Each row has a name, and a list of the arguments and the body.
type LispTable = &'static [(&'static str, &'static str)];

pub const FUNCTIONS: LispTable = &[
    ("xor", "((one other) (if one (and (not other) one) other))"),
    ("butlast", "((list &optional count) (take (- (length list) (or count 1)) list))"),
    ("flatten-list", "((tree) (flatten-tree tree))"),
    ("flatten-tree", "((tree)
        (let ((parts (cl-loop while (consp tree) append (flatten-tree (pop tree)))))
          (if tree (append parts (list tree)) parts)))"),
    ("delete-dups", "((list)
        (cl-loop for rest on list do (setcdr rest (delete (car rest) (cdr rest))) finally return list))"),
    ("assq-delete-all", "((key alist)
        (while (assq key alist) (setq alist (delq (assq key alist) alist)))
        alist)"),
    ("plist-put", "((list key value)
        (let ((found (plist-member list key)))
          (if found (prog1 list (setcar (cdr found) value)) (nconc list (list key value)))))"),
    ("seq-partition", "((list size)
        (cl-loop while (and list (> size 0)) collect (cl-loop repeat size while list collect (pop list))))"),
    ("seq-uniq", "((items) (delete-dups (append items nil)))"),
    ("seq-contains-p", "((items wanted) (consp (member wanted (append items nil))))"),
    ("string-join", "((texts &optional separator) (mapconcat #'identity texts separator))"),
    ("string-remove-prefix", "((part text) (substring text (and (string-prefix-p part text) (length part))))"),
    ("string-remove-suffix", "((part text)
        (substring text 0 (and (string-suffix-p part text) (- (length text) (length part)))))"),
    ("number-to-string", "((number) (cl-check-type number number) (prin1-to-string number))"),
    ("match-string", "((group text)
        (and (match-beginning group) (substring text (match-beginning group) (match-end group))))"),
    ("macroexp-progn", "((forms) (if (cdr forms) (cons 'progn forms) (car forms)))"),
    ("macroexp-unprogn", "((form) (pcase form ('(progn) (list nil)) (`(progn . ,forms) forms) (_ (list form))))"),
    ("macroexp-quote", "((value) (if (and (atom value) (macroexp-const-p value)) value `',value))"),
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

pub const MACROS: LispTable = &[
    ("prog2", "((first &rest body) `(progn ,first (prog1 ,@body)))"),
    ("thread-first", "((form &rest steps)
        (dolist (step (mapcar #'ensure-list steps) form) (setq form (cl-list* (car step) form (cdr step)))))"),
    ("thread-last", "((form &rest steps)
        (dolist (step (mapcar #'ensure-list steps) form) (setq form (append step (list form)))))"),
    ("while-let", "((bindings &rest body) `(while (when-let* ,bindings ,@body t)))"),
    ("letrec", "((bindings &rest body)
        (setq bindings (mapcar #'ensure-list bindings))
        `(let ,(mapcar #'car bindings) ,@(mapcar (lambda (binding) `(setq ,@binding)) bindings) ,@body))"),
    ("named-let", "((name bindings &rest body)
        (setq bindings (mapcar #'ensure-list bindings))
        `(funcall (cl-labels ((,name ,(mapcar #'car bindings) ,@body)) #',name) ,@(mapcar #'cadr bindings)))"),
    ("pcase-dolist", r#"(((pattern list) &rest body)
        (let ((item (make-symbol "item")))
          `(dolist (,item ,list) (pcase-let ((,pattern ,item)) ,@body))))"#),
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

pub fn find(table: LispTable, name: &str) -> Option<&'static str> {
    table.iter().find(|(known, _)| *known == name).map(|(_, definition)| *definition)
}
