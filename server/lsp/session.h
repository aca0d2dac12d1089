#pragma once

#include "server/lsp/client_log.h"
#include "server/lsp/code_actions.h"
#include "server/lsp/commands.h"
#include "server/lsp/dispatcher.h"
#include "server/lsp/document_sync.h"
#include "server/lsp/editor_settings.h"
#include "server/lsp/workspace_list.h"

namespace spelld::lsp {

/// One client's conversation: its life cycle, and which part of the server takes which message.
/// Used on the checking thread, and destroyed after that thread has stopped.
class Session {
public:
  Session(platform::Worker &checker, const Sender &send, std::function<bool()> hasQueuedEdits,
          bool obeysEnable);

  void handleRequest(const std::string &method, const json::Value &params, const Reply &reply);
  /// A notification or a response.
  void handleMessage(const Message &message);

  int exitStatus() const { return stage_ == Stage::ShutDown ? 0 : 1; }
  std::vector<protocol::TextDocumentItem> listDocuments() const;

private:
  enum class Stage { Starting, Running, ShutDown };

  void bindHandlers();
  void onInitialize(const protocol::InitializeParams &params,
                    const Callback<protocol::InitializeResult> &reply);
  void onInitialized(const protocol::NoParams &);
  void onDidChangeWorkspaceFolders(const protocol::DidChangeWorkspaceFoldersParams &params);
  void onSetTrace(const protocol::SetTraceParams &params);
  void onShutdown(const protocol::NoParams &, const Callback<protocol::NoParams> &reply);
  void onExecuteCommand(const protocol::ExecuteCommandParams &params,
                        const Callback<json::Value> &reply);

  protocol::ServerCapabilities capabilities() const;
  void addWorkspaceFolders(const protocol::InitializeParams &params);
  void pollFiles();

  platform::Worker &checker_;
  Stage stage_ = Stage::Starting;
  Dispatcher dispatcher_;
  ClientLog log_;
  Client client_;
  ProgressReporter progress_;
  Projects projects_;
  EditorSettings settings_;
  Documents documents_;
  Diagnostics diagnostics_;
  DocumentSync sync_;
  Renamer renamer_;
  Fixer fixer_;
  CodeActions codeActions_;
  Commands commands_;
  WorkspaceList workspaceList_;
};

} // namespace spelld::lsp
