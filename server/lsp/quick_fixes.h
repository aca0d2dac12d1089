#pragma once

#include "server/lsp/rename_actions.h"

namespace spelld::lsp {

/// All that can be done about one finding, best first. Reads no file.
std::vector<protocol::CodeAction> quickFixes(const ActionContext &context,
                                             const spell::Finding &finding);

} // namespace spelld::lsp
