#include "server/clangd/diagnostic_merger.h"

#include "protocol/uri.h"

namespace spelld::clangd {
namespace {

using namespace protocol;

std::string keyOfUri(const std::string &uri) {
  std::string path = pathOfUri(uri);
  return path.empty() ? uri : path;
}

/// Where a position ends up when `replaced` gives way to text whose extent is `inserted`.
Position moved(Position position, Range replaced, Position inserted) {
  if (position < replaced.end)
    return std::min(position, replaced.start);
  const int endLine = replaced.start.line + inserted.line;
  if (position.line > replaced.end.line)
    return {position.line - replaced.end.line + endLine, position.character};
  const int endCharacter = inserted.character + (inserted.line == 0 ? replaced.start.character : 0);
  return {endLine, position.character - replaced.end.character + endCharacter};
}

/// Spelling is published long before clangd has parsed an edit. Its diagnostics go out again with
/// ours, and must not jump back to where they were before the edit.
void followEdit(json::Array &diagnostics, const json::Value &change, PositionEncoding encoding) {
  const std::optional<Range> replaced = parseAt<Range>(change, "range");
  if (diagnostics.empty() || !replaced || replaced->start.line < 0 ||
      replaced->start.character < 0 || replaced->end < replaced->start ||
      replaced->end.character < 0)
    return;
  const std::string text = stringAt(change, "text");
  const LineTable lines(text);
  const Position inserted = PositionMapper(lines, encoding).positionOf(text.size());
  for (json::Value &diagnostic : diagnostics)
    if (const std::optional<Range> range = parseAt<Range>(diagnostic, "range"))
      objectAt(diagnostic, "")["range"] =
          Range(moved(range->start, *replaced, inserted), moved(range->end, *replaced, inserted));
}

} // namespace

void DiagnosticMerger::observe(const Message &message, PositionEncoding encoding) {
  const std::string uri = stringAt(message.content, "textDocument.uri");
  const json::Value &version = valueAt(message.content, "textDocument.version");
  if (message.method == "textDocument/didOpen") {
    files_[keyOfUri(uri)] = {uri, version};
  } else if (message.method == "textDocument/didClose") {
    files_.erase(keyOfUri(uri));
  } else if (File *file = message.method == "textDocument/didChange" ? find(uri) : nullptr) {
    file->version = version;
    file->spellingIsCurrent = false;
    for (const json::Value &change : arrayAt(message.content, "contentChanges"))
      followEdit(file->fromClangd, change, encoding);
  }
}

std::optional<Message> DiagnosticMerger::fromSpelling(Message published, bool alone) {
  File *file = find(stringAt(published.content, "uri"));
  if (!file)
    return published;
  json::Array &diagnostics = *objectAt(published.content, "").getArray("diagnostics");
  // One with no version clears a document that has been closed, or has grown too large.
  const json::Value &version = valueAt(published.content, "version");
  if (!isNull(version) && !isNull(file->version) && version != file->version)
    return std::nullopt;
  const bool isNews = alone || !diagnostics.empty() || !file->fromSpelling.empty();
  file->fromSpelling = std::move(diagnostics);
  file->spellingIsCurrent = true;
  if (!std::exchange(file->owesUpdate, false) && !isNews)
    return std::nullopt;
  return file->merged();
}

std::optional<std::string> DiagnosticMerger::fromClangd(std::string body) {
  const Message published = parseMessage(body);
  File *file = find(stringAt(published.content, "uri"));
  if (!file)
    return body;
  file->fromClangd = arrayAt(published.content, "diagnostics");
  if (file->fromSpelling.empty())
    return body;
  file->owesUpdate = !file->spellingIsCurrent;
  if (file->owesUpdate)
    return std::nullopt;
  return serialize(file->merged());
}

std::vector<Message> DiagnosticMerger::forgetClangd() {
  std::vector<Message> updates;
  for (auto &[key, file] : files_) {
    if (std::exchange(file.fromClangd, {}).empty())
      continue;
    file.owesUpdate = !file.spellingIsCurrent;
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
  json::Array diagnostics = fromClangd;
  diagnostics.insert(diagnostics.end(), fromSpelling.begin(), fromSpelling.end());
  json::Object params{{"uri", uri}, {"diagnostics", std::move(diagnostics)}};
  if (!isNull(version))
    params["version"] = version;
  return Message::notification("textDocument/publishDiagnostics", std::move(params));
}

} // namespace spelld::clangd
