#pragma once

#include "protocol/code_action.h"
#include "server/lsp/document.h"

namespace spelld::lsp {

/// The actions that correct a finding in a comment, a string or prose, best first. Reads no file.
std::vector<protocol::CodeAction> textCorrections(Document &document,
                                                  const spell::Finding &finding);

} // namespace spelld::lsp
