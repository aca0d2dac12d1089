#include "protocol/positions.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/ConvertUTF.h>

#include <array>

namespace spelld::protocol {
namespace {

constexpr std::array<llvm::StringRef, 3> kEncodingNames = {"utf-8", "utf-16", "utf-32"};

uint32_t characterSize(std::string_view text, size_t at) {
  const auto *bytes = reinterpret_cast<const llvm::UTF8 *>(text.data());
  if (llvm::isASCII(text[at]))
    return 1;
  return std::max(1U, llvm::getUTF8SequenceSize(bytes + at, bytes + text.size()));
}

uint32_t unitsOfCharacter(uint32_t size, PositionEncoding encoding) {
  if (encoding == PositionEncoding::Utf8)
    return size;
  const bool needsSurrogates = encoding == PositionEncoding::Utf16 && size == 4;
  return needsSurrogates ? 2 : 1;
}

} // namespace

uint32_t unitsIn(std::string_view text, PositionEncoding encoding) {
  uint32_t units = 0;
  for (size_t at = 0; at < text.size();) {
    const uint32_t size = characterSize(text, at);
    units += unitsOfCharacter(size, encoding);
    at += size;
  }
  return units;
}

uint32_t bytesIn(std::string_view line, uint32_t units, PositionEncoding encoding) {
  uint32_t at = 0;
  while (at < line.size()) {
    const uint32_t size = characterSize(line, at);
    const uint32_t needed = unitsOfCharacter(size, encoding);
    if (needed > units)
      break;
    units -= needed;
    at += size;
  }
  return at;
}

std::optional<PositionEncoding> parseEncoding(std::string_view name) {
  const auto *found = std::ranges::find(kEncodingNames, llvm::StringRef(name));
  if (found == kEncodingNames.end())
    return std::nullopt;
  return static_cast<PositionEncoding>(found - kEncodingNames.begin());
}

bool fromJSON(const json::Value &value, PositionEncoding &result, json::Path path) {
  const std::optional<PositionEncoding> encoding = parseEncoding(value.getAsString().value_or(""));
  if (encoding)
    result = *encoding;
  else
    path.report("expected utf-8, utf-16 or utf-32");
  return encoding.has_value();
}

llvm::StringRef nameOf(PositionEncoding encoding) {
  return kEncodingNames[static_cast<size_t>(encoding)];
}

} // namespace spelld::protocol
