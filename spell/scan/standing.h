// How a word stands among its neighbours.
#pragma once

#include "spell/lexicon/usage.h"
#include "spell/options.h"
#include "spell/scan/token.h"

namespace spelld::spell {

struct Standing {
  /// One use, counted.
  Usage usage;
  WordId before;
  WordId after;
};

Standing standingOf(std::string_view text, Passage passage, size_t index);

/// Whether the word stands in running text whose words are those of `options.textDictionaries`.
bool isInOtherLanguage(std::string_view text, Passage passage, size_t index,
                       const Options &options);

} // namespace spelld::spell
