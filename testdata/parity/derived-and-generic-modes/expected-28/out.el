;;; out.el --- automatically extracted autoloads  -*- lexical-binding: t -*-
;;
;;; Code:


;;;### (autoloads nil "fern" "fern.el" (0 0 0 0))
;;; Generated autoloads from fern.el

(autoload 'fern-mode "fern" "\
Edit fronds.

\\{fern-mode-map}

\(fn)" t nil)

(autoload 'fern-bare-mode "fern" "\


\(fn)" t nil)

(autoload 'fern-keywords-mode "fern" "\


\(fn)" t nil)

(autoload 'fern-late-doc-mode "fern" "\


\(fn)" t nil)

(autoload 'fern-form-name-mode "fern" "\
Name is a form.

\(fn)" t nil)

(autoload 'fern-usage-mode "fern" "\
Own usage.

\(fn &optional X)" t nil)

(autoload 'fern-nil-doc-mode "fern" "\


\(fn)" t nil)

(autoload 'fern-spore-mode "fern" "\
Edit spores.

\(fn)" t nil)

(autoload 'fern-quoted-mode "fern" "\
Quoted name.

\(fn)" t nil)

(autoload 'fern-undocumented-mode "fern" "\


\(fn)" t nil)

(autoload 'fern-build-mode "fern" "\
Show build output.

\(fn)" nil nil)

(autoload 'fern-quiet-build-mode "fern" "\


\(fn)" nil nil)

(autoload 'fern-command-build-mode "fern" "\
Doc.

\(fn)" t nil)

;;;***

(provide 'out)
;; Local Variables:
;; version-control: never
;; no-byte-compile: t
;; no-update-autoloads: t
;; coding: utf-8
;; End:
;;; out.el ends here
