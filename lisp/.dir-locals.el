((emacs-lisp-mode . ((package-lint-main-file . "loaddefs-gen-pkg.el"))))
