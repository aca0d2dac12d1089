#pragma once

#include "server/lsp/client.h"
#include "server/lsp/document.h"

namespace spelld::lsp {

constexpr size_t kMaxDiagnosticsPerFile = 5000;

json::Value toDiagnostic(const spell::Finding &finding, std::string_view text,
                         protocol::Range range, config::Severity severity);

/// Gets each document's findings to the client, pushed or pulled. Used on the checking thread.
class Diagnostics {
public:
  /// `overtaken` says whether edits are waiting to be handled, which would make a result stale.
  Diagnostics(EventLoop &checker, Client &client, Documents &documents,
              std::function<bool()> overtaken);

  /// The document has a new version. Nothing is sent before `flush`.
  void edited(const Document &document);
  /// Its findings may have changed for another reason.
  void refreshed(const Document &document);
  /// Shows the word that was being typed, if one is held back.
  void stopTyping(Document &document);
  void closed(const std::string &uri);
  void flush();

  void pull(const std::string &uri, const Reply &reply);

private:
  /// What the client was last given.
  struct Shown {
    std::vector<spell::Finding> findings;
    config::Severity severity = config::Severity::Information;
    bool holdsWord = false;
    bool truncated = false;
    uint64_t lastEdit = 0;
  };

  void update(Document &document, bool isNewVersion);
  /// Returns whether that differs from what was shown before.
  bool choose(Document &document, Shown &shown);
  void awaitPause(const std::string &uri, uint64_t edit);
  json::Array toJson(const Document &document, const Shown &shown) const;

  EventLoop &checker_;
  Client &client_;
  Documents &documents_;
  std::function<bool()> overtaken_;
  std::map<std::string, Shown> shown_;
  /// For each document that needs an update, whether it has a new version.
  std::map<std::string, bool> outdated_;
  uint64_t edits_ = 0;
  bool needsRefresh_ = false;
};

} // namespace spelld::lsp
