#pragma once

#include "protocol/code_action.h"
#include "server/lsp/document.h"

namespace spelld::lsp {

/// What the actions for a finding depend on.
struct ActionContext {
  Document &document;
  const Documents &openDocuments;
  const Client &client;
  /// The buffer is known to have a language server that renames.
  bool hasRenameProvider = false;
};

/// Whether the finding's name is also an identifier of the document.
bool concernsIdentifier(const Document &document, const spell::Finding &finding);

/// One action for each of the best corrections of the finding's name. Reads no file.
std::vector<protocol::CodeAction> renameActions(const ActionContext &context,
                                                const spell::Finding &finding);

} // namespace spelld::lsp
