;;; spelld-scenarios.el --- What a user does, for test_emacs.py  -*- lexical-binding: t -*-

;;; Commentary:

;; An error makes Emacs exit with a failure.

;;; Code:

(require 'spelld)

(defconst spelld-scenarios--patience 120
  "Seconds to wait for anything.")

(defun spelld-scenarios--visit (file &optional server)
  "Visit FILE, and start Eglot if SERVER is a command, or t for its own choice."
  (setq make-backup-files nil
        eglot-confirm-server-edits nil
        eglot-connect-timeout spelld-scenarios--patience
        jsonrpc-default-request-timeout spelld-scenarios--patience)
  (global-spelld-mode)
  (find-file file)
  (when (consp server)
    (push (cons major-mode server) eglot-server-programs))
  (when server
    (let ((eglot-sync-connect t))
      (call-interactively #'eglot))))

(defun spelld-scenarios--expect (&rest words)
  "Wait until exactly WORDS, in sorted order, are underlined."
  (let ((deadline (+ (float-time) spelld-scenarios--patience))
        (underlined 'nothing))
    (while (not (equal underlined words))
      (when (> (float-time) deadline)
        (error "Underlined: %S, expected: %S" underlined words))
      ;; Batch mode is never idle, so do what the idle timers would.
      (dolist (timer timer-idle-list)
        (unless (timer--repeat-delay timer) (timer-event-handler timer)))
      (flymake-start)
      (sleep-for 0.2)
      (setq underlined (sort (mapcar (lambda (diagnostic)
                                       (buffer-substring (flymake-diagnostic-beg diagnostic)
                                                         (flymake-diagnostic-end diagnostic)))
                                     (flymake-diagnostics)))))))

(defun spelld-scenarios--go-to (word)
  "Put point at the start of WORD."
  (goto-char (point-min))
  (search-forward word)
  (goto-char (match-beginning 0)))

(defvar spelld-scenarios--thinking-time 0
  "Seconds that the user takes to answer a question.")

(defun spelld-scenarios--choose (_prompt choices &optional _ _ _ _ default &rest _)
  "Take the DEFAULT fix, or after some thought the first of a question's CHOICES."
  (or default (progn (sleep-for spelld-scenarios--thinking-time) (car choices))))

(defun spelld-scenarios--fix (word)
  "Take the default fix for WORD, and agree to any question."
  (spelld-scenarios--go-to word)
  (setq completing-read-function #'spelld-scenarios--choose)
  (spelld-fix))

(defun spelld-scenarios--await-text (buffer text)
  "Wait for TEXT in BUFFER, a buffer or its name."
  (with-timeout (spelld-scenarios--patience (error "%s never showed %S" buffer text))
    (while (not (and (get-buffer buffer)
                     (string-search text (with-current-buffer buffer (buffer-string)))))
      (sleep-for 0.2))))

(defun spelld-scenarios--fix-and-add (&rest others)
  "Fix one word and add another, while the words OTHERS stay underlined."
  (apply #'spelld-scenarios--expect `(,@others "recieve" "seperate"))
  (spelld-scenarios--fix "recieve")
  (apply #'spelld-scenarios--expect `(,@others "seperate"))
  (spelld-scenarios--go-to "seperate")
  (spelld-add-word)
  (apply #'spelld-scenarios--expect others)
  (save-buffer))

(defun spelld-scenarios-alone ()
  "Use the Flymake backend, without Eglot."
  (spelld-scenarios--visit "main.cpp")
  (spelld-scenarios--fix-and-add))

(defun spelld-scenarios-eglot ()
  "Use spelld as Eglot's server."
  (spelld-scenarios--visit "main.cpp" '("spelld"))
  (spelld-scenarios--fix-and-add))

(defun spelld-scenarios-proxy ()
  "Let Eglot choose its server for C++."
  (spelld-scenarios--visit "main.cpp" t)
  (cl-assert (spelld--eglot-p))
  (spelld-scenarios--fix-and-add "missing"))

(defun spelld-scenarios-beside-clangd ()
  "Use the Flymake backend while Eglot has plain clangd."
  (spelld-scenarios--visit "main.cpp" '("clangd"))
  (spelld-scenarios--fix-and-add "missing"))

(defun spelld-scenarios-rename ()
  "Fix a name that other files use."
  (spelld-scenarios--visit "size.h")
  (spelld-scenarios--expect "Lenght")
  (spelld-scenarios--fix "Lenght")
  (spelld-scenarios--expect)
  (save-some-buffers t))

(defun spelld-scenarios-read-only ()
  "Fix a name that is also in a read-only buffer."
  (spelld-scenarios--visit "size.cpp")
  (read-only-mode)
  (spelld-scenarios--visit "size.h")
  (spelld-scenarios--expect "Lenght")
  (spelld-scenarios--fix "Lenght")
  (spelld-scenarios--await-text (messages-buffer) "did not apply")
  (save-some-buffers t))

(defun spelld-scenarios-slow-answer ()
  "Take longer over a question than Eglot waits for a command."
  (spelld-scenarios--visit "size.cpp" t)
  (spelld-scenarios--expect "Lenght")
  (setq jsonrpc-default-request-timeout 10
        spelld-scenarios--thinking-time 12)
  (spelld-scenarios--fix "Lenght")
  (spelld-scenarios--await-text "limit.h" "maxLength")
  (spelld-scenarios--expect)
  (save-some-buffers t))

(defun spelld-scenarios-rename-header ()
  "Fix the name of a header, which has a buffer, in an include."
  (spelld-scenarios--visit "seperator.h")
  (spelld-scenarios--visit "main.cpp")
  (spelld-scenarios--expect "seperator")
  (spelld-scenarios--fix "seperator")
  (spelld-scenarios--expect)
  (cl-assert (get-buffer "separator.h"))
  (save-some-buffers t))

(defun spelld-scenarios-refused-header ()
  "Try the same under Eglot, which cannot rename files."
  (spelld-scenarios--visit "main.cpp" '("spelld"))
  (spelld-scenarios--expect "seperator")
  (spelld-scenarios--fix "seperator")
  (spelld-scenarios--await-text (messages-buffer) "was not renamed")
  (save-some-buffers t))

(defun spelld-scenarios-trace ()
  "Read the log of the Flymake backend's server, and then of Eglot's."
  (setq spelld-trace "messages")
  (spelld-scenarios--visit "main.cpp")
  (spelld-scenarios--expect "recieve" "seperate")
  (spelld-scenarios--await-text "*spelld log*" "main.cpp has the language cpp")
  (spelld-scenarios--visit "main.cpp" '("spelld"))
  (spelld-scenarios--await-text (jsonrpc-events-buffer (eglot-current-server))
                                "main.cpp has the language cpp"))

(defun spelld-scenarios-fix-all ()
  "Apply the safe fixes on saving a narrowed buffer."
  ;; A save does not wait long for the index, so first see a finding that needs it.
  (spelld-scenarios--visit "use.cpp")
  (spelld-scenarios--expect "Lenght")
  (spelld-scenarios--visit "main.cpp")
  (spelld-scenarios--expect "recieve" "seperate")
  (add-hook 'before-save-hook #'spelld-fix-all)
  (narrow-to-region (1- (point-max)) (point-max))
  (set-buffer-modified-p t)
  (save-buffer))

(defun spelld-scenarios-life-cycle ()
  "Restart with other settings, then turn the mode off."
  (spelld-scenarios--visit "main.cpp")
  (spelld-scenarios--expect "recieve" "seperate")
  (setq spelld-settings '(:severity "warning"))
  (spelld-restart)
  (goto-char (point-max))
  (insert "// It is definately running.\n")
  (spelld-scenarios--expect "definately" "recieve" "seperate")
  (cl-assert (eq (flymake-diagnostic-type (car (flymake-diagnostics))) :warning))
  (spelld-mode -1)
  (spelld-scenarios--expect))

;;; spelld-scenarios.el ends here
