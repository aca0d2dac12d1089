;;; lint.el --- Byte-compile and checkdoc, failing on any warning  -*- lexical-binding: t -*-

;;; Commentary:

;; Used by ./dev lint.

;;; Code:

(require 'bytecomp)
(require 'checkdoc)

(defun spelld-lint-batch ()
  "Lint the files named on the command line, and exit."
  (let* ((clean t)
         (byte-compile-error-on-warn t)
         ;; Not `null-device': Emacs renames its output into place, which would replace the device.
         (output (make-temp-file "spelld-lint" nil ".elc"))
         (byte-compile-dest-file-function (lambda (_) output))
         (checkdoc-create-error-function
          (lambda (text start &rest _)
            (message "%s:%d: %s" buffer-file-name (line-number-at-pos start) text)
            (setq clean nil))))
    (dolist (file command-line-args-left)
      (unless (byte-compile-file file)
        (setq clean nil))
      (checkdoc-file file))
    (delete-file output)
    (kill-emacs (if clean 0 1))))

;;; lint.el ends here
