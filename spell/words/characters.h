#pragma once

#include "support/bytes.h"

namespace spelld::spell {

struct Character {
  enum class Kind : uint8_t {
    Other, ///< Also the letters of scripts that put no space between words.
    Invalid,
    Digit,
    Underscore,
    // From here on, letters.
    Upper,
    Lower, ///< Also a letter that has no case.
    Mark,
  };
  Kind kind = Kind::Other;
  uint8_t length = 1;

  bool isLetter() const { return kind >= Kind::Upper; }
  bool isNamePart() const { return kind >= Kind::Digit; }
};

Character nonAsciiCharacterAt(std::string_view text, size_t index);

/// Outside the text, the kind is `Other`.
inline Character characterAt(std::string_view text, size_t index) {
  using enum Character::Kind;
  const uint8_t classes = bytes::classOf(bytes::at(text, index));
  if (classes & bytes::kLetter)
    return {classes & bytes::kLower ? Lower : Upper};
  if (classes & bytes::kNonAscii)
    return nonAsciiCharacterAt(text, index);
  return {classes & bytes::kDigit ? Digit : classes & bytes::kUnderscore ? Underscore : Other};
}

/// The length of the `'`, `’`, `\'` or SQL `''` at `index` if a letter follows it; otherwise 0.
inline size_t apostropheLength(std::string_view text, size_t index) {
  size_t length = 0;
  switch (bytes::at(text, index)) {
  case '\'':
    length = bytes::hasAt(text, index, "''t") || bytes::hasAt(text, index, "''s") ? 2 : 1;
    break;
  case '\\':
    length = bytes::at(text, index + 1) == '\'' ? 2 : 0;
    break;
  case "’"[0]:
    length = bytes::hasAt(text, index, "’") ? std::string_view("’").size() : 0;
    break;
  default:
    return 0;
  }
  return characterAt(text, index + length).isLetter() ? length : 0;
}

} // namespace spelld::spell
