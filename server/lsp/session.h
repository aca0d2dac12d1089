#pragma once

#include "server/lsp/code_actions.h"
#include "server/lsp/commands.h"
#include "server/lsp/diagnostics.h"

namespace spelld::lsp {

/// One client's conversation: the life cycle, the open documents, and which feature takes which
/// message. Used on the checking thread, and destroyed after that has stopped.
class Session {
public:
  /// `overtaken` says whether edits are waiting to be handled.
  Session(EventLoop &checker, Sender send, std::function<bool()> overtaken);

  void handleRequest(const std::string &method, const json::Value &params, const Reply &reply);
  /// A notification or a response.
  void handleMessage(const Message &message);

  int exitStatus() const { return stage_ == Stage::ShutDown ? 0 : 1; }
  json::Array listDocuments() const;

private:
  enum class Stage { Starting, Running, ShutDown };

  json::Value initialize(const json::Value &params);
  json::Value capabilities() const;
  void initialized(const json::Value &params);

  void didOpen(const json::Value &params);
  void didChange(const json::Value &params);
  void didSave(const json::Value &params);
  void didClose(const json::Value &params);
  bool refuseIfTooLarge(const std::string &uri, size_t size);
  void close(const std::string &uri);

  void didChangeConfiguration(const json::Value &params);
  void didChangeWatchedFiles(const json::Value &params);
  void didChangeWorkspaceFolders(const json::Value &params);
  void askForSettings();
  void applySettings(const json::Value &section);
  void watchSettings();
  void reassignProjects();
  void projectChanged(const Project &project);

  void cancelRequest(const json::Value &params);
  void cancelProgress(const json::Value &params);
  void relayProgress(const json::Value &params);

  EventLoop &checker_;
  Stage stage_ = Stage::Starting;
  json::Value initialSettings_ = nullptr;
  Client client_;
  Projects projects_;
  Documents documents_;
  Diagnostics diagnostics_;
  Renamer renamer_;
  CodeActions codeActions_;
  Commands commands_;
};

} // namespace spelld::lsp
