#pragma once

#include "server/lsp/client.h"
#include "server/lsp/document.h"

namespace spelld::lsp {

constexpr size_t kMaxDiagnosticsPerFile = 5000;

protocol::Diagnostic toDiagnostic(const spell::Finding &finding, std::string_view text,
                                  protocol::Range range, const config::Settings &settings);
std::vector<protocol::Diagnostic> toDiagnostics(std::span<const spell::Finding> findings,
                                                std::string_view text,
                                                protocol::PositionMapper positions,
                                                const config::Settings &settings);

/// Gets each document's findings to the client, pushed or pulled. The word that the user is still
/// typing is held back, because half a word is nearly always misspelled. Used on the checking
/// thread.
class Diagnostics {
public:
  /// `hasQueuedEdits` says whether edits are waiting to be handled, which would make a result
  /// stale.
  Diagnostics(platform::Worker &checker, Client &client, Documents &documents,
              std::function<bool()> hasQueuedEdits);

  /// The document has a new version. Nothing is sent before `flush`.
  void edited(const Document &document);
  /// Its findings may have changed for another reason.
  void refreshed(const Document &document);
  /// Shows the word that was being typed, if one is held back.
  void stopTyping(Document &document);
  void closed(const std::string &uri);
  /// Checks the documents that need it, and tells the client.
  void flush();

  void onPull(const protocol::TextDocumentParams &params,
              const Callback<protocol::FullDocumentDiagnosticReport> &reply);

private:
  /// What the client was last given.
  struct Shown {
    std::vector<spell::Finding> findings;
    /// They gave the findings their severities.
    std::shared_ptr<const config::Settings> settings;
    bool holdsWord = false;
    bool truncated = false;
    /// The value of `edits_` at the document's last edit.
    uint64_t lastEdit = 0;
  };

  void update(Document &document, bool isNewVersion);
  /// Picks the findings to show. Returns whether they differ from those shown before.
  bool selectFindings(Document &document, Shown &shown);
  void awaitPause(const std::string &uri, uint64_t edit);
  static std::vector<protocol::Diagnostic> diagnosticsOf(const Document &document,
                                                         const Shown &shown);

  platform::Worker &checker_;
  Client &client_;
  Documents &documents_;
  std::function<bool()> hasQueuedEdits_;
  std::map<std::string, Shown> shown_;
  /// For each document that needs an update, whether it has a new version.
  std::map<std::string, bool> outdated_;
  uint64_t edits_ = 0;
  bool needsRefresh_ = false;
};

} // namespace spelld::lsp
