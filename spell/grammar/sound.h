// Whether what follows an article starts with the sound of a vowel.
#pragma once

#include "spell/scan/token.h"

#include <string_view>

namespace spelld::spell {

enum class Sound : uint8_t {
  Vowel,
  Consonant,
  Either, ///< People say it both ways, or we cannot tell.
};

/// `token` may be the first part of a name.
/// The answer may be `Either` where it would be `expected`, which spares most words a search.
Sound soundOfWord(std::string_view text, const Token &token, Sound expected);

/// `text` starts with a digit.
Sound soundOfNumber(std::string_view text);

} // namespace spelld::spell
