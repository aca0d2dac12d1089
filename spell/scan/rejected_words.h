#pragma once

#include "spell/finding.h"
#include "spell/options.h"
#include "spell/scan/token.h"

#include <optional>

namespace spelld::spell {

/// A finding if the options forbid the token's word or its whole name, or ask for the other
/// English's spelling of it.
std::optional<Finding> findRejectedWord(std::string_view text, const Token &token,
                                        const Options &options);

} // namespace spelld::spell
