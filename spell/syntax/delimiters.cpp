#include "spell/syntax/delimiters.h"

#include "support/bytes.h"

namespace spelld::spell {
namespace {

using namespace bytes;

/// C++ allows no longer tag, and nobody writes more `#` or `=` around a raw string.
constexpr size_t kLongestTag = 16;

/// FNV-1a, folded to 16 bits. Never 0, which means that there is no tag.
uint16_t hashOf(std::string_view tag) {
  uint32_t hash = 2166136261U;
  for (const char byte : tag)
    hash = (hash ^ static_cast<uint8_t>(byte)) * 16777619U;
  return std::max<uint16_t>(hash ^ (hash >> 16), 1);
}

/// Matches a delimiter in which `repeats` may stand any number of times, and counts them.
size_t matchCounted(std::string_view delimiter, char repeats, std::string_view line,
                    size_t position, size_t limit, uint16_t &count) {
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
  // The `//` of a bare URL, as in the text of a JSX element, opens no comment.
  if (region.open == "//" && line[position - 1] == ':' && is(at(line, position - 2), kLetter))
    return false;
  return !region.has(Region::FirstOnLine) ||
         line.find_last_not_of(" \t", position - 1) == std::string_view::npos;
}

} // namespace

size_t matchOpener(const Region &region, std::string_view line, size_t position, uint16_t &tag) {
  tag = 0;
  const size_t end = matchCounted(region.open, region.repeats, line, position, kLongestTag, tag);
  if (end == 0 || !isAllowedAt(region, line, position))
    return 0;
  if (region.has(Region::BeforeBlank) && end < line.size() && !is(line[end], kBlank))
    return 0;
  if (!region.has(Region::Tagged))
    return end;
  const size_t parenthesis = findNear(line, end, "(", kLongestTag + 1);
  if (parenthesis == std::string_view::npos)
    return 0;
  tag = hashOf(slice(line, end, parenthesis));
  return parenthesis + 1;
}

size_t matchCloser(const Region &region, std::string_view line, size_t position, uint16_t tag) {
  if (region.has(Region::Tagged)) {
    const size_t quote = findNear(line, position + 1, region.close, kLongestTag + 1);
    const bool closes =
        quote != std::string_view::npos && hashOf(slice(line, position + 1, quote)) == tag;
    return closes ? quote + 1 : 0;
  }
  if (region.close.empty() || (region.has(Region::FirstColumn) && position != 0))
    return 0;
  uint16_t count = 0;
  const size_t end = matchCounted(region.close, region.repeats, line, position, tag, count);
  return count == tag ? end : 0;
}

size_t matchCharacter(std::string_view line, size_t position) {
  constexpr size_t kLongestEscape = std::string_view("u{10FFFF}'").size();
  constexpr size_t kLongestPlain = 4; // One code point, or C's 'abcd'.
  const bool escaped = at(line, position + 1) == '\\';
  const size_t quote = escaped ? findNear(line, position + 3, "'", kLongestEscape)
                               : findNear(line, position + 2, "'", kLongestPlain);
  if (quote == std::string_view::npos)
    return 0;
  const std::string_view content = slice(line, position + 1, quote);
  const bool isTwoLifetimes =
      !escaped && content.size() > 1 && content.find_first_of(" ,>(") != std::string_view::npos;
  return isTwoLifetimes ? 0 : quote + 1;
}

size_t matchRegex(std::string_view line, size_t position) {
  constexpr size_t kLongestRegex = 1024; // Or a long line of `/[` would take quadratic time.
  // The `</` and `/>` of JSX start no regular expression.
  if (at(line, position - 1) == '<' ||
      (at(line, position + 1) == '>' && at(line, position - 1) != '('))
    return 0;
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

size_t matchHeredoc(std::string_view line, size_t position, bool mayBeSpaced, uint16_t &tag) {
  if (!hasAt(line, position, "<<") || at(line, position - 1) == '<')
    return 0;
  const char variant = at(line, position + 2);
  const size_t afterOperator = position + (isOneOf(variant, "-~<") ? 3 : 2);
  const size_t first = mayBeSpaced ? skip(line, afterOperator, kBlank) : afterOperator;
  const bool isQuoted = isOneOf(at(line, first), "'\"\\");
  const size_t begin = first + (isQuoted ? 1 : 0);
  if (!is(at(line, begin), kLetter | kUnderscore))
    return 0;
  static constexpr Set kTagBytes("-", kName);
  const size_t end = skip(line, begin, kTagBytes);
  const bool isClosed = isQuoted && at(line, end) == line[first];
  if (isQuoted && !isClosed && line[first] != '\\')
    return 0;
  // `1<<bits` and `$((n << bits))` are shifts, and the shell's `<<<word` has no lines below it.
  const std::string_view name = slice(line, begin, end);

  const bool isShift = !isQuoted && is(at(line, position - 1), kDigit);

  if (isShift || hasAt(line, end, "))") || (mayBeSpaced && variant == '<'))
    return 0;
  tag = hashOf(name);
  return end + (isClosed ? 1 : 0);
}

bool endsHeredoc(std::string_view line, uint16_t tag) {
  line = trimmed(line);
  if (line.ends_with(';')) // PHP
    line.remove_suffix(1);
  return !contains(line, " ") && hashOf(line) == tag;
}

} // namespace spelld::spell
