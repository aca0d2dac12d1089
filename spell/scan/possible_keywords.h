// Some words look like running text, and yet may be the name of an option, a key or a parameter.
#pragma once

#include "spell/scan/token.h"

namespace spelld::spell {

/// Whether it is like the `dont` of `dont-fragment`. That is an option or a tag, so it cannot take
/// the apostrophe that it lacks.
bool isContractionInKeyword(const Token &token);

/// Whether something else could depend on this spelling, so that a person should see a fix.
bool mayBeKeyword(std::string_view text, const Token &token);

} // namespace spelld::spell
