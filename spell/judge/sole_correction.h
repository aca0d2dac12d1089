#pragma once

#include "spell/judge/corrections.h"

#include <string_view>

namespace spelld::spell {

/// Whether `best` is the only correction of `word` that a reader would think of. `bestChance` is
/// the ranking's chance that it is right, which is not enough: few words in the fit have two
/// readings.
bool isSoleCorrection(std::string_view word, const Correction &best, float bestChance);

} // namespace spelld::spell
