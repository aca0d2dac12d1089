// How a word stands among its neighbours.
#pragma once

#include "spell/lexicon/usage.h"
#include "spell/scan/token.h"

namespace spelld::spell {

struct Standing {
  /// One use, counted.
  Usage usage;
  WordId before;
  WordId after;
};

Standing standingOf(std::string_view text, Passage passage, size_t index);

} // namespace spelld::spell
