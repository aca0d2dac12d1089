// The part of CodeLexer for JavaScript's regular expressions and JSX. Both start with a byte that
// is an operator after an operand, and both hold text in which `//` and quotes mean nothing.
#include "spell/syntax/code_lexer.h"

#include "spell/syntax/delimiters.h"

#include <optional>

namespace spelld::spell {
namespace {

using namespace bytes;
using Mode = JsxState::Mode;

/// How far brackets are followed. Without a limit, minified code would take quadratic time.
constexpr size_t kReach = 256;

/// The end of the line before `position`, without its last blanks.
std::string_view before(std::string_view line, size_t position) {
  return trimmed(slice(line, position - std::min(position, kReach), position));
}

/// `Declarations` takes the end of `i++`, `$` and `1.` for an operator.
bool endsInOperand(std::string_view text) {
  return text.ends_with("++") || text.ends_with("--") || text.ends_with('$') ||
         (text.ends_with('.') && !text.ends_with("..."));
}

/// Whether `text` ends with the `)` of `if (...)` or the like; nothing if its `(` is out of sight.
std::optional<bool> endsWithCondition(std::string_view text) {
  int depth = 0;
  for (size_t index = text.size(); index-- > 0;) {
    depth += int(text[index] == ')') - int(text[index] == '(');
    if (depth != 0)
      continue;
    text = trimmed(text.substr(0, index));
    size_t begin = text.size();
    while (is(at(text, begin - 1), kName) || at(text, begin - 1) == '.')
      --begin;
    return isAnyOf(text.substr(begin), {"if", "while", "for", "with", "await"});
  }
  return std::nullopt;
}

/// Whether the text after a `<` is that of `<T,>`, `<T extends U>` or `<T>(value: T)`.
bool startsTypeParameters(std::string_view text) {
  const size_t nameEnd = skip(text, 0, kName);
  const std::string_view rest = text.substr(skip(text, nameEnd, kBlank));
  return text.starts_with("const ") || startsWithAny(rest, {",", "=", ": ", "extends "}) ||
         (is(at(text, 0), kUpper) && startsWithAny(rest, {">(", "> ("}) && !contains(rest, "</"));
}

} // namespace

bool CodeLexer::slashStartsRegex(size_t position) {
  const std::string_view previous = before(text_, position);
  const bool isSpaced = is(at(text_, position + 1), kBlank);
  if (!declarations_.afterOperand()) {
    // The line may go on with the expression above, and `>` may close a type.
    line_.doubtIf(isSpaced && (previous.empty() || previous.ends_with('>')) &&
                  matchRegex(text_, position) != 0);
    // `</` is a closing tag, whose opening tag was missed.
    line_.doubtIf(previous.ends_with('<'));
    return !endsInOperand(previous) && !previous.ends_with('<') && !(isSpaced && previous.empty());
  }
  if (previous.ends_with(')'))
    if (const std::optional<bool> isCondition = endsWithCondition(previous))
      return *isCondition;
  if (!previous.ends_with(')') && !previous.ends_with('}'))
    return false;
  // A `}` may close a block or an object.
  line_.doubtIf(!isSpaced && matchRegex(text_, position) != 0);
  return declarations_.expectsOperand(position);
}

bool CodeLexer::tryOpenJsx() {
  if (!syntax_.has(Syntax::Jsx) || declarations_.afterOperand() || at(text_, position_ - 1) == '<')
    return false;
  const std::string_view rest = text_.substr(position_ + 1, kReach);
  const bool startsTag =
      is(at(rest, 0), kLetter | kUnderscore | kNonAscii) || isOneOf(at(rest, 0), ">$");
  if (!startsTag || endsInOperand(before(text_, position_)) || startsTypeParameters(rest))
    return false;
  state_.jsx.mode = Mode::OpeningTag;
  ++position_;
  return true;
}

/// Scans to the end of the line, of the outermost element, or of the text before a `{`.
void CodeLexer::scanJsx() {
  while (position_ < text_.size() && state_.jsx.mode != Mode::Outside)
    state_.jsx.mode == Mode::Text ? scanJsxText() : scanJsxTag();
}

/// Scans one token of a tag.
void CodeLexer::scanJsxTag() {
  JsxState &jsx = state_.jsx;
  const size_t begin = position_;
  const char byte = text_[begin];
  if (startsWithAny(text_.substr(begin), {"//", "/*"}) && tryOpenRegion(begin, {}))
    return;
  ++position_;
  if (is(byte, kName)) {
    position_ = skip(text_, begin, kName);
    line_.addName(begin, position_, /*declared=*/false);
  } else if (byte == '"' || byte == '\'') {
    // These strings have no escapes, and may span lines.
    const auto isValue = [&](const Region &region) {
      return region.has(Region::OpenedByTrait) && region.open.front() == byte;
    };
    openRegion(*std::ranges::find_if(syntax_.regions, isValue), position_);
  } else if (byte == '{') {
    enterJsxBraces();
  } else if (byte == '<' && is(at(text_, begin - 1), kName)) { // `<List<Item> ...>`
    for (int depth = 1; depth != 0 && position_ < text_.size(); ++position_)
      depth += int(text_[position_] == '<') -
               int(text_[position_] == '>' && text_[position_ - 1] != '=');
    line_.doubtIf(position_ == text_.size() && !text_.ends_with('>'));
  } else if (byte == '/' && at(text_, position_) == '>') {
    jsx.depth = saturated(jsx.depth + 1);
    jsx.mode = Mode::ClosingTag;
  } else if (byte == '>') {
    line_.doubtIf(jsx.depth == UINT8_MAX);
    jsx.depth = jsx.mode == Mode::OpeningTag ? saturated(jsx.depth + 1) : jsx.depth - 1;
    jsx.mode = jsx.depth == 0 ? Mode::Outside : Mode::Text;
    declarations_.value();
  } else if (!is(byte, kBlank) && !isOneOf(byte, "=-.:$")) {
    position_ = begin;
    abandonJsx();
  }
}

void CodeLexer::scanJsxText() {
  static constexpr Set kMarks("<>{}");
  const size_t mark = skipTo(text_, position_, kMarks);
  line_.addText(position_, mark, Context::String);
  line_.noteQuoting(position_, mark, {.isMarkup = true});
  position_ = mark;
  if (mark == text_.size())
    return;
  if (text_[mark] == '>' || text_[mark] == '}')
    return abandonJsx();
  ++position_;
  if (text_[mark] == '{')
    return enterJsxBraces();
  const bool closes = at(text_, position_) == '/';
  position_ += closes ? 1 : 0;
  state_.jsx.mode = closes ? Mode::ClosingTag : Mode::OpeningTag;
}

void CodeLexer::enterJsxBraces() {
  if (!tryEnterInterpolation())
    abandonJsx();
}

/// At a byte that JSX does not allow: the element is half typed, or was none. Goes on as code.
void CodeLexer::abandonJsx() {
  line_.doubtIf(true);
  state_.jsx = {};
}

} // namespace spelld::spell
