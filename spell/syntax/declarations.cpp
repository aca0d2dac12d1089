#include "spell/syntax/declarations.h"

#include <utility>

namespace spelld::spell {

using namespace bytes;

void Declarations::keyword(Role role, size_t begin, size_t end) {
  sawToken_ = true;
  const std::string_view word = slice(line_, begin, end);
  if (after(Token::Member, Token::OwnMember))
    role = Role::Value;
  // A definition at the left margin ends whatever bracket was left open above it.
  if (begin == 0 && (role == Role::Function || (family_ == Family::Python && word == "class")))
    restart(Token::Start);
  switch (role) {
  case Role::None:
  case Role::Qualifier:
    return;
  case Role::Value:
    state_.previous = Token::Value;
    return;
  case Role::Self:
    state_.previous = Token::Self;
    return;
  case Role::Type:
    state_.previous = Token::BuiltinType;
    return;
  case Role::Plain:
    scope().inPattern = false;
    if (isTyped() && (word == "for" || word == "catch"))
      state_.nextParenthesis = word == "for" ? Holds::Statements : Holds::Parameters;
    else if (word != "else" && word != "using" && word != "template")
      scope().inExpression = true;
    state_.previous = word == "using" ? Token::Start : Token::Operator;
    return;
  case Role::Binder:
    // Not the `for` of Rust's `impl Trait for Type`.
    scope().inPattern = !(family_ == Family::Rust && word == "for" && scope().inExpression);
    scope().inList = family_ == Family::JavaScript;
    state_.previous = Token::Operator;
    return;
  case Role::Function:
    state_.nextParenthesis = Holds::Parameters;
    [[fallthrough]];
  case Role::Introducer:
    // Not the `'static` or `*const` of a Rust type.
    state_.previous = isOneOf(at(line_, begin - 1), "'*") ? Token::Operator : Token::Introducer;
    return;
  case Role::Record:
  case Role::Enum:
    if (state_.nextBrace != Holds::Enumerators)
      state_.nextBrace = role == Role::Enum ? Holds::Enumerators : Holds::Members;
    state_.previous = line_.substr(0, begin).ends_with("using ") ? Token::Operator : Token::Tag;
    return;
  }
}

void Declarations::value() {
  sawToken_ = true;
  state_.previous = Token::Value;
}

size_t Declarations::punctuation(size_t position) {
  const char byte = padded_[position];
  if (family_ == Family::None) {
    state_.previous = isOneOf(byte, ")]}") ? Token::Value : Token::Operator;
    return position + 1;
  }
  sawToken_ = true;
  const char next = padded_[position + 1];
  switch (byte) {
  case '[':
    if (next == ']' && isTyped() && afterType()) // `int[] name`
      return position + 2;
    [[fallthrough]];
  case '(':
  case '{':
    openBracket(position);
    break;
  case ')':
  case ']':
    close(Token::Value);
    break;
  case '}':
    close(Token::CloseBrace);
    // Makes up for braces that are unbalanced, by `#if` or by typing, so that states agree again.
    if (position == 0 && family_ != Family::Python)
      restart(Token::CloseBrace);
    break;
  case ';':
    if (scope().holds == Holds::Enumerators)
      scope().holds = Holds::Members;
    endStatement();
    break;
  case ',':
    if (scope().holds != Holds::Values)
      scope().inExpression = false;
    if (family_ == Family::JavaScript && scope().inList)
      scope().inPattern = true;
    state_.previous = Token::Comma;
    break;
  case '.':
    if (next == '.') // `...` changes nothing.
      return position + runLength(line_, position, '.');
    state_.previous = after(Token::Self) ? Token::OwnMember : Token::Member;
    break;
  case ':':
    if (next != ':') {
      colon();
      break;
    }
    state_.previous = after(Token::NameAfterType) ? Token::QualifiedDeclarator : Token::Member;
    return position + 2;
  case '-':
    state_.previous = next == '>' && family_ == Family::C ? Token::Member : Token::Operator;
    return position + (next == '>' ? 2 : 1);
  case '*':
  case '&':
    pointerOrOperator(position);
    break;
  case '<': // With a blank on each side it opens no template.
    scope().inExpression |= next == ' ' && isOneOf(at(line_, position - 1), " <");
    state_.previous = Token::Operator;
    break;
  case '>':
    closingAngle(position);
    break;
  case '|':
    if (next == '|') {
      state_.previous = Token::Operator;
      return position + 2;
    }
    bar();
    break;
  case '=':
    scope().inExpression = true;
    scope().inPattern = false;
    state_.nextBrace = Holds::Statements;
    state_.previous = Token::Operator;
    return position + (next == '>' || next == '=' ? 2 : 1);
  case '!':
    if (!after(Token::Introducer) && !afterOperand()) // Not `macro_rules!` or TypeScript's `x!`.
      state_.previous = Token::Operator;
    break;
  case '\\':
  case '$':
  case '#':
    break;
  default:
    state_.previous = Token::Operator;
  }
  return position + 1;
}

void Declarations::directive(bool isDefinition) {
  if (family_ != Family::C || state_.inDirective)
    return;
  // A directive is a scope of its own, so that the code around it reads on as if it were not there.
  open(isDefinition ? Holds::Statements : Holds::Values);
  state_.inDirective = true;
  state_.previous = isDefinition ? Token::Introducer : Token::Operator;
}

void Declarations::endLine() {
  if (line_.ends_with('\\'))
    return;
  if (state_.inDirective) {
    state_.inDirective = false;
    state_.nextParenthesis = Holds::Values;
    close(Token::Start);
    return;
  }
  const bool endsOperand = afterOperand() || (line_.ends_with('>') && !line_.ends_with("=>"));
  const bool needsNoSemicolon = family_ == Family::Go || family_ == Family::JavaScript;
  const bool endsHere = family_ == Family::Python
                            ? state_.depth == 0
                            : needsNoSemicolon && endsOperand && scope().holds != Holds::Values;
  if (sawToken_ && endsHere) {
    const Holds nextBrace = state_.nextBrace;
    endStatement();
    if (family_ == Family::JavaScript) // The brace of a class may stand on the next line.
      state_.nextBrace = nextBrace;
  }
}

bool Declarations::expectsOperand(size_t position) const {
  // After an operand, spacing tells `if (x) /a/.test(y)` and `split /,/` from a division.
  return !afterOperand() ||
         (is(at(line_, position - 1), kBlank) && !isOneOf(at(line_, position + 1), " ="));
}

void Declarations::openBracket(size_t position) {
  const char bracket = line_[position];
  const bool bindsItem =
      startsItem() && !scope().inExpression &&
      (scope().holds == Holds::Bindings ||
       (scope().holds == Holds::Parameters && !isTyped() && family_ != Family::Go));
  if (scope().inPattern || bindsItem)
    open(Holds::Bindings);
  else if (bracket == '(')
    open(parenthesisHolds(position));
  else if (bracket == '[') // `auto [first, second]`
    open(family_ == Family::C && after(Token::BuiltinType, Token::Pointer) &&
                 !scope().inExpression && isOneOf(at(line_, position - 1), " &o")
             ? Holds::Bindings
             : Holds::Values);
  else if (family_ == Family::Python)
    open(Holds::Values);
  else if (family_ == Family::Rust && scope().holds == Holds::Enumerators)
    open(Holds::Members);
  else
    open(std::exchange(state_.nextBrace, Holds::Statements));

  if (bracket != '[')
    state_.nextParenthesis = Holds::Values;
  if (bracket == '(' && isTyped())
    state_.nextBrace = Holds::Statements; // `struct stat *find(` defines no struct.
  if (bracket == '{')
    state_.previous = Token::Start;
}

Holds Declarations::parenthesisHolds(size_t position) const {
  if (state_.nextParenthesis != Holds::Values)
    return state_.nextParenthesis;
  if (family_ == Family::Go && after(Token::Introducer))
    return Holds::Members; // `const (`
  if (after(Token::DeclaredName) && family_ != Family::Python && family_ != Family::Rust)
    return Holds::Parameters;
  if (afterOperand() || (family_ != Family::JavaScript && family_ != Family::Java))
    return Holds::Values;
  const std::string_view following = afterBrackets(lookAhead(position));
  if (family_ == Family::Java)
    return following.starts_with("->") ? Holds::Bindings : Holds::Values;
  const bool isArrow =
      following.starts_with("=>") || (following.starts_with(':') && contains(following, "=>"));
  return isArrow || position + 1 == line_.size() ? Holds::Parameters : Holds::Values;
}

void Declarations::open(Holds holds) {
  state_.depth = saturated(state_.depth + 1);
  findScope();
  scope() = {.holds = holds, .inExpression = holds == Holds::Values};
  state_.previous = Token::Open;
}

void Declarations::close(Token closer) {
  scope() = {};
  if (state_.depth != 0)
    --state_.depth;
  findScope();
  if (closer == Token::CloseBrace && scope().holds != Holds::Values)
    scope().inExpression = false;
  if (closer == Token::CloseBrace && isTyped())
    scope().inList = false;
  state_.previous = closer;
}

void Declarations::restart(Token previous) {
  state_ = {.previous = previous};
  findScope();
}

void Declarations::endStatement() {
  scope() = {.holds = scope().holds};
  state_.nextBrace = Holds::Statements;
  state_.nextParenthesis = Holds::Values;
  state_.previous = Token::Start;
}

void Declarations::colon() {
  scope().inPattern = scope().inList = false;
  // `const {key: name} = object` declares the name after the colon.
  const bool renames = family_ == Family::JavaScript && scope().holds == Holds::Bindings;
  state_.previous = renames ? Token::Comma : Token::Operator;
}

void Declarations::pointerOrOperator(size_t position) {
  if (family_ != Family::C) {
    // `*args`, `&x` in a pattern and `function*` leave the name in its place.
    const bool keepsPlace = family_ == Family::JavaScript ? after(Token::Introducer)
                                                          : startsItem() && family_ != Family::Go;
    if (!keepsPlace)
      state_.previous = Token::Operator;
    return;
  }
  if (after(Token::Pointer) || (after(Token::Comma) && scope().inList))
    return;
  // In an expression only lopsided spacing tells `Type *name` from `a * b`.
  static constexpr Set kMarks("*&");
  const size_t end = skip(line_.substr(0, position + 3), position, kMarks);
  const bool isLopsided =
      end < line_.size() && is(at(line_, position - 1), kBlank) != is(line_[end], kBlank);
  const bool isPointer =
      after(Token::BuiltinType) || (afterType() && (!scope().inExpression || isLopsided));
  state_.previous = isPointer ? Token::Pointer : Token::Operator;
}

void Declarations::closingAngle(size_t position) {
  // `vector<int> name` and `set< int > name`, but not `a > b` or `a>b`.
  const std::string_view before = slice(line_, position - std::min(position, kReach), position);
  const bool touchesLeft = !is(at(line_, position - 1), kBlank) || at(line_, position - 2) == '>' ||
                           (!scope().inExpression && contains(before, "< "));
  const bool endsType =
      isTyped() && touchesLeft && !after(Token::Operator) && !is(at(line_, position + 1), kName);
  if (endsType)
    state_.nextBrace = after(Token::DeclaredName) ? Holds::Statements : state_.nextBrace;
  const bool inWildcard = family_ == Family::Java && at(line_, position - 1) == '?';
  state_.previous = endsType || inWildcard ? Token::Name : Token::Operator;
}

/// The bars around the parameters of a Rust closure.
void Declarations::bar() {
  if (family_ == Family::Rust)
    scope().inPattern = !scope().inPattern && !afterOperand();
  state_.previous = Token::Operator;
}

std::string_view afterBrackets(std::string_view text) {
  int depth = 0;
  for (size_t index = 0; index < text.size(); ++index) {
    depth += int(text[index] == '(') - int(text[index] == ')');
    if (depth == 0)
      return text.substr(skip(text, index + 1, kBlank));
  }
  return {};
}

} // namespace spelld::spell
