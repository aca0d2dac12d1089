#include "spell/syntax/escaping.h"

#include "spell/syntax/lexer.h"
#include "spell/syntax/line.h"
#include "support/assert.h"
#include "support/lines.h"

#include <vector>

namespace spelld::spell {
namespace {

using namespace bytes;

/// Writes each byte of `text` that is in `special` as `escape` gives it, if it does.
template <typename Escape>
std::optional<std::string> escapeEach(std::string_view text, std::string_view special,
                                      Escape escape) {
  std::string escaped;
  for (const char byte : text) {
    const std::optional<std::string> written =
        isOneOf(byte, special) ? escape(byte) : std::string(1, byte);
    if (!written)
      return std::nullopt;
    escaped += *written;
  }
  return escaped;
}

std::optional<std::string> escapeForMarkup(std::string_view replacement, char quote) {
  return escapeEach(replacement, std::string{'&', '<', quote}, [](char byte) {
    return std::string(byte == '&'   ? "&amp;"
                       : byte == '<' ? "&lt;"
                       : byte == '"' ? "&quot;"
                                     : "&apos;");
  });
}

std::optional<std::string> escapeForRegion(std::string_view replacement, const Quoting &quoting) {
  const Region &region = *quoting.region;
  // What these do depends on the language, and no correction of a word needs them.
  std::string unsafe(region.interpolation.substr(0, 1));
  if (region.has(Region::Escapes | Region::RawEscapes))
    unsafe += "\\$";
  if (replacement.find_first_of(unsafe) != std::string_view::npos)
    return std::nullopt;
  // One quote inside a word does not end a string whose closer is longer, such as `'''`.
  if ((region.close.size() > 1 || region.has(Region::Tagged)) &&
      std::ranges::count(replacement, quoting.closer) == 1 &&
      is(at(replacement, replacement.find(quoting.closer) + 1), kLetter))
    return std::string(replacement);
  return escapeEach(replacement, {&quoting.closer, 1},
                    [&](char quote) -> std::optional<std::string> {
                      if (region.has(Region::DoubledCloser))
                        return std::string{quote, quote};
                      if (region.has(Region::Escapes | Region::EscapedCloser))
                        return std::string{'\\', quote};
                      if (region.has(Region::Joins))
                        return std::string{quote, '\\', quote, quote};
                      return std::nullopt;
                    });
}

std::optional<std::string> escapeFor(std::string_view replacement, const Quoting &quoting) {
  if (quoting.isMarkup)
    return escapeForMarkup(replacement, quoting.closer);
  if (!quoting.region || !quoting.closer)
    return std::string(replacement);
  return escapeForRegion(replacement, quoting);
}

} // namespace

std::optional<std::string> escapeForString(std::string_view replacement, std::string_view text,
                                           uint32_t offset, const Language &language,
                                           uint32_t lineBegin, LexerState state) {
  SPELLD_ASSERT(lineBegin <= offset && offset <= text.size());
  static constexpr Set kHarmless(" -", kName);
  if (skip(replacement, 0, kHarmless) == replacement.size())
    return std::string(replacement);

  std::vector<Span> spans;
  for (const size_t lastLine = lineAround(text, offset).begin; lineBegin < lastLine; spans.clear())
    lineBegin = lexLine(language, text, lineBegin, state, spans).next;
  const Quoting quoting = quotingAt(language, text, lineBegin, offset, state);
  std::optional<std::string> escaped = escapeFor(replacement, quoting);
  if (!escaped || !quoting.isInJson)
    return escaped;
  return escapeEach(*escaped, "\"\\", [](char byte) { return std::string{'\\', byte}; });
}

} // namespace spelld::spell
