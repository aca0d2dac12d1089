#include "spell/words/characters.h"

#include <utf8proc.h>

namespace spelld::spell {
namespace {

bool isWrittenWithoutSpaces(utf8proc_int32_t codePoint) {
  constexpr std::pair<int32_t, int32_t> kRanges[] = {
      {0x0E00, 0x109F},   // Thai, Lao, Tibetan, Myanmar
      {0x1100, 0x11FF},   // Hangul, whose endings attach to Latin words too
      {0x1780, 0x17FF},   // Khmer
      {0x2E80, 0xA4CF},   // Chinese and Japanese
      {0xAC00, 0xD7FF},   // Hangul
      {0xF900, 0xFAFF},   // More ideographs
      {0xFE00, 0xFFEF},   // Variation selectors, full-width forms
      {0x1D400, 0xE01EF}, // Mathematical letters, emoji, rare ideographs
  };
  return std::ranges::any_of(
      kRanges, [&](auto range) { return codePoint >= range.first && codePoint <= range.second; });
}

} // namespace

Character nonAsciiCharacterAt(std::string_view text, size_t index) {
  using enum Character::Kind;
  constexpr utf8proc_int32_t kReplacementCharacter = 0xFFFD; // An editor's view of a bad byte.
  constexpr utf8proc_int32_t kSoftHyphen = 0xAD;
  utf8proc_int32_t codePoint = 0;
  const auto decoded =
      utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t *>(text.data() + index),
                       text.size() - index, &codePoint);
  if (decoded <= 0)
    return {Invalid};
  const auto length = static_cast<uint8_t>(decoded);
  if (codePoint == kReplacementCharacter || codePoint == kSoftHyphen)
    return {Invalid, length};
  if (isWrittenWithoutSpaces(codePoint))
    return {Other, length};
  switch (utf8proc_category(codePoint)) {
  case UTF8PROC_CATEGORY_LU:
  case UTF8PROC_CATEGORY_LT:
    return {Upper, length};
  case UTF8PROC_CATEGORY_LL:
  case UTF8PROC_CATEGORY_LM:
  case UTF8PROC_CATEGORY_LO:
    return {Lower, length};
  case UTF8PROC_CATEGORY_MN:
  case UTF8PROC_CATEGORY_MC:
    return {Mark, length};
  default:
    return {Other, length};
  }
}

} // namespace spelld::spell
