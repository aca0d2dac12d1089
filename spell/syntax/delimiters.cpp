#include "spell/syntax/delimiters.h"

#include "support/bytes.h"

namespace spelld::spell {
namespace {

using namespace bytes;

/// C++ allows no longer tag.
constexpr size_t kLongestTag = 16;
/// Rust allows no more `#` around a raw string.
constexpr size_t kMostRepeats = UINT8_MAX;

/// Matches a delimiter in which `repeats` may stand any number of times, and counts them.
size_t matchCounted(std::string_view delimiter, char repeats, std::string_view line,
                    size_t position, size_t limit, uint32_t &count) {
  for (const char byte : delimiter) {
    if (byte == repeats) {
      count = runLength(line.substr(0, position + limit), position, repeats);
      position += count;
    } else if (at(line, position++) != byte) {
      return 0;
    }
  }
  return position;
}

bool isAllowedAt(const Region &region, std::string_view line, size_t position) {
  if (position == 0)
    return true;
  if (region.has(Region::FirstColumn))
    return false;
  if (region.has(Region::AfterBlank | Region::FirstOnLine) && !is(line[position - 1], kBlank))
    return false;
  if (region.has(Region::StartsArgument) && !isOneOf(line[position - 1], " \t("))
    return false;
  return !region.has(Region::FirstOnLine) ||
         line.find_last_not_of(" \t", position - 1) == std::string_view::npos;
}

/// Whether the dashes at `position` touch a symbol, and so are part of a Haskell operator.
bool isInOperator(std::string_view line, size_t position) {
  static constexpr Set kSymbols("!#$%&*+./<=>?@\\^|-~:");
  return kSymbols.has(at(line, position - 1)) ||
         kSymbols.has(at(line, position + runLength(line, position, '-')));
}

} // namespace

size_t matchOpener(const Region &region, std::string_view line, size_t position, uint32_t &tag) {
  tag = 0;
  const size_t end = matchCounted(region.open, region.repeats, line, position, kMostRepeats, tag);
  if (end == 0 || !isAllowedAt(region, line, position))
    return 0;
  if (region.has(Region::BeforeBlank) && end < line.size() && !is(line[end], kBlank))
    return 0;
  if (region.has(Region::OutsideOperator) && isInOperator(line, position))
    return 0;
  if (region.has(Region::Widens))
    tag = runLength(line.substr(0, end + kMostRepeats), end, region.open.back());
  if (!region.has(Region::Tagged))
    return end + (region.has(Region::Widens) ? tag : 0);
  const size_t parenthesis = findNear(line, end, "(", kLongestTag + 1);
  if (parenthesis == std::string_view::npos || line.find_first_of(" \\)", end) < parenthesis)
    return 0;
  tag = hashOfTag(slice(line, end, parenthesis));
  return parenthesis + 1;
}

size_t matchCloser(const Region &region, std::string_view line, size_t position, uint32_t tag) {
  if (region.has(Region::Tagged)) {
    // The tag may itself hold quotes, as in `R"""(`.
    for (size_t quote = position + 1; quote <= position + 1 + kLongestTag; ++quote)
      if (at(line, quote) == '"' && hashOfTag(slice(line, position + 1, quote)) == tag)
        return quote + 1;
    return 0;
  }
  if (region.close.empty() || (region.has(Region::FirstColumn) && position != 0))
    return 0;
  if (region.has(Region::Widens)) {
    const size_t end = position + region.close.size() + tag;
    return position + runLength(line.substr(0, end), position, region.close.front()) == end ? end
                                                                                            : 0;
  }
  uint32_t count = 0;
  const size_t end = matchCounted(region.close, region.repeats, line, position, tag, count);
  return count == tag ? end : 0;
}

size_t matchCharacter(std::string_view line, size_t position, bool hasLifetimes) {
  constexpr size_t kLongestEscape = std::string_view("u{10_FF_FF}'").size();
  constexpr size_t kLongestPlain = 4; // One code point, or C's 'abcd'.
  const char first = at(line, position + 1);
  const size_t quote = first == '\\' ? findNear(line, position + 3, "'", kLongestEscape)
                                     : findNear(line, position + 2, "'", kLongestPlain);
  if (quote == std::string_view::npos || first == '\'')
    return 0;
  const std::string_view content = slice(line, position + 1, quote);
  const bool isOneCharacter = first == '\\' || content.size() == 1;
  const bool isWhole = hasLifetimes ? skip(content, 0, kNonAscii) == content.size()
                                    : !contains(content, "\\") && !contains(content, " ");
  return isOneCharacter || isWhole ? quote + 1 : 0;
}

size_t matchRegex(std::string_view line, size_t position) {
  constexpr size_t kLongestRegex = 1024; // Or a long line of `/[` would take quadratic time.
  line = line.substr(0, position + kLongestRegex);
  bool inClass = false;
  for (size_t index = position + 1; index < line.size(); ++index) {
    if (line[index] == '\\')
      ++index;
    else if (line[index] == '[' || line[index] == ']')
      inClass = line[index] == '[';
    else if (line[index] == '/' && !inClass)
      return index + 1;
  }
  return 0;
}

uint32_t hashOfTag(std::string_view tag) {
  uint32_t hash = 2166136261U; // FNV-1a
  for (const char byte : tag)
    hash = (hash ^ static_cast<uint8_t>(byte)) * 16777619U;
  return std::max(hash, 1U);
}

} // namespace spelld::spell
