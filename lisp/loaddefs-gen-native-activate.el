;;; loaddefs-gen-native-activate.el --- Activate all packages with fast loading on  -*- lexical-binding: t -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;; This file is not part of GNU Emacs.

;;; Commentary:

;; `loaddefs-gen-native-activate-all' is `package-activate-all' with
;; `loaddefs-gen-fast-load-mode' turned on first.  Emacs activates packages by
;; itself after early-init.el, so most configurations need only that mode.

;;; Code:

(require 'loaddefs-gen-fast-load)

;;;###autoload
(defun loaddefs-gen-native-activate-all (&rest folders)
  "Turn `loaddefs-gen-fast-load-mode' on, and call `package-activate-all'.
If there are FOLDERS, only turn the mode on.  They hold the packages of
another manager, such as straight.el or Elpaca, which activates them itself."
  (loaddefs-gen-fast-load-mode 1)
  (unless folders
    (package-activate-all)))

(provide 'loaddefs-gen-native-activate)

;;; loaddefs-gen-native-activate.el ends here
