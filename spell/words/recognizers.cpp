#include "spell/words/recognizers.h"

#include "support/byte_search.h"

namespace spelld::spell::recognize {

using namespace bytes;

/// `scheme://...`, `mailto:...`, `www....`, and `host.org/...` without a scheme.
size_t url(std::string_view text) {
  static constexpr Set kHostBytes(".-+", kAlnum);
  static constexpr Set kAfterUrl("\"<>`\\", kBlank);
  constexpr size_t kLongestHost = 64;
  const std::string_view host = text.substr(0, skip(text.substr(0, kLongestHost), 0, kHostBytes));
  const std::string_view rest = text.substr(host.size());
  const std::string_view name = host.ends_with('.') ? host.substr(0, host.size() - 1) : host;
  const size_t dot = name.rfind('.');
  const std::string_view domain = dot == std::string_view::npos ? "" : name.substr(dot + 1);
  // `.net` and `.io` could be members in code, so they make a host only if a path follows.
  const bool isHost = !domain.empty() &&
                      (host.starts_with("www.") || isAnyOf(domain, {"com", "org", "edu", "gov"}) ||
                       (rest.starts_with('/') &&
                        isAnyOf(domain, {"net", "io", "dev", "de", "uk", "in", "rs", "ly", "me"})));
  const bool isScheme =
      rest.starts_with("://") ||
      (rest.starts_with(':') && rest.size() > 1 && isAnyOf(host, {"mailto", "data", "urn", "doi"}));
  return isHost || isScheme ? skipTo(text, host.size(), kAfterUrl) : 0;
}

size_t emailAddress(std::string_view text) {
  static constexpr Set kAddressBytes("._+-", kAlnum);
  constexpr size_t kLongestLocalPart = 64; // By RFC 5321.
  const size_t sign = skip(text.substr(0, kLongestLocalPart), 0, kAddressBytes);
  return at(text, sign) == '@' && is(at(text, sign + 1), kAlnum)
             ? skip(text, sign + 1, kAddressBytes)
             : 0;
}

size_t uuid(std::string_view text) {
  constexpr std::string_view kShape = "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";
  const auto fits = [](char shape, char byte) {
    return shape == '-' ? byte == '-' : is(byte, kHex);
  };
  return std::ranges::equal(kShape, text.substr(0, kShape.size()), fits) ? kShape.size() : 0;
}

/// Hexadecimal digits. Six, the length of a colour, are enough with a decimal digit among them.
/// Without one it takes ten, since `effaced` and its misspellings are hexadecimal too.
size_t hash(std::string_view text) {
  constexpr size_t kShortestWithDigit = 6;
  const size_t length = skip(text, 0, kHex);
  if (is(at(text, length), kAlnum))
    return 0;
  const bool hasDigit = skip(text, 0, kLetter) < length;
  return length >= (hasDigit ? kShortestWithDigit : kShortestHashOfLetters) ? length : 0;
}

/// Digits with their base, exponent or unit. Units have up to four letters (`10msec`); a longer run
/// is a word that lost its space.
size_t number(std::string_view text) {
  constexpr size_t kLongestUnit = 4;
  const size_t digits = skip(text, 0, kDigit);
  if (digits == 0)
    return 0;
  const bool isHexadecimal = text.starts_with("0x") || text.starts_with("0X");
  if (isHexadecimal)
    return skip(text, 0, kAlnum | kUnderscore);
  return skip(text, digits, kLetter) - digits <= kLongestUnit ? skip(text, 0, kAlnum) : 0;
}

/// A key or an id in one case, such as base32. Names of twelve bytes seldom go from a digit back
/// to a letter three times.
size_t randomToken(std::string_view text) {
  constexpr size_t kShortest = 12;
  constexpr int kFewestReturns = 3;
  const size_t length = text.size() < kShortest ? 0 : skip(text, 0, kAlnum);
  if (length < kShortest)
    return 0;
  int returns = 0;
  uint8_t classes = 0;
  for (size_t index = 1; index < length; ++index) {
    returns += int(is(text[index - 1], kDigit) && is(text[index], kLetter));
    classes |= classOf(text[index]);
  }
  return returns >= kFewestReturns && (classes & kLetter) != kLetter ? length : 0;
}

/// The Itanium ABI's `_ZN3foo3barEv`, in which a length precedes each name.
size_t mangledName(std::string_view text) {
  const size_t underscores = runLength(text.substr(0, 2), 0, '_');
  if (underscores == 0 || at(text, underscores) != 'Z')
    return 0;
  const size_t afterCodes = skip(text, underscores, kLetter);
  constexpr size_t kMostCodes = 8; // `_ZTVNSt` has 7 bytes; `_ZERO_PAGE` has no length.
  return afterCodes <= kMostCodes && is(at(text, afterCodes), kDigit) ? skip(text, 0, kName) : 0;
}

size_t base64Run(std::string_view text) {
  return findLane(text, 0, [](Lanes lanes) {
    return ~(isIn<kAlnum | kUnderscore>(lanes) | (lanes == '+') | (lanes == '/') | (lanes == '=') |
             (lanes == '-'));
  });
}

/// In random base64, 15% of the bytes stand in a run of three small letters; in names and paths,
/// more than half do, or stand in such a run of capitals between underscores. The line is drawn at
/// 40%. Under 20 bytes that says too little, unless padding ends the run.
bool isBase64(std::string_view run) {
  const size_t shortest = run.ends_with("==") ? kShortestPaddedBase64 : 20;
  constexpr size_t kShortestWord = 3;
  constexpr int kFewestCaseChanges = 2;
  if (run.size() < shortest)
    return false;
  const bool capitalsMakeWords = contains(run, "_") && run.size() < 3 * shortest;
  size_t inWords = 0;
  int caseChanges = 0;
  for (size_t index = 0; index < run.size();) {
    const uint8_t letterCase = classOf(run[index]) & kLetter;
    const size_t end = std::max(skip(run, index, letterCase), index + 1);
    if (end - index >= kShortestWord && (letterCase == kLower || capitalsMakeWords))
      inWords += end - index;
    caseChanges += int(letterCase == kLower && is(at(run, end), kUpper | kDigit));
    index = end;
  }
  return caseChanges >= kFewestCaseChanges && inWords * 5 < run.size() * 2;
}

/// `@name`, and npm's `@scope/name`.
size_t handle(std::string_view text) {
  static constexpr Set kHandleBytes("-/", kAlnum | kUnderscore);
  return is(at(text, 1), kAlnum | kUnderscore) ? skip(text, 1, kHandleBytes) : 0;
}

/// `#fab`, `#ffccaa`
size_t colour(std::string_view text) {
  const size_t end = skip(text, 1, kHex);
  const size_t digits = end - 1;
  return (digits == 3 || digits == 6 || digits == 8) && !is(at(text, end), kName) ? end : 0;
}

/// `%s`, `%-8.3lld`, `%1$s`, `%(name)s`, and the `%0` of Qt and of Clang's diagnostics.
size_t printfPlaceholder(std::string_view text) {
  static constexpr Set kFlags("-+#.*$", kDigit);
  static constexpr Set kSizes("hlzjL");
  size_t index = 1;
  if (at(text, index) == '(') {
    index = skip(text, index + 1, kName);
    if (at(text, index++) != ')')
      return 0;
  }
  index = skip(text, index, kFlags);
  const size_t conversion = skip(text, index, kSizes);
  // In `%METHODS` the sign marks a name, whose first letter is no conversion.
  if (conversion == 1 && is(at(text, 1), kUpper) && is(at(text, 2), kUpper))
    return 0;
  if (is(at(text, conversion), kLetter))
    return conversion + 1;
  return conversion > index || is(text[index - 1], kDigit) ? conversion : 0;
}

/// `{}`, `{0}`, `{name:>8}`. Forty bytes hold any field; what is longer is text in braces.
size_t bracePlaceholder(std::string_view text) {
  constexpr size_t kLongest = 40;
  const size_t close = findNear(text, 1, "}", kLongest);
  return close == std::string_view::npos || contains(text.substr(0, close), "\"") ? 0 : close + 1;
}

/// `$name`, `${name}`, `$(name)`
size_t variable(std::string_view text) {
  const bool isBracketed = isOneOf(at(text, 1), "{(");
  const size_t begin = isBracketed ? 2 : 1;
  const size_t end = skip(text, begin, kAlnum | kUnderscore);
  if (end == begin)
    return 0;
  return end + (isBracketed && isOneOf(at(text, end), "})") ? 1 : 0);
}

/// `&nbsp;`, `&#233;`
size_t htmlEntity(std::string_view text) {
  const size_t begin = at(text, 1) == '#' ? 2 : 1;
  const size_t end = skip(text, begin, kAlnum);
  return end > begin && at(text, end) == ';' ? end + 1 : 0;
}

/// `[a-z]` and `[^abc]`, or a choice of up to four letters inside a word: `[Ss]tring`.
size_t characterClass(std::string_view text) {
  constexpr size_t kLongestClass = 24;
  constexpr size_t kMostChoices = 4;
  const size_t close = findNear(text, 1, "]", kLongestClass);
  if (close == std::string_view::npos)
    return 0;
  const std::string_view members = slice(text, 1, close);
  const bool isRange = members.starts_with('^') || contains(members, "a-z") ||
                       contains(members, "A-Z") || contains(members, "0-9");
  const bool isChoice = members.size() <= kMostChoices && is(at(text, close + 1), kLower);
  return isRange || isChoice ? close + 1 : 0;
}

/// The bracketed part of `file(s)`, `entr(y|ies)` and `(de)allocate`.
size_t optionalAffix(std::string_view text) {
  constexpr size_t kLongest = std::string_view("(y|ies)").size();
  const size_t close = findNear(text, 1, ")", kLongest - 1);
  if (close == std::string_view::npos)
    return 0;
  const std::string_view affix = slice(text, 1, close);
  const bool isPrefix =
      !affix.empty() && skip(affix, 0, kLetter) == affix.size() && is(at(text, close + 1), kLower);
  return isPrefix || isAnyOf(affix, {"s", "es", "ies", "ed", "ing", "y|ies", "y/ies"}) ? close + 1
                                                                                       : 0;
}

/// `\033[1;31m`, whose last letter would otherwise start the next word.
size_t terminalEscape(std::string_view text) {
  if (!startsWithAny(text, {"\\033[", "\\33[", "\\x1b[", "\\x1B[", "\\e[", "\\u001b[", "\\u001B["}))
    return 0;
  static constexpr Set kParameterBytes(";?", kDigit);
  const size_t end = skip(text, text.find('[') + 1, kParameterBytes);
  return end + (is(at(text, end), kLetter) ? 1 : 0);
}

/// `\xE9`, `\u00e9`, `\u{e9}`, `\351`
size_t numericEscape(std::string_view text) {
  const char kind = at(text, 1);
  if (is(kind, kDigit))
    return skip(text.substr(0, std::string_view("\\351").size()), 1, kDigit);
  if (isOneOf(kind, "xuN") && at(text, 2) == '{')
    return skip(text, 3, kAlnum) + (at(text, skip(text, 3, kAlnum)) == '}' ? 1 : 0);
  const size_t digits = kind == 'x' ? 2 : kind == 'u' ? 4 : kind == 'U' ? 8 : 0;
  const size_t end = skip(text.substr(0, 2 + digits), 2, kHex);
  return digits != 0 && end == 2 + digits ? end : 0;
}

/// `\brief`, `@param[in]`. A capital ends it, so that the `Name` of `\nName` is still checked.
size_t documentationCommand(std::string_view text) {
  if (!is(at(text, 1), kLetter))
    return 0;
  const size_t end = skip(text, 2, kLower);
  for (const std::string_view direction : {"[in]", "[out]", "[in,out]", "[inout]"})
    if (hasAt(text, end, direction))
      return end + direction.size();
  return end;
}

/// `:rtype:`, `:py:func:`, or the `:param` of `:param name:`.
size_t sphinxRole(std::string_view text) {
  static constexpr Set kRoleBytes(":-+.", kLower | kDigit);
  constexpr size_t kLongest = 48; // `:external+python3.12:py:class:` has 30 bytes.
  const size_t end = skip(text.substr(0, kLongest), 1, kRoleBytes);
  const std::string_view role = slice(text, 1, end);
  const bool takesName = isAnyOf(role, {"param", "type", "raises", "raise", "ivar", "cvar", "var",
                                        "vartype", "arg", "keyword"});
  return end == text.size() && is(at(role, 0), kLower) && (takesName || role.ends_with(':')) ? end
                                                                                             : 0;
}

} // namespace spelld::spell::recognize
