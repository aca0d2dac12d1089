#pragma once

#include "server/lsp/diagnostics.h"

namespace spelld::lsp {

/// Keeps the open documents in step with the editor's buffers, and with the projects that they
/// belong to. Used on the checking thread.
class DocumentSync {
public:
  DocumentSync(Client &client, Documents &documents, Projects &projects, Diagnostics &diagnostics)
      : client_(client), documents_(documents), projects_(projects), diagnostics_(diagnostics) {}

  void onDidOpen(const protocol::DidOpenTextDocumentParams &params);
  void onDidChange(const protocol::DidChangeTextDocumentParams &params);
  void onDidSave(const protocol::TextDocumentParams &params);
  void onDidClose(const protocol::TextDocumentParams &params);

  /// A new configuration file, repository or workspace folder can give a file another root, and a
  /// folder's own settings another project.
  void reassignProjects();
  /// Checks a project's documents again, after its settings, baseline or index have changed.
  void projectChanged(const Project &project);

private:
  bool closeIfTooLarge(const std::string &uri, size_t size);
  void close(const std::string &uri);

  Client &client_;
  Documents &documents_;
  Projects &projects_;
  Diagnostics &diagnostics_;
};

} // namespace spelld::lsp
