#pragma once

#include "spell/judge/corrections.h"

#include <string_view>

namespace spelld::spell {

/// Whether `best` is the only correction of `word` that a reader would think of. The judge's chance
/// does not show that: it is fitted on whether a word is wrong, and few words have two readings.
bool isSoleCorrection(std::string_view word, const Correction &best);

} // namespace spelld::spell
