// A forbidden phrase may hold digits and punctuation, which the word splitter drops. So a phrase
// and the text are compared in plainer pieces, which leave nothing out.
#pragma once

#include "spell/words/characters.h"

namespace spelld::spell {

inline bool startsWithLetterOrDigit(std::string_view text) {
  const Character first = characterAt(text, 0);
  return first.isLetter() || first.kind == Character::Kind::Digit;
}

/// The run of letters and digits, the run of blanks, or the one other character that `text` starts
/// with.
inline std::string_view firstPieceOf(std::string_view text) {
  size_t end = bytes::skip(text, 0, bytes::kBlank);
  if (end > 0)
    return text.substr(0, end);
  while (end < text.size() && startsWithLetterOrDigit(text.substr(end)))
    end += characterAt(text, end).length;
  return text.substr(0, end > 0 ? end : characterAt(text, 0).length);
}

} // namespace spelld::spell
