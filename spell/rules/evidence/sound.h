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
/// If the letters suggest the `expected` sound, the answer may be `Either`: there is nothing to
/// report then, so the slower look-up is skipped.
Sound soundOfWord(std::string_view text, const Token &token, Sound expected);

/// `text` starts with a digit.
Sound soundOfNumber(std::string_view text);

} // namespace spelld::spell
