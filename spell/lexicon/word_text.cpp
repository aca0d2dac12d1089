#include "spell/lexicon/word_text.h"

#include <utf8proc.h>

#include <cstdlib>

namespace spelld::spell {
namespace {

const utf8proc_uint8_t *bytesOf(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t *>(text.data());
}

utf8proc_int32_t takeLetter(std::string_view &text) {
  utf8proc_int32_t letter = 0;
  auto length = utf8proc_iterate(bytesOf(text), std::ssize(text), &letter);
  text.remove_prefix(std::max<decltype(length)>(length, 1));
  return letter;
}

std::string mapped(std::string_view text, int options) {
  utf8proc_uint8_t *bytes = nullptr;
  auto length = utf8proc_map(bytesOf(text), std::ssize(text), &bytes, utf8proc_option_t(options));
  std::string result(length < 0 ? text : std::string_view(reinterpret_cast<char *>(bytes), length));
  std::free(bytes);
  return result;
}

} // namespace

Casing casingOf(std::string_view word) {
  auto takeIsCapital = [&] {
    if (char byte = word.front(); isAscii({&byte, 1})) {
      word.remove_prefix(1);
      return isUpper(byte);
    }
    auto letter = takeLetter(word);
    return utf8proc_tolower(letter) != letter;
  };
  if (!takeIsCapital())
    return Casing::Lower;
  return !word.empty() && takeIsCapital() ? Casing::Upper : Casing::Capitalized;
}

std::string withCasing(std::string_view word, Casing casing) {
  std::string result;
  while (!word.empty() &&
         (casing == Casing::Upper || (casing == Casing::Capitalized && result.empty()))) {
    utf8proc_uint8_t bytes[4];
    auto length = utf8proc_encode_char(utf8proc_toupper(takeLetter(word)), bytes);
    result.append(reinterpret_cast<char *>(bytes), length);
  }
  return result.append(word);
}

std::string asciiLowered(std::string_view word) {
  std::string result(word);
  for (char &letter : result)
    if (isUpper(letter))
      letter += 'a' - 'A';
  return result;
}

std::string normalized(std::string_view word) {
  std::string result(word);
  for (std::string_view apostrophe : {"’", "\\'"})
    for (size_t at = 0; (at = result.find(apostrophe, at)) != std::string::npos;)
      result.replace(at, apostrophe.size(), "'");
  return isAscii(result) ? result : mapped(result, UTF8PROC_COMPOSE);
}

std::string withoutAccents(std::string_view word) {
  return mapped(word, UTF8PROC_DECOMPOSE | UTF8PROC_STRIPMARK);
}

} // namespace spelld::spell
