#pragma once

#include "server/clangd/action_merger.h"
#include "server/clangd/diagnostic_merger.h"
#include "server/clangd/index_watcher.h"
#include "server/lsp/server.h"

#include <set>

namespace spelld::clangd {

/// Routes messages between the editor, clangd and the spelling server, to which it is an ordinary
/// client. What it has no interest in passes through byte for byte. Used on the I/O thread.
class Proxy {
public:
  Proxy(lsp::StandardStreams &editor, std::vector<std::string> arguments);

  void fromEditor(Message message, std::string body);
  void exit();

private:
  enum class Stage { New, AwaitingClangd, AwaitingSpelling, Running };

  void initialize(Message request);
  void initializeSpelling(json::Value clangdResult);
  void finishInitializing(Message spellingResponse);

  void routeRequest(Message request, std::string body);
  void routeNotification(Message notification, std::string body);
  void fromClangd(const protocol::Envelope &envelope, std::string body);
  void fromSpelling(Message message);
  void clangdLost(const std::string &notice);
  /// Whether clangd understands the document that these parameters name.
  bool clangdServes(const json::Value &params) const;

  lsp::StandardStreams &editor_;
  Stage stage_ = Stage::New;
  Message initializeRequest_;
  json::Value clangdResult_ = nullptr;
  /// From an editor that does not wait for the answer to `initialize`.
  std::vector<std::pair<Message, std::string>> early_;
  protocol::PositionEncoding encoding_ = protocol::PositionEncoding::Utf16;
  bool editorShowsProgress_ = false;
  std::set<std::string> cFamilyDocuments_;

  lsp::Server spelling_;
  Supervisor clangd_;
  DiagnosticMerger diagnostics_;
  ActionMerger actions_;
  IndexWatcher index_;
};

} // namespace spelld::clangd
