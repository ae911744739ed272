;; -*- coding: iso-2022-kr -*-
;;;###autoload (put 'korean 'text "한국어 문서")
