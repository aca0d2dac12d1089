// clangd cannot load plugins, so spelling is added by a proxy that stands between it and the
// editor. The proxy is an ordinary client of the spelling server, which runs in the same process.
//
// Whatever does not concern spelling must reach the other side byte for byte, including extensions
// that we have never heard of. So each message travels with its original bytes. The proxy reads the
// few kinds that it has to follow, and if it cannot read one, it still passes it on.
#pragma once

#include "server/clangd/action_merger.h"
#include "server/clangd/diagnostic_merger.h"
#include "server/clangd/index_watcher.h"
#include "server/lsp/server.h"

#include <set>

namespace spelld::clangd {

/// Routes messages between the editor, clangd and the spelling server. Used on the I/O thread.
class Proxy final : public lsp::MessageHandler {
public:
  Proxy(lsp::EditorConnection &editor, Launcher launcher);

  void receive(Message message, std::string body) override;
  void editorClosed() override { exit(); }

private:
  enum class Stage { New, AwaitingClangd, AwaitingSpelling, Running };

  void initialize(Message request);
  void initializeSpelling(json::Value clangdResult);
  void finishInitializing(Message spellingResponse);

  void routeRequest(Message request, std::string body);
  void routeCodeAction(Message request);
  void routeNotification(Message notification, std::string body);
  void followDocuments(const Message &notification);
  void fromClangd(const protocol::Envelope &envelope, std::string body);
  void fromSpelling(Message message);
  void delegateRename(const Message &request);
  void clangdLost(const std::string &notice);
  void exit();
  bool clangdServes(const std::string &uri) const;

  lsp::EditorConnection &editor_;
  Stage stage_ = Stage::New;
  Message initializeRequest_;
  /// clangd's answer to `initialize`; nothing if it never started.
  std::optional<json::Object> clangdResult_;
  /// Messages from an editor that does not wait for the answer to `initialize`.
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
