#include "server/lsp/document_sync.h"

#include "server/lsp/notebook_cell.h"
#include "server/platform/log.h"

namespace spelld::lsp {
namespace {

using namespace protocol;

constexpr size_t kMaxDocumentBytes = size_t{64} << 20;

} // namespace

void DocumentSync::onDidOpen(const DidOpenTextDocumentParams &params) {
  const TextDocumentItem &item = params.textDocument;
  if (closeIfTooLarge(item.uri, item.text.size()))
    return;
  const AbsolutePath path = fileOf(item.uri);
  const std::shared_ptr<Project> project = projects_.projectOf(savedFileOf(item.uri));
  documents_.erase(item.uri);
  const Document &document =
      documents_.try_emplace(item.uri, item, project, client_.can().encoding).first->second;
  // The first diagnostics go out before any work on the index.
  diagnostics_.edited(document);
  diagnostics_.flush();
  projects_.showProblems(*project);
  projects_.fileOpened(*project, path);
  projects_.ensureIndexed(project);
}

void DocumentSync::onDidChange(const DidChangeTextDocumentParams &params) {
  const std::string &uri = params.textDocument.uri;
  Document *document = findDocument(documents_, uri);
  if (!document)
    return platform::logWarning("ignoring a change to ", uri, ", which is not open");
  document->edit(params.textDocument.version.value_or(document->version()), params.contentChanges);
  if (!closeIfTooLarge(uri, document->text().size()))
    diagnostics_.edited(*document);
}

void DocumentSync::onDidSave(const TextDocumentParams &params) {
  if (Document *document = findDocument(documents_, params.textDocument.uri))
    diagnostics_.stopTyping(*document);
  projects_.reloadSettings();
  projects_.fileChanged(fileOf(params.textDocument.uri));
}

void DocumentSync::onDidClose(const TextDocumentParams &params) { close(params.textDocument.uri); }

void DocumentSync::close(const std::string &uri) {
  if (documents_.erase(uri) > 0)
    diagnostics_.closed(uri);
}

bool DocumentSync::closeIfTooLarge(const std::string &uri, size_t size) {
  if (size <= kMaxDocumentBytes)
    return false;
  close(uri);
  const std::string reason = "it is larger than " + std::to_string(kMaxDocumentBytes >> 20) + " MB";
  platform::logInfo(uri, " is not checked: ", reason);
  client_.show(MessageType::Warning, "spelld does not check " + uri + ": " + reason);
  return true;
}

void DocumentSync::reassignProjects() {
  // Finding a root looks at the disk, so it is done once for each folder.
  std::map<AbsolutePath, std::shared_ptr<Project>> byFolder;
  for (auto &[uri, document] : documents_) {
    const AbsolutePath path = savedFileOf(uri);
    std::shared_ptr<Project> &project = byFolder[path.parent()];
    if (!project)
      project = projects_.projectOf(path);
    if (project == document.project())
      continue;
    document.moveTo(project);
    diagnostics_.refreshed(document);
    projects_.ensureIndexed(project);
  }
  diagnostics_.flush();
}

void DocumentSync::projectChanged(const Project &project) {
  for (auto &[uri, document] : documents_) {
    if (document.project().get() != &project)
      continue;
    document.refresh();
    diagnostics_.refreshed(document);
  }
  diagnostics_.flush();
}

} // namespace spelld::lsp
