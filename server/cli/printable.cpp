#include "server/cli/printable.h"

#include <llvm/ADT/StringExtras.h>
#include <utf8proc.h>

#include <algorithm>

namespace spelld::cli {
namespace {

constexpr int32_t kNotUtf8 = -1;

struct Character {
  int32_t codePoint;
  std::string_view bytes;
};

template <typename Visit> void forEachCharacter(std::string_view text, Visit visit) {
  while (!text.empty()) {
    int32_t codePoint = kNotUtf8;
    const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t *>(text.data()),
                                       static_cast<utf8proc_ssize_t>(text.size()), &codePoint);
    const Character character = size > 0 ? Character{codePoint, text.substr(0, size)}
                                         : Character{kNotUtf8, text.substr(0, 1)};
    visit(character);
    text.remove_prefix(character.bytes.size());
  }
}

bool isUnsafe(int32_t codePoint, std::string_view before) {
  if (codePoint == '[')
    return before.ends_with("##") || before.ends_with("##vso");
  const bool control = codePoint < ' ' || (codePoint >= 0x7F && codePoint <= 0x9F);
  // Line and paragraph separators, then the embeddings, overrides and isolates of Unicode bidi.
  const bool layout =
      (codePoint >= 0x2028 && codePoint <= 0x202E) || (codePoint >= 0x2066 && codePoint <= 0x2069);
  return control || layout;
}

bool isPlain(char byte) { return llvm::isPrint(byte) && byte != '['; }

template <typename Escape> std::string escapeUnsafe(std::string_view text, Escape escape) {
  if (std::ranges::all_of(text, isPlain))
    return std::string(text);
  std::string result;
  result.reserve(text.size());
  forEachCharacter(text, [&](const Character &character) {
    if (isUnsafe(character.codePoint, result))
      result += escape(character);
    else
      result += character.bytes;
  });
  return result;
}

std::string unicodeEscape(const Character &character) {
  return "\\u" + llvm::utohexstr(character.codePoint, /*LowerCase=*/false, /*Width=*/4);
}

} // namespace

std::string printable(std::string_view text) {
  return escapeUnsafe(text, [](const Character &character) {
    return character.bytes.size() == 1 ? "\\x" + llvm::toHex(character.bytes)
                                       : unicodeEscape(character);
  });
}

std::string printableAtLineStart(std::string_view text) {
  std::string result = printable(text);
  // GitHub skips any Unicode blanks before the colons.
  const size_t colons = result.find("::");
  if (colons != std::string::npos && llvm::none_of(result.substr(0, colons), llvm::isAlnum))
    result.replace(colons, 1, "\\x3A");
  return result;
}

std::string printableLine(std::string_view line) {
  return printable(llvm::join(llvm::split(line, '\t'), "    "));
}

std::string printableJson(std::string_view json) { return escapeUnsafe(json, unicodeEscape); }

size_t displayWidth(std::string_view text) {
  size_t width = 0;
  forEachCharacter(
      text, [&](const Character &character) { width += utf8proc_charwidth(character.codePoint); });
  return width;
}

size_t countCodePoints(std::string_view text) {
  size_t count = 0;
  forEachCharacter(text, [&](const Character &) { ++count; });
  return count;
}

} // namespace spelld::cli
