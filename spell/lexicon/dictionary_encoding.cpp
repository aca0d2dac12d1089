#include "spell/lexicon/dictionary_encoding.h"

#include <utf8proc.h>

#include <algorithm>
#include <cctype>
#include <numeric>

extern "C" const spelld::spell::EncodingRow spelld_encoding_table[];

namespace spelld::spell {
namespace {

constexpr size_t kAsciiSize = 128;

/// `ISO8859-2` and `iso-8859-2` are one name. Hunspell also has names of its own for some.
std::string normalized(std::string_view name) {
  std::string key;
  for (const unsigned char character : name)
    if (std::isalnum(character))
      key += static_cast<char>(std::tolower(character));
  for (const std::string_view prefix : {"microsoftcp", "windows"})
    if (key.starts_with(prefix))
      key.replace(0, prefix.size(), "cp");
  return key == "tis6202533" ? "tis620" : key;
}

} // namespace

DictionaryEncoding::DictionaryEncoding(std::string_view name)
    : isUtf8_(normalized(name) == "utf8") {
  const auto known = std::ranges::find(kEncodingNames, normalized(name), normalized);
  if (known != kEncodingNames.end())
    codePoints_ = spelld_encoding_table[known - kEncodingNames.begin()];
  else
    std::iota(codePoints_.begin(), codePoints_.begin() + kAsciiSize, 0);
}

std::string DictionaryEncoding::fromUtf8(std::string_view word) const {
  if (isUtf8_)
    return std::string(word);
  std::string bytes;
  while (!word.empty()) {
    utf8proc_int32_t codePoint = 0;
    const utf8proc_ssize_t size =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t *>(word.data()),
                         static_cast<utf8proc_ssize_t>(word.size()), &codePoint);
    const auto found = std::ranges::find(codePoints_, codePoint);
    if (size <= 0 || found == codePoints_.end())
      return {};
    bytes += static_cast<char>(found - codePoints_.begin());
    word.remove_prefix(size);
  }
  return bytes;
}

std::string DictionaryEncoding::toUtf8(std::string_view word) const {
  if (isUtf8_)
    return std::string(word);
  std::string text;
  for (const unsigned char byte : word) {
    if (codePoints_[byte] == 0)
      return {};
    std::array<utf8proc_uint8_t, 4> letter;
    text.append(letter.begin(),
                letter.begin() + utf8proc_encode_char(codePoints_[byte], letter.data()));
  }
  return text;
}

} // namespace spelld::spell
