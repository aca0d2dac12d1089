#pragma once

#include "spell/options.h"
#include "spell/scan/token.h"

#include <string_view>

namespace spelld::spell {

/// Whether another language's dictionary knows the word together with the dots and hyphens that
/// join it to its neighbours, as in `bzw.`, `Dipl.-Ing.` and `porte-monnaie`.
bool isPartOfJoinedEntry(std::string_view text, const Token &token, const Options &options);

} // namespace spelld::spell
