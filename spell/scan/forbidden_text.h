// What the findings of forbidden words and of forbidden phrases have in common.
#pragma once

#include "spell/finding.h"

namespace spelld::spell {

/// Whether the text at the finding is part of one of the ban's own replacements, as `Node` is part
/// of `Node.js`.
bool isReplacedAlready(std::string_view text, const Finding &finding, const Ban &ban);

/// Whether the finding's own line lets its suggestion be applied with nobody looking.
bool mayReplaceUnseen(std::string_view text, const Finding &finding);

} // namespace spelld::spell
