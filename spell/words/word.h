#pragma once

#include <cstdint>

namespace spelld::spell {

/// Longer runs of letters are data, not words.
constexpr uint32_t kMaxWordBytes = 64;

/// A run of letters, with its inner apostrophes (`'`, `’`, or `\'` in a string). The ending of an
/// acronym (`URLs`, `ANDed`, `CPU's`) is left out. One-letter words are included.
struct Word {
  uint32_t begin = 0; ///< Byte offsets into the same text as the span's.
  uint32_t end = 0;
  /// The whole name that the word is part of (`maxBuffer_len2`); the word's own range if alone.
  uint32_t nameBegin = 0;
  uint32_t nameEnd = 0;
  /// Punctuation marks it as code, in text: `f()`, `a::b`, `a.b`, `a->b`, `--flag`, `$x`, `a/b.c`,
  /// `<tag>`, `key=value`, `backticks`, or the argument of `\param`, `\p` or `:param x:`.
  bool symbol : 1 = false;
  /// Joined to a neighbouring word by a hyphen.
  bool hyphenated : 1 = false;
  /// Directly touches a digit.
  bool besideDigit : 1 = false;
  /// Holds anything but ASCII letters and the plain apostrophe.
  bool unusualBytes : 1 = false;
  /// Only blanks lie between it and the previous word of its span, or the start of the span.
  bool afterBlank : 1 = false;
  /// Only blanks lie between it and the end of its span.
  bool endsSpan : 1 = false;

  bool operator==(const Word &) const = default;
  bool isPartOfName() const { return begin != nameBegin || end != nameEnd; }
};

} // namespace spelld::spell
