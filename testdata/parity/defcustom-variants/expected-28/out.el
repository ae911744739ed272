;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "pebble" "pebble.el" (0 0 0 0))
;;; Generated autoloads from pebble.el

(defvar pebble-size 3 "\
Size of a pebble.")

(custom-autoload 'pebble-size "pebble" t)

(defvar pebble-no-doc nil nil)

(custom-autoload 'pebble-no-doc "pebble" t)

(defvar pebble-short t nil)

(custom-autoload 'pebble-short "pebble" t)

(defvar pebble-text "a\nb\11c" "\
Line one.
Line	two.")

(custom-autoload 'pebble-text "pebble" t)

(defvar pebble-computed (if (featurep 'x) `(,(+ 1 2) . b) #'ignore) (concat "Computed " "doc."))

(custom-autoload 'pebble-computed "pebble" t)

(defvar pebble-set nil "\
With a setter.")

(custom-autoload 'pebble-set "pebble" nil)

(defvar pebble-nil-set nil "\
Nil setter.")

(custom-autoload 'pebble-nil-set "pebble" t)

(defvar pebble-init-1 1 "\
Default, quoted.")

(custom-autoload 'pebble-init-1 "pebble" t)

(defvar pebble-init-2 2 "\
Default, sharp.")

(custom-autoload 'pebble-init-2 "pebble" nil)

(defvar pebble-init-3 3 "\
Reset, quoted.")

(custom-autoload 'pebble-init-3 "pebble" t)

(defvar pebble-init-4 4 "\
Reset, sharp.")

(custom-autoload 'pebble-init-4 "pebble" t)

(defcustom pebble-init-5 5 "\
Copied whole." :type '(choice (const :tag "a
b" 5) string) :initialize #'custom-initialize-set :safe 'integerp)

(custom-autoload 'pebble-init-5 "pebble" t)

(put 'pebble-init-5 'safe-local-variable 'integerp)

(defcustom pebble-init-6 6 "\
Delayed." :initialize 'custom-initialize-delay :set #'set-default)

(custom-autoload 'pebble-init-6 "pebble" nil)

(defvar pebble-safe "x" "\
Safe.")

(custom-autoload 'pebble-safe "pebble" t)

(put 'pebble-safe 'safe-local-variable #'stringp)

(defvar pebble-safe-lambda 1 "\
Safe by lambda.")

(custom-autoload 'pebble-safe-lambda "pebble" t)

(put 'pebble-safe-lambda 'safe-local-variable (lambda (v) "Doc\nhere." (memq v '(1 2))))

(defvar pebble-twice 1 "\
First key wins.")

(custom-autoload 'pebble-twice "pebble" t)

(put 'pebble-twice 'safe-local-variable 'integerp)

(defvar pebble-value-is-key 1 "\
A key in value position.")

(custom-autoload 'pebble-value-is-key "pebble" t)

(defvar pebble-odd-plist 1 "\
No value for the last key.")

(custom-autoload 'pebble-odd-plist "pebble" t)

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
