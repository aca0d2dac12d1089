#pragma once

#include "server/lsp/rename_actions.h"

namespace spelld::lsp {

/// All that can be done about one finding, best first. Reads no file.
std::vector<Action> quickFixes(const RenameOffer &offer, const spell::Finding &finding);

/// The fixes that may be applied with nobody looking. Only sound once the project is indexed.
std::vector<protocol::TextEdit> safeFixes(Document &document);

} // namespace spelld::lsp
