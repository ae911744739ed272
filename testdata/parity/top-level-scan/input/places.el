;; -*- generated-autoload-load-name: "from-first-line"; lexical-binding: t -*-
  (defun indented-helper () nil) (defun beside-it () nil)
'(defun quoted-away () nil)
(when t
(defun inside-a-form () nil))
(defconst parens-in-text (list ?\( ")" '\) [a (b)])) ; (
;;;###autoload
(define-minor-mode place-mode "Filled to another column.")
;;;###autoload
(define-globalized-minor-mode global-place-mode place-mode place-turn-on)
;; Local Variables:
;; fill-column: 50
;; End:
