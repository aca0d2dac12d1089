#include "server/lsp/diagnostics.h"

#include "spell/rules/table.h"

namespace spelld::lsp {
namespace {

using namespace protocol;
using namespace std::chrono_literals;

/// Longer than the gaps between the keys of a slow typist.
constexpr auto kTypingPause = 750ms;

} // namespace

Diagnostic toDiagnostic(const spell::Finding &finding, std::string_view text, Range range,
                        const config::Settings &settings) {
  return {.range = range,
          .severity = static_cast<int>(settings.severityOf(finding)),
          .source = "spelld",
          .code = std::string(spell::nameOf(finding.rule)),
          .message = spell::describe(finding, text)};
}

std::vector<Diagnostic> toDiagnostics(std::span<const spell::Finding> findings,
                                      std::string_view text, PositionMapper positions,
                                      const config::Settings &settings) {
  std::vector<Diagnostic> diagnostics;
  for (const spell::Finding &finding : findings)
    diagnostics.push_back(
        toDiagnostic(finding, text, positions.rangeOf(finding.begin, finding.end), settings));
  return diagnostics;
}

Diagnostics::Diagnostics(platform::Worker &checker, Client &client, Documents &documents,
                         std::function<bool()> hasQueuedEdits)
    : checker_(checker), client_(client), documents_(documents),
      hasQueuedEdits_(std::move(hasQueuedEdits)) {}

void Diagnostics::edited(const Document &document) {
  shown_[document.uri()].lastEdit = ++edits_;
  outdated_[document.uri()] = true;
}

void Diagnostics::refreshed(const Document &document) { outdated_.emplace(document.uri(), false); }

void Diagnostics::stopTyping(Document &document) {
  document.stopTyping();
  if (shown_[document.uri()].holdsWord)
    refreshed(document);
}

void Diagnostics::closed(const std::string &uri) {
  outdated_.erase(uri);
  shown_.erase(uri);
  if (!client_.can().pullsDiagnostics)
    client_.notify("textDocument/publishDiagnostics", PublishDiagnosticsParams{uri});
}

void Diagnostics::flush() {
  while (!outdated_.empty() && !hasQueuedEdits_()) {
    const auto next = outdated_.begin();
    Document &document = documents_.at(next->first);
    document.findings();
    // The edit that came in meanwhile is followed by a flush of its own.
    if (hasQueuedEdits_())
      return;
    update(document, outdated_.extract(next).mapped());
  }
  if (std::exchange(needsRefresh_, false) && client_.can().refreshesDiagnostics)
    client_.request("workspace/diagnostic/refresh", nullptr);
}

void Diagnostics::update(Document &document, bool isNewVersion) {
  Shown &shown = shown_[document.uri()];
  const bool changed = selectFindings(document, shown);
  if (shown.holdsWord)
    awaitPause(document.uri(), shown.lastEdit);
  if (client_.can().pullsDiagnostics) {
    // A client pulls after its own edits without being told.
    needsRefresh_ |= changed && !isNewVersion;
  } else if (changed || isNewVersion) {
    client_.notify("textDocument/publishDiagnostics",
                   PublishDiagnosticsParams{document.uri(), document.version(),
                                            diagnosticsOf(document, shown)});
  }
}

bool Diagnostics::selectFindings(Document &document, Shown &shown) {
  std::vector<spell::Finding> findings;
  shown.holdsWord = false;
  // A client that cannot be told to pull again would not see a held word until its next edit. After
  // a single keystroke there may be no next edit, so for such a client only a run of them holds it.
  const bool mayHold = !client_.can().pullsDiagnostics || client_.can().refreshesDiagnostics ||
                       document.isTypingContinuously();
  for (const spell::Finding &finding : document.findings()) {
    if (findings.size() == kMaxDiagnosticsPerFile) {
      if (!std::exchange(shown.truncated, true))
        client_.show(MessageType::Warning, "spelld shows only the first " +
                                               std::to_string(kMaxDiagnosticsPerFile) +
                                               " findings in " + document.uri());
      break;
    }
    if (mayHold && document.isBeingTyped(finding))
      shown.holdsWord = true;
    else
      findings.push_back(finding);
  }
  const config::Settings &settings = *document.settings();
  const bool changed =
      findings != shown.findings || std::ranges::any_of(findings, [&](const auto &finding) {
        return settings.severityOf(finding) != shown.settings->severityOf(finding);
      });
  shown.findings = std::move(findings);
  shown.settings = document.settings();
  return changed;
}

void Diagnostics::awaitPause(const std::string &uri, uint64_t edit) {
  checker_.after(kTypingPause, [this, uri, edit] {
    const auto shown = shown_.find(uri);
    if (shown == shown_.end() || shown->second.lastEdit != edit)
      return;
    stopTyping(documents_.at(uri));
    flush();
  });
}

std::vector<Diagnostic> Diagnostics::diagnosticsOf(const Document &document, const Shown &shown) {
  return toDiagnostics(shown.findings, document.text(), document.positions(), *document.settings());
}

void Diagnostics::onPull(const TextDocumentParams &params,
                         const Callback<FullDocumentDiagnosticReport> &reply) {
  if (!client_.can().pullsDiagnostics)
    return reply.fail(ErrorCode::MethodNotFound, "This client gets its diagnostics pushed");
  const std::string &uri = params.textDocument.uri;
  Document *document = findDocument(documents_, uri);
  if (!document)
    return reply({});
  if (outdated_.erase(uri) > 0)
    update(*document, /*isNewVersion=*/true);
  reply({diagnosticsOf(*document, shown_[uri])});
}

} // namespace spelld::lsp
