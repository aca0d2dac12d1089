#include "server/lsp/diagnostics.h"

namespace spelld::lsp {
namespace {

using namespace std::chrono_literals;

/// Longer than the gaps between the keys of a slow typist.
constexpr auto kTypingPause = 750ms;

json::Value fullReport(json::Array items) {
  return json::Object{{"kind", "full"}, {"items", std::move(items)}};
}

} // namespace

json::Value toDiagnostic(const spell::Finding &finding, std::string_view text,
                         protocol::Range range, config::Severity severity) {
  return json::Object{{"range", range},
                      {"severity", static_cast<int>(severity)},
                      {"source", "spelld"},
                      {"code", llvm::StringRef(spell::nameOf(finding.rule))},
                      {"message", protocol::jsonText(spell::describe(finding, text))}};
}

Diagnostics::Diagnostics(EventLoop &checker, Client &client, Documents &documents,
                         std::function<bool()> overtaken)
    : checker_(checker), client_(client), documents_(documents), overtaken_(std::move(overtaken)) {}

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
    client_.notify("textDocument/publishDiagnostics",
                   json::Object{{"uri", uri}, {"diagnostics", json::Array()}});
}

void Diagnostics::flush() {
  while (!outdated_.empty() && !overtaken_()) {
    const auto next = outdated_.begin();
    Document &document = documents_.at(next->first);
    document.findings();
    // The edit that came in meanwhile is followed by a flush of its own.
    if (overtaken_())
      return;
    update(document, outdated_.extract(next).mapped());
  }
  if (std::exchange(needsRefresh_, false) && client_.can().refreshesDiagnostics)
    client_.request("workspace/diagnostic/refresh", nullptr);
}

void Diagnostics::update(Document &document, bool isNewVersion) {
  Shown &shown = shown_[document.uri()];
  const bool changed = choose(document, shown);
  if (shown.holdsWord)
    awaitPause(document.uri(), shown.lastEdit);
  if (client_.can().pullsDiagnostics) {
    // A client pulls after its own edits without being told.
    needsRefresh_ |= changed && !isNewVersion;
  } else if (changed || isNewVersion) {
    client_.notify("textDocument/publishDiagnostics",
                   json::Object{{"uri", document.uri()},
                                {"version", document.version()},
                                {"diagnostics", toJson(document, shown)}});
  }
}

bool Diagnostics::choose(Document &document, Shown &shown) {
  std::vector<spell::Finding> findings;
  shown.holdsWord = false;
  // A client that cannot be told to pull again sees a held word only after its next edit, and a
  // lone keystroke is often the last one.
  const bool mayHold = !client_.can().pullsDiagnostics || client_.can().refreshesDiagnostics ||
                       document.isTypingOn();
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
  const config::Severity severity = document.settings()->severity;
  const bool changed = findings != shown.findings || severity != shown.severity;
  shown.findings = std::move(findings);
  shown.severity = severity;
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

json::Array Diagnostics::toJson(const Document &document, const Shown &shown) const {
  json::Array diagnostics;
  auto positions = document.positions();
  for (const spell::Finding &finding : shown.findings)
    diagnostics.push_back(toDiagnostic(
        finding, document.text(), positions.rangeOf(finding.begin, finding.end), shown.severity));
  return diagnostics;
}

void Diagnostics::pull(const std::string &uri, const Reply &reply) {
  Document *document = findDocument(documents_, uri);
  if (!document)
    return reply(fullReport({}));
  if (outdated_.erase(uri) > 0)
    update(*document, /*isNewVersion=*/true);
  reply(fullReport(toJson(*document, shown_[uri])));
}

} // namespace spelld::lsp
