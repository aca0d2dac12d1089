#pragma once

#include "server/clangd/supervisor.h"
#include "server/lsp/editor_connection.h"

namespace spelld::clangd {

/// Answers `textDocument/codeAction` with both servers' actions. clangd answers only after it has
/// parsed the file, so once spelling has something to offer, clangd has a deadline.
class ActionMerger {
public:
  ActionMerger(lsp::EditorConnection &editor, Supervisor &clangd)
      : editor_(editor), clangd_(clangd) {}

  /// Asks clangd. The caller hands the same request to the spelling server.
  void begin(const Message &request);
  /// Takes a response of the spelling server, and returns true, if it belongs to such a request.
  bool takeSpelling(Message &response);
  void cancel(const json::Value &id);

private:
  struct Merge {
    json::Value id;
    std::string clangdId;
    std::optional<json::Array> fromSpelling;
    std::optional<Message> fromClangd;
    bool cancelled = false;
  };

  void finish(const std::string &key);

  lsp::EditorConnection &editor_;
  Supervisor &clangd_;
  std::map<std::string, Merge> merges_;
};

} // namespace spelld::clangd
