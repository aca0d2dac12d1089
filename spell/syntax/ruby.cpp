// The part of CodeLexer for Ruby's `/regex/`, `%w[list]` and `?c`. Each starts with a byte that is
// an operator after an operand, so the token before it decides.
#include "spell/syntax/code_lexer.h"

namespace spelld::spell {
namespace {

using namespace bytes;

enum class Expected { Operand, Operator, Either };

/// What can stand at `position`, to judge by the text before it on its line.
Expected expectedAt(const SyntaxTables &syntax, std::string_view line, size_t position) {
  const size_t last = line.substr(0, position).find_last_not_of(" \t");
  const bool touches = last + 1 == position;
  if (line[last] == '.') // `1./(2)` calls the operator, and `1../a/` is a range.
    return at(line, last - 1) == '.' ? Expected::Operand : Expected::Operator;
  if (line[last] == ':') // `:/` is a symbol, and `key:/a/` is an argument.
    return touches && !is(at(line, last - 1), kName) ? Expected::Operator : Expected::Operand;
  size_t begin = isOneOf(line[last], "?!") && is(at(line, last - 1), kName) ? last : last + 1;
  while (is(at(line, begin - 1), kName))
    --begin;
  const std::string_view name = slice(line, begin, last + 1);
  if (name.empty())
    return Expected::Operand;
  const char sigil = at(line, begin - 1);
  if (isOneOf(sigil, "@$") || (sigil == ':' && at(line, begin - 2) != ':') ||
      isAnyOf(name, {"def", "alias", "undef", "end", "self", "nil", "true", "false"}))
    return Expected::Operator;
  if (sigil != '.' && syntax.keywordKindOf(name) != KeywordKind::NotKeyword)
    return Expected::Operand;
  if (touches || isOneOf(at(line, position + 1), {" \t=\0", 4}))
    return Expected::Operator;
  // `name /2` divides a local variable, but passes a regular expression to a method.
  return sigil == '.' ? Expected::Operand : Expected::Either;
}

/// The region for the body of a literal. `letter` is what follows its `%`.
const Region *regionOf(const SyntaxTables &syntax, char letter, char delimiter) {
  const auto found = std::ranges::find_if(syntax.regions, [&](const Region &region) {
    return region.has(Region::OpenedByTrait) && region.open.front() == delimiter &&
           region.has(Region::RawEscapes) == isOneOf(letter, "qwis") &&
           region.has(Region::Code) == isOneOf(letter, "rx");
  });
  return found == syntax.regions.end() ? nullptr : &*found;
}

} // namespace

bool CodeLexer::scanRubyLiteral() {
  const size_t begin = position_;
  const char byte = text_[begin];
  const char next = at(text_, begin + 1);
  if (!isOneOf(byte, "/%?`"))
    return false;
  if (byte == '`') { // It is also the name of a method: def `(command).
    const bool isName = text_.substr(0, begin).ends_with("def ") ||
                        (isOneOf(at(text_, begin - 1), ":.") && !is(next, kName));
    position_ += isName ? 1 : 0;
    return isName;
  }
  Expected expected = Expected::Operator;
  if (begin == indent_)
    expected = state_.afterBackslash ? Expected::Either : Expected::Operand;
  else if (!declarations_.afterValue())
    expected = expectedAt(syntax_, text_, begin);
  if (expected == Expected::Operator)
    return false;

  if (byte == '?') {
    if (next == '\0' || is(next, kName | kBlank))
      return false;
    line_.doubtIf(expected == Expected::Either && isOneOf(next, "\"'`#/%"));
    position_ = std::min(begin + (next == '\\' ? 3 : 2), text_.size());
    declarations_.value();
    return true;
  }
  const bool hasLetter = byte == '%' && isOneOf(next, "qQwWiIrxs");
  const size_t delimiter = byte == '/' ? begin : begin + (hasLetter ? 2 : 1);
  const Region *region = regionOf(syntax_, byte == '/' ? 'r' : next, at(text_, delimiter));
  line_.doubtIf(!region);
  if (!region)
    return false;
  openRegion(*region, delimiter + 1);
  // The wrong choice does no harm if the literal ends here, and holds nothing that opens a region.
  if (expected == Expected::Either && !(hasLetter && !region->nests.empty()))
    line_.doubtIf(state_.open != 0 ||
                  slice(text_, begin, position_).find_first_of("\"'`#") != std::string_view::npos);
  return true;
}

} // namespace spelld::spell
