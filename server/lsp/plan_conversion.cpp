#include "server/lsp/plan_conversion.h"

#include "server/lsp/notebook_cell.h"
#include "server/platform/file_system.h"
#include "support/assert.h"

#include <algorithm>

namespace spelld::lsp {
namespace {

using namespace protocol;

/// A language server resolves links and escapes URIs in its own way, so the URIs may differ.
const change::Buffer *findBuffer(const std::vector<change::Buffer> &buffers,
                                 const std::string &uri) {
  auto found = std::ranges::find(buffers, uri, &change::Buffer::id);
  if (const AbsolutePath path = fileOf(uri); found == buffers.end() && !path.empty())
    found = std::ranges::find_if(buffers, [&](const change::Buffer &buffer) {
      return !buffer.isNotebookCell && !buffer.path.empty() &&
             (buffer.path == path || platform::isSameFile(buffer.path, path));
    });
  return found == buffers.end() ? nullptr : &*found;
}

llvm::Expected<change::FileChange> toFileChange(const TextDocumentEdit &document,
                                                const std::vector<change::Buffer> &buffers,
                                                PositionEncoding encoding) {
  const std::string &uri = document.textDocument.uri;
  change::FileChange file{.path = fileOf(uri)};
  if (const change::Buffer *buffer = findBuffer(buffers, uri)) {
    file = {buffer->path, buffer->id, {buffer->text}};
  } else if (file.path.empty()) {
    return llvm::createStringError(uri + " is neither open nor a file");
  } else if (llvm::Expected<text::TextFile> saved = text::readTextFile(file.path)) {
    file.original = std::move(*saved);
  } else {
    return llvm::createStringError(uri + ": " + llvm::toString(saved.takeError()));
  }
  const LineTable lines(file.original.text);
  const PositionMapper positions(lines, encoding);
  for (const TextEdit &edit : document.edits) {
    const uint32_t begin = positions.offsetOf(edit.range.start);
    file.edits.push_back(
        {begin, std::max(begin, positions.offsetOf(edit.range.end)), edit.newText});
  }
  return file;
}

} // namespace

Versions versionsOf(const Documents &documents) {
  Versions versions;
  for (const auto &[uri, document] : documents)
    versions[uri] = document.version();
  return versions;
}

AbsolutePath searchRootOf(const Document &origin) {
  const Project &project = *origin.project();
  return project.contains(savedFileOf(origin.uri())) ? project.root() : AbsolutePath();
}

std::vector<change::Buffer> buffersOf(const Documents &documents, const Document &origin) {
  const AbsolutePath root = searchRootOf(origin);
  std::vector<change::Buffer> buffers;
  for (const auto &[uri, document] : documents) {
    const AbsolutePath path = savedFileOf(document.uri());
    const bool isCell = !notebookOf(document.uri()).empty();
    const bool isSiblingCell = isCell && notebookOf(document.uri()) == notebookOf(origin.uri());
    buffers.push_back({.id = uri,
                       .path = path,
                       .text = document.text(),
                       .language = &document.draft().language(),
                       .isInScope = &document == &origin || isSiblingCell || path.isWithin(root),
                       .isNotebookCell = isCell});
  }
  return buffers;
}

llvm::Expected<change::LanguageServerAnswer>
toLanguageServerAnswer(const DelegatedRenameResult &result,
                       const std::vector<change::Buffer> &buffers,
                       PositionEncoding connectionEncoding) {
  SPELLD_ASSERT(result.edit || result.declined);
  change::LanguageServerAnswer answer;
  if (!result.edit) {
    answer.declinedBecause = llvm::StringRef(*result.declined).rtrim('.').str();
    answer.declaration = fileOf(result.declaration.value_or(""));
    return answer;
  }
  for (const TextDocumentEdit &document : result.edit->documents) {
    llvm::Expected<change::FileChange> file =
        toFileChange(document, buffers, result.positionEncoding.value_or(connectionEncoding));
    if (!file)
      return file.takeError();
    answer.files.push_back(std::move(*file));
  }
  for (const RenameFile &rename : result.edit->renames) {
    const change::Move move{fileOf(rename.oldUri), renamedFileOf(rename.newUri)};
    if (move.from.empty() || move.to.empty())
      return llvm::createStringError(rename.oldUri + " is not a file");
    answer.moves.push_back(move);
  }
  return answer;
}

WorkspaceEdit toWorkspaceEdit(const change::Plan &plan, const Versions &versions,
                              PositionEncoding encoding) {
  WorkspaceEdit result;
  for (const change::FileChange &file : plan.files) {
    TextDocumentEdit &document = result.documents.emplace_back();
    if (file.bufferId.empty())
      document.textDocument = {uriOf(file.path)};
    else
      document.textDocument = {file.bufferId, versions.at(file.bufferId)};
    const LineTable lines(file.original.text);
    PositionMapper positions(lines, encoding);
    for (const change::Edit &edit : file.edits)
      document.edits.push_back({positions.rangeOf(edit.begin, edit.end), edit.replacement});
  }
  for (const change::Move &move : plan.moves) {
    AbsolutePath from = move.from;
    // Only the case changes, and the system ignores it. Neovim would find the new name taken.
    if (platform::isSameFile(move.from, move.to)) {
      from = change::stopoverFor(move);
      result.renames.push_back({uriOf(move.from), uriOf(from)});
    }
    result.renames.push_back({uriOf(from), uriOf(move.to)});
  }
  return result;
}

} // namespace spelld::lsp
