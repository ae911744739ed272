;;;###autoload(add-to-list 'load-path (file-name-directory #$))
