// Between LSP's edits, which have URIs and positions, and the plans of server/change, which have
// paths and byte offsets. Nothing here decides what to change.
#pragma once

#include "protocol/rename.h"
#include "server/change/rename.h"
#include "server/lsp/document.h"

#include <map>
#include <string>
#include <vector>

namespace spelld::lsp {

/// The version of each open document, by URI.
using Versions = std::map<std::string, int64_t>;
Versions versionsOf(const Documents &documents);

/// The folder to search for a change that starts in `origin`. Empty if it is in no project, as an
/// untitled buffer is.
AbsolutePath searchRootOf(const Document &origin);

/// Copies of the open documents, for a change that starts in `origin`. Their ids are their URIs.
std::vector<change::Buffer> buffersOf(const Documents &documents, const Document &origin);

/// Reads the files that the edit names and that are not among `buffers`, and fails if it cannot.
llvm::Expected<change::LanguageServerAnswer>
toLanguageServerAnswer(const protocol::DelegatedRenameResult &result,
                       const std::vector<change::Buffer> &buffers,
                       protocol::PositionEncoding connectionEncoding);

/// `versions` are those of the buffers that the plan was made from.
protocol::WorkspaceEdit toWorkspaceEdit(const change::Plan &plan, const Versions &versions,
                                        protocol::PositionEncoding encoding);

} // namespace spelld::lsp
