// Words of running text that may be names or keywords all the same.
#pragma once

#include "spell/scan/token.h"

namespace spelld::spell {

/// `dont-fragment` is an option or a tag, which can hold no apostrophe.
bool isContractionInKeyword(const Token &token);

/// Whether something else could depend on this spelling, so that a person should see a fix.
bool mayBeKeyword(std::string_view text, const Token &token);

} // namespace spelld::spell
