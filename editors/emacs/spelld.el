;;; spelld.el --- Spell checking for source code, with Eglot and Flymake  -*- lexical-binding: t -*-

;; Version: 0.1.0
;; Package-Requires: ((emacs "30.1"))
;; Keywords: languages, tools
;; SPDX-License-Identifier: Apache-2.0

;;; Commentary:

;; Turn on `global-spelld-mode', and use `spelld-fix' on an underlined word.
;;
;; Eglot gives a buffer one server.  In C and C++ that server becomes
;; spelld-clangd, which is clangd with spelling.  In any buffer that Eglot
;; does not manage with spelld, a Flymake backend checks the spelling over a
;; connection of its own, which all such buffers share.

;;; Code:

(require 'cl-lib)
(require 'eglot)
(require 'flymake)
(require 'jsonrpc)
(require 'seq)

(defgroup spelld nil
  "Spell checking for source code."
  :group 'tools
  :prefix "spelld-")

(defcustom spelld-program "spelld"
  "The spelld program."
  :type 'string)

(defcustom spelld-clangd-command '("spelld-clangd")
  "The program and arguments that Eglot runs for C and C++.
The arguments go to clangd.  If nil, Eglot's own choice stands.  Set
this before turning on `global-spelld-mode'."
  :type '(repeat string))

(defcustom spelld-settings nil
  "The server's settings as a plist, such as (:level \"strict\").
A project's spelld.toml wins over them.  Servers that Eglot starts take
theirs from `eglot-workspace-configuration', under `:spelld'."
  :type 'plist)

(defcustom spelld-trace "off"
  "How much of its log the server sends to Emacs.
It goes to the buffer *spelld log*, or under Eglot to
`eglot-events-buffer'.  A change takes effect in servers started later."
  :type '(choice (const :tag "Nothing" "off")
                 (const :tag "Projects, settings and open files" "messages")
                 (const :tag "Also each file and message" "verbose")))

(defvar spelld--connection nil
  "The connection of the Flymake backend, or nil.")

(defvar-local spelld--uri nil
  "The name under which `spelld--connection' has this buffer, or nil.")

(defvar-local spelld--version nil
  "The `buffer-chars-modified-tick' of the text that the server has.")

(defvar-local spelld--held-backends nil
  "The Flymake backends that were set aside when `spelld-mode' started Flymake.")

;;;; Modes

;;;###autoload
(define-minor-mode spelld-mode
  "Check the spelling of this buffer with spelld.
If Flymake is off, it is turned on with no other backend: some run the
file's code or its makefile, and that is for you to ask."
  :lighter " Spelld"
  (cond
   (spelld-mode
    (add-hook 'eglot-managed-mode-hook #'spelld--add-backend nil t)
    (add-hook 'change-major-mode-hook #'spelld--close nil t)
    (add-hook 'kill-buffer-hook #'spelld--close nil t)
    (add-hook 'after-save-hook #'spelld--saved nil t)
    (unless flymake-mode
      (setq spelld--held-backends flymake-diagnostic-functions)
      (setq-local flymake-diagnostic-functions nil))
    (spelld--add-backend))
   (t
    (remove-hook 'eglot-managed-mode-hook #'spelld--add-backend t)
    (remove-hook 'change-major-mode-hook #'spelld--close t)
    (remove-hook 'kill-buffer-hook #'spelld--close t)
    (remove-hook 'after-save-hook #'spelld--saved t)
    (cond ((and spelld--held-backends (not (eglot-managed-p)))
           (flymake-mode -1)
           (setq-local flymake-diagnostic-functions spelld--held-backends))
          ;; The backend's last run takes its underlines away.
          (flymake-mode (flymake-start)))
    (setq spelld--held-backends nil)
    (remove-hook 'flymake-diagnostic-functions #'spelld-flymake-backend t)
    (spelld--close))))

;;;###autoload
(define-globalized-minor-mode global-spelld-mode spelld-mode spelld--turn-on
  :predicate '(prog-mode text-mode conf-mode)
  (if global-spelld-mode
      (add-hook 'eglot-connect-hook #'spelld--set-trace)
    (remove-hook 'eglot-connect-hook #'spelld--set-trace))
  (let ((entry (cons '(c-mode c-ts-mode c++-mode c++-ts-mode objc-mode) spelld-clangd-command)))
    (setq eglot-server-programs (remove entry eglot-server-programs))
    (when (and global-spelld-mode spelld-clangd-command)
      (push entry eglot-server-programs))))

(defun spelld--set-trace (server)
  "Pass `spelld-trace' to Eglot's SERVER, if that is a spell checker."
  (when (and (not (equal spelld-trace "off")) (spelld--checks-spelling-p server))
    (jsonrpc-notify server :$/setTrace (list :value spelld-trace))))

(defun spelld--turn-on ()
  "Turn on `spelld-mode' if this buffer visits a local file."
  (when (and buffer-file-name (not (file-remote-p buffer-file-name)))
    (spelld-mode)))

(defun spelld--add-backend ()
  "Add the Flymake backend, which Eglot drops when it takes over a buffer."
  (add-hook 'flymake-diagnostic-functions #'spelld-flymake-backend nil t)
  (if flymake-mode (flymake-start t) (flymake-mode)))

(defun spelld--eglot-p ()
  "Return non-nil if Eglot's server for this buffer is spelld or spelld-clangd."
  (and (eglot-managed-p) (spelld--checks-spelling-p (eglot-current-server))))

(defun spelld--checks-spelling-p (server)
  "Return non-nil if Eglot's SERVER is spelld or spelld-clangd."
  (let ((provider (plist-get (eglot--capabilities server) :executeCommandProvider)))
    (seq-contains-p (plist-get provider :commands) "spelld.addWord")))

;;;; Commands

;;;###autoload
(defun spelld-fix ()
  "Choose a fix for the word at point."
  (interactive)
  (let* ((choices (seq-map (lambda (action) (cons (plist-get action :title) action))
                           (spelld--actions "quickfix")))
         (title (completing-read (format-prompt "Fix" (caar choices))
                                 choices nil t nil nil (caar choices))))
    (spelld--execute (cdr (assoc title choices)))))

;;;###autoload
(defun spelld-fix-all ()
  "Apply this buffer's safe fixes.  Suits `before-save-hook'."
  (interactive)
  (seq-do #'spelld--execute (spelld--request-actions "source.fixAll.spelld")))

;;;###autoload
(defun spelld-add-word (&optional user)
  "Add the word at point to the project's words.
With a prefix argument USER, add it to your own words instead."
  (interactive "P")
  (let ((scope (if user "user" "project")))
    (spelld--execute
     (or (seq-find (lambda (action)
                     (let ((command (plist-get action :command)))
                       (and (equal (plist-get command :command) "spelld.addWord")
                            (equal (plist-get (elt (plist-get command :arguments) 0) :scope)
                                   scope))))
                   (spelld--actions "quickfix"))
         (user-error "The word at point cannot be added to the %s's words" scope)))))

(defun spelld-restart ()
  "Restart the Flymake backend's server."
  (interactive)
  (when-let* ((connection spelld--connection))
    (unwind-protect
        (progn (jsonrpc-request connection :shutdown nil)
               (jsonrpc-notify connection :exit nil))
      (jsonrpc-shutdown connection)))
  (spelld--check-buffers))

(defun spelld--actions (kind)
  "Return the code actions of KIND at point, or signal that there are none."
  (or (spelld--request-actions kind) (user-error "Nothing to fix at point")))

(defun spelld--request-actions (kind)
  "Return the list of code actions of KIND at point."
  (if (spelld--eglot-p)
      (eglot-code-actions (point) (point) kind)
    ;; A fix for a name may edit other buffers too.
    (spelld--each-buffer (lambda () (when spelld--uri (spelld--sync))))
    (spelld--sync)
    (let ((position (save-restriction
                      (widen)
                      (list :line (1- (line-number-at-pos))
                            :character (- (point) (pos-bol))))))
      (append (jsonrpc-request spelld--connection :textDocument/codeAction
                               (list :textDocument (list :uri spelld--uri)
                                     :range (list :start position :end position)
                                     :context (list :diagnostics [] :only (vector kind))))
              nil))))

(defun spelld--execute (action)
  "Carry out the code action ACTION."
  (if (spelld--eglot-p)
      (eglot-execute (eglot-current-server) action)
    (spelld--apply-edit (plist-get action :edit))
    (when-let* ((command (plist-get action :command)))
      (jsonrpc-request spelld--connection :workspace/executeCommand
                       (list :command (plist-get command :command)
                             :arguments (plist-get command :arguments))
                       :timeout nil))))

(defun spelld--apply-edit (edit)
  "Apply the workspace edit EDIT, visiting the files that it names."
  (let ((changes (plist-get edit :documentChanges)))
    ;; Check every buffer first, so that none changes unless all can.
    (seq-do #'spelld--check-change changes)
    (seq-doseq (change changes)
      (if (plist-get change :kind)
          (spelld--rename-file (eglot-uri-to-path (plist-get change :oldUri))
                               (eglot-uri-to-path (plist-get change :newUri)))
        (with-current-buffer (spelld--visit (plist-get change :textDocument))
          (spelld--replace (plist-get change :edits)))))))

(defun spelld--visit (document)
  "Return the buffer of the LSP object DOCUMENT, visiting its file if need be."
  (let ((uri (plist-get document :uri)))
    (or (spelld--buffer uri) (find-file-noselect (eglot-uri-to-path uri)))))

(defun spelld--check-change (change)
  "Signal an error if the buffer that CHANGE edits is not as the server saw it."
  (when-let* ((document (plist-get change :textDocument)))
    (with-current-buffer (spelld--visit document)
      (barf-if-buffer-read-only)
      (when (if-let* ((version (plist-get document :version)))
                (/= version (buffer-chars-modified-tick))
              (buffer-modified-p))
        (user-error "%s has changes that spelld has not seen" (buffer-name))))))

(defun spelld--rename-file (old new)
  "Rename the file or folder OLD to NEW, and have the buffers in it follow."
  (rename-file old new)
  (dolist (buffer (buffer-list))
    (with-current-buffer buffer
      (when-let* ((file (and buffer-file-name (expand-file-name buffer-file-truename)))
                  ((string-prefix-p (file-name-as-directory old) (file-name-as-directory file))))
        (set-visited-file-name (concat new (substring file (length old))) t t)))))

(defun spelld--replace (edits)
  "Apply the text edits EDITS to this buffer, as one step of undo."
  (let ((changes (seq-map (lambda (edit)
                            (cons (spelld--region (plist-get edit :range))
                                  (plist-get edit :newText)))
                          edits)))
    (save-excursion
      (without-restriction
        (atomic-change-group
          ;; From the end, so that each region is still in its place.
          (pcase-dolist (`((,start . ,end) . ,text) (seq-sort-by #'caar #'> changes))
            (goto-char start)
            (delete-region start end)
            (insert text)))))))

;;;; Flymake backend

(defun spelld-flymake-backend (report &rest _)
  "Check this buffer's spelling and pass the diagnostics to REPORT."
  (if (or (not spelld-mode) (spelld--eglot-p))
      (progn (spelld--close)
             (funcall report nil :region (cons (point-min) (point-max))))
    (spelld--sync)
    (let ((buffer (current-buffer))
          (version spelld--version))
      (jsonrpc-async-request
       spelld--connection :textDocument/diagnostic (list :textDocument (list :uri spelld--uri))
       :timeout nil
       :success-fn (lambda (result) (spelld--report report buffer version result))))))

(defun spelld--report (report buffer version result)
  "Pass the diagnostics in RESULT to REPORT, if BUFFER is still at VERSION."
  (when (buffer-live-p buffer)
    (with-current-buffer buffer
      (when (and spelld--uri (eql version (buffer-chars-modified-tick)))
        (funcall report (seq-map #'spelld--diagnostic (plist-get result :items))
                 :force t :region (without-restriction (cons (point-min) (point-max))))))))

(defun spelld--diagnostic (diagnostic)
  "Return the Flymake form of the LSP object DIAGNOSTIC."
  (pcase-let ((`(,start . ,end) (spelld--region (plist-get diagnostic :range))))
    (flymake-make-diagnostic (current-buffer) start end
                             (pcase (plist-get diagnostic :severity)
                               (1 :error)
                               (2 :warning)
                               (_ :note))
                             (format "spelld [%s]: %s"
                                     (plist-get diagnostic :code)
                                     (plist-get diagnostic :message)))))

(defun spelld--region (range)
  "Return (START . END) for the LSP object RANGE."
  (let ((eglot-move-to-linepos-function #'eglot-move-to-utf-32-linepos))
    (eglot-range-region range)))

(defun spelld--check-buffers ()
  "Check every buffer again, when it is next shown."
  (spelld--each-buffer (lambda () (when flymake-mode (flymake-start '(on-display) t)))))

(defun spelld--each-buffer (function)
  "Call FUNCTION in each buffer that has `spelld-mode' on."
  (dolist (buffer (buffer-list))
    (when (buffer-local-value 'spelld-mode buffer)
      (with-current-buffer buffer (funcall function)))))

(defun spelld--buffer (uri)
  "Return the buffer that the server knows as URI, or nil."
  (seq-find (lambda (buffer) (equal (buffer-local-value 'spelld--uri buffer) uri))
            (buffer-list)))

;;;; The backend's connection

(defun spelld--sync ()
  "Send this buffer's text to the server, unless it has it."
  (unless spelld--connection (spelld--connect))
  (let ((uri (if buffer-file-name
                 (eglot-path-to-uri buffer-file-name)
               (concat "untitled:" (url-hexify-string (buffer-name)))))
        (version (buffer-chars-modified-tick)))
    (unless (equal uri spelld--uri) (spelld--close))
    (unless (eql version spelld--version)
      (let ((document (list :uri uri :version version))
            (text (without-restriction (buffer-substring-no-properties (point-min) (point-max))))
            (language (replace-regexp-in-string "\\(-ts\\)?-mode\\'" "" (symbol-name major-mode))))
        (if spelld--uri
            (jsonrpc-notify spelld--connection :textDocument/didChange
                            (list :textDocument document :contentChanges `[(:text ,text)]))
          (jsonrpc-notify spelld--connection :textDocument/didOpen
                          `(:textDocument (,@document :languageId ,language :text ,text)))))
      (setq spelld--uri uri
            spelld--version version))))

(defun spelld--saved ()
  "Tell the server that this buffer was saved."
  (when spelld--uri
    (spelld--sync)
    (jsonrpc-notify spelld--connection :textDocument/didSave `(:textDocument (:uri ,spelld--uri)))))

(defun spelld--close ()
  "Take this buffer away from the server."
  (when spelld--uri
    (jsonrpc-notify spelld--connection :textDocument/didClose `(:textDocument (:uri ,spelld--uri)))
    (setq spelld--uri nil
          spelld--version nil)))

(defun spelld--connect ()
  "Start the server and set `spelld--connection'."
  (unless (executable-find spelld-program)
    (user-error "Cannot find %s; set `spelld-program'" spelld-program))
  (let ((connection
         (make-instance 'jsonrpc-process-connection
                        :name "spelld"
                        :process #'spelld--make-process
                        :events-buffer-config '(:size 0)
                        :request-dispatcher #'spelld--handle
                        :notification-dispatcher #'spelld--handle
                        :on-shutdown #'spelld--disconnected)))
    (jsonrpc-request
     connection :initialize
     (list :processId (emacs-pid)
           :rootUri nil
           :trace spelld-trace
           :initializationOptions spelld-settings
           :capabilities
           '( :general (:positionEncodings ["utf-32"])
              :workspace ( :applyEdit t
                           :workspaceEdit (:documentChanges t :resourceOperations ["rename"])
                           :diagnostics (:refreshSupport t))
              :textDocument
              ( :diagnostic (:dynamicRegistration :json-false)
                :codeAction (:codeActionLiteralSupport
                             (:codeActionKind (:valueSet ["quickfix" "source.fixAll"])))))))
    (jsonrpc-notify connection :initialized (make-hash-table))
    (setq spelld--connection connection)))

(defun spelld--make-process (_connection)
  "Return a new server process."
  (let ((default-directory temporary-file-directory))
    (make-process :name "spelld" :command (list spelld-program "--stdio")
                  :connection-type 'pipe :coding 'utf-8-emacs-unix :noquery t
                  :stderr (get-buffer-create "*spelld stderr*"))))

(defun spelld--disconnected (_connection)
  "Forget the server, so that the next check has a new one."
  (setq spelld--connection nil)
  (dolist (buffer (buffer-list))
    (with-current-buffer buffer
      (kill-local-variable 'spelld--uri)
      (kill-local-variable 'spelld--version))))

(defun spelld--handle (_connection method params)
  "Answer the server's request or notification METHOD, which has PARAMS."
  (pcase method
    ('workspace/diagnostic/refresh (spelld--check-buffers) nil)
    ('workspace/applyEdit
     (condition-case failure
         (progn (spelld--apply-edit (plist-get params :edit)) '(:applied t))
       (error (list :applied :json-false :failureReason (error-message-string failure)))))
    ('window/showMessage (message "spelld: %s" (plist-get params :message)) nil)
    ('window/logMessage
     (with-current-buffer (get-buffer-create "*spelld log*")
       (goto-char (point-max))
       (insert (plist-get params :message) "\n")))
    ('window/showMessageRequest
     (list :title (completing-read (concat (plist-get params :message) "\nAnswer: ")
                                   (seq-map (lambda (action) (plist-get action :title))
                                            (plist-get params :actions))
                                   nil t)))))

(provide 'spelld)

;;; spelld.el ends here
