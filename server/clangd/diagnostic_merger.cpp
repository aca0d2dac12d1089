#include "server/clangd/diagnostic_merger.h"

#include "server/platform/file_uri.h"
#include "server/platform/system.h"

namespace spelld::clangd {
namespace {

using namespace protocol;

std::string keyOfUri(const std::string &uri) {
  const std::string path = platform::pathOfUri(uri).string();
  if (path.empty())
    return uri;
  return platform::kIsWindows ? llvm::StringRef(path).lower() : path;
}

/// Where a position ends up after an edit. `inserted` is the end of the new text, counted from its
/// start.
Position moved(Position position, Range replaced, Position inserted) {
  if (position < replaced.end)
    return std::min(position, replaced.start);
  const int endLine = replaced.start.line + inserted.line;
  if (position.line > replaced.end.line)
    return {position.line - replaced.end.line + endLine, position.character};
  const int endCharacter = inserted.character + (inserted.line == 0 ? replaced.start.character : 0);
  return {endLine, position.character - replaced.end.character + endCharacter};
}

/// Spelling is published long before clangd has parsed an edit, and clangd's old diagnostics go out
/// again with it. The editor has moved those along with the text, so we must move them too.
void followEdit(std::vector<RelayedDiagnostic> &diagnostics,
                const TextDocumentContentChangeEvent &change, PositionEncoding encoding) {
  const std::optional<Range> &replaced = change.range;
  if (diagnostics.empty() || !replaced || replaced->start.line < 0 ||
      replaced->start.character < 0 || replaced->end < replaced->start ||
      replaced->end.character < 0)
    return;
  const LineTable lines(change.text);
  const Position inserted = PositionMapper(lines, encoding).positionOf(change.text.size());
  for (RelayedDiagnostic &diagnostic : diagnostics)
    diagnostic.range = {moved(diagnostic.range.start, *replaced, inserted),
                        moved(diagnostic.range.end, *replaced, inserted)};
}

} // namespace

void DiagnosticMerger::opened(const TextDocumentItem &item) {
  files_[keyOfUri(item.uri)] = {item.uri, item.version};
}

void DiagnosticMerger::changed(const DidChangeTextDocumentParams &params,
                               PositionEncoding encoding) {
  File *file = find(params.textDocument.uri);
  if (!file)
    return;
  file->version = params.textDocument.version;
  file->isSpellingCurrent = false;
  for (const TextDocumentContentChangeEvent &change : params.contentChanges)
    followEdit(file->fromClangd, change, encoding);
}

void DiagnosticMerger::closed(const std::string &uri) { files_.erase(keyOfUri(uri)); }

std::optional<Message> DiagnosticMerger::fromSpelling(Message published, bool isAlone) {
  auto params = llvm::cantFail(parse<RelayedDiagnostics>(published.content, "params"));
  File *file = find(params.uri);
  if (!file)
    return published;
  // One with no version clears a document that has been closed, or has grown too large.
  if (params.version && file->version && params.version != file->version)
    return std::nullopt;
  const bool isNews = isAlone || !params.diagnostics.empty() || !file->fromSpelling.empty();
  file->fromSpelling = std::move(params.diagnostics);
  file->isSpellingCurrent = true;
  if (!std::exchange(file->owesUpdate, false) && !isNews)
    return std::nullopt;
  return file->merged();
}

std::optional<std::string> DiagnosticMerger::fromClangd(std::string body) {
  std::optional<RelayedDiagnostics> params =
      tryParse<RelayedDiagnostics>(parseMessage(body).content);
  File *file = params ? find(params->uri) : nullptr;
  if (!file)
    return body;
  file->fromClangd = std::move(params->diagnostics);
  if (file->fromSpelling.empty())
    return body;
  file->owesUpdate = !file->isSpellingCurrent;
  if (file->owesUpdate)
    return std::nullopt;
  return serialize(file->merged());
}

std::vector<Message> DiagnosticMerger::forgetClangd() {
  std::vector<Message> updates;
  for (auto &[key, file] : files_) {
    if (std::exchange(file.fromClangd, {}).empty())
      continue;
    file.owesUpdate = !file.isSpellingCurrent;
    if (!file.owesUpdate)
      updates.push_back(file.merged());
  }
  return updates;
}

DiagnosticMerger::File *DiagnosticMerger::find(const std::string &uri) {
  const auto found = files_.find(keyOfUri(uri));
  return found == files_.end() ? nullptr : &found->second;
}

Message DiagnosticMerger::File::merged() const {
  RelayedDiagnostics params{uri, version, fromClangd};
  params.diagnostics.insert(params.diagnostics.end(), fromSpelling.begin(), fromSpelling.end());
  return Message::notification("textDocument/publishDiagnostics", params);
}

} // namespace spelld::clangd
