#include "spell/syntax/declarations.h"

#include <utility>

namespace spelld::spell {

using namespace bytes;

void Declarations::keyword(KeywordKind kind, size_t begin, size_t end) {
  sawToken_ = true;
  const std::string_view word = slice(line_, begin, end);
  if (after(CodeToken::MemberAccess, CodeToken::SelfAccess))
    kind = KeywordKind::Literal;
  // A definition at the left margin ends whatever bracket was left open above it.
  if (begin == 0 &&
      (kind == KeywordKind::Function || (family_ == LanguageFamily::Python && word == "class")))
    restart(CodeToken::StatementStart);
  switch (kind) {
  case KeywordKind::NotKeyword:
  case KeywordKind::Qualifier:
    return;
  case KeywordKind::Literal:
    state_.previous = CodeToken::Value;
    return;
  case KeywordKind::Self:
    state_.previous = CodeToken::Self;
    return;
  case KeywordKind::BuiltinType:
    state_.previous = CodeToken::BuiltinType;
    return;
  case KeywordKind::General:
    scope().inPattern = false;
    if (putsTypeFirst() && (word == "for" || word == "catch"))
      state_.nextParenthesis =
          word == "for" ? BracketContent::Statements : BracketContent::Parameters;
    else if (word != "else" && word != "using" && word != "template")
      scope().inExpression = true;
    state_.previous = word == "using" ? CodeToken::StatementStart : CodeToken::Operator;
    return;
  case KeywordKind::Binding:
    // Not the `for` of Rust's `impl Trait for Type`.
    scope().inPattern = !(family_ == LanguageFamily::Rust && word == "for" && scope().inExpression);
    scope().inList = family_ == LanguageFamily::JavaScript;
    state_.previous = CodeToken::Operator;
    return;
  case KeywordKind::Function:
    state_.nextParenthesis = BracketContent::Parameters;
    [[fallthrough]];
  case KeywordKind::Declaration:
    // Not the `'static` or `*const` of a Rust type.
    state_.previous =
        isOneOf(at(line_, begin - 1), "'*") ? CodeToken::Operator : CodeToken::DeclarationKeyword;
    return;
  case KeywordKind::Record:
  case KeywordKind::Enum:
    if (state_.nextBrace != BracketContent::Enumerators)
      state_.nextBrace =
          kind == KeywordKind::Enum ? BracketContent::Enumerators : BracketContent::Members;
    state_.previous =
        line_.substr(0, begin).ends_with("using ") ? CodeToken::Operator : CodeToken::RecordKeyword;
    return;
  }
}

void Declarations::value() {
  sawToken_ = true;
  state_.previous = CodeToken::Value;
}

size_t Declarations::punctuation(size_t position) {
  const char byte = padded_[position];
  if (family_ == LanguageFamily::None) {
    state_.previous = isOneOf(byte, ")]}") ? CodeToken::Value : CodeToken::Operator;
    return position + 1;
  }
  sawToken_ = true;
  const char next = padded_[position + 1];
  switch (byte) {
  case '[':
    if (next == ']' && putsTypeFirst() && afterType()) // `int[] name`
      return position + 2;
    [[fallthrough]];
  case '(':
  case '{':
    openBracket(position);
    break;
  case ')':
  case ']':
    close(CodeToken::Value);
    break;
  case '}':
    close(CodeToken::CloseBrace);
    // `#if` and typing leave braces unbalanced. Starting afresh at a `}` in the first column keeps
    // the damage, and the lexing after an edit, within one function.
    if (position == 0 && family_ != LanguageFamily::Python)
      restart(CodeToken::CloseBrace);
    break;
  case ';':
    if (scope().content == BracketContent::Enumerators)
      scope().content = BracketContent::Members;
    endStatement();
    break;
  case ',':
    if (scope().content != BracketContent::Values)
      scope().inExpression = false;
    if (family_ == LanguageFamily::JavaScript && scope().inList)
      scope().inPattern = true;
    state_.previous = CodeToken::Comma;
    break;
  case '.':
    if (next == '.') // `...` changes nothing.
      return position + runLength(line_, position, '.');
    state_.previous = after(CodeToken::Self) ? CodeToken::SelfAccess : CodeToken::MemberAccess;
    break;
  case ':':
    if (next != ':') {
      colon();
      break;
    }
    state_.previous =
        after(CodeToken::NameAfterType) ? CodeToken::QualifiedDeclarator : CodeToken::MemberAccess;
    return position + 2;
  case '-':
    state_.previous =
        next == '>' && family_ == LanguageFamily::C ? CodeToken::MemberAccess : CodeToken::Operator;
    return position + (next == '>' ? 2 : 1);
  case '*':
  case '&':
    pointerOrOperator(position);
    break;
  case '<': // With a blank on each side it opens no template.
    scope().inExpression |= next == ' ' && isOneOf(at(line_, position - 1), " <");
    state_.previous = CodeToken::Operator;
    break;
  case '>':
    closingAngle(position);
    break;
  case '|':
    if (next == '|') {
      state_.previous = CodeToken::Operator;
      return position + 2;
    }
    bar();
    break;
  case '=':
    scope().inExpression = true;
    scope().inPattern = false;
    state_.nextBrace = BracketContent::Statements;
    state_.previous = CodeToken::Operator;
    return position + (next == '>' || next == '=' ? 2 : 1);
  case '!':
    if (!after(CodeToken::DeclarationKeyword) &&
        !afterOperand()) // Not `macro_rules!` or TypeScript's `x!`.
      state_.previous = CodeToken::Operator;
    break;
  case '\\':
  case '$':
  case '#':
    break;
  default:
    state_.previous = CodeToken::Operator;
  }
  return position + 1;
}

void Declarations::directive(bool isDefinition) {
  if (family_ != LanguageFamily::C || state_.inDirective)
    return;
  // A directive is a scope of its own, so that the code around it reads on as if it were not there.
  open(isDefinition ? BracketContent::Statements : BracketContent::Values);
  state_.inDirective = true;
  state_.previous = isDefinition ? CodeToken::DeclarationKeyword : CodeToken::Operator;
}

void Declarations::endLine() {
  if (line_.ends_with('\\'))
    return;
  if (state_.inDirective) {
    state_.inDirective = false;
    state_.nextParenthesis = BracketContent::Values;
    close(CodeToken::StatementStart);
    return;
  }
  const bool endsOperand = afterOperand() || (line_.ends_with('>') && !line_.ends_with("=>"));
  const bool needsNoSemicolon =
      family_ == LanguageFamily::Go || family_ == LanguageFamily::JavaScript;
  const bool endsHere =
      family_ == LanguageFamily::Python
          ? state_.depth == 0
          : needsNoSemicolon && endsOperand && scope().content != BracketContent::Values;
  if (sawToken_ && endsHere) {
    const BracketContent nextBrace = state_.nextBrace;
    endStatement();
    if (family_ == LanguageFamily::JavaScript) // The brace of a class may stand on the next line.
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
  const bool bindsItem = startsItem() && !scope().inExpression &&
                         (scope().content == BracketContent::Bindings ||
                          (scope().content == BracketContent::Parameters && !putsTypeFirst() &&
                           family_ != LanguageFamily::Go));
  if (scope().inPattern || bindsItem)
    open(BracketContent::Bindings);
  else if (bracket == '(')
    open(contentOfParentheses(position));
  else if (bracket == '[') // `auto [first, second]`
    open(family_ == LanguageFamily::C && after(CodeToken::BuiltinType, CodeToken::Pointer) &&
                 !scope().inExpression && isOneOf(at(line_, position - 1), " &o")
             ? BracketContent::Bindings
             : BracketContent::Values);
  else if (family_ == LanguageFamily::Python)
    open(BracketContent::Values);
  else if (family_ == LanguageFamily::Rust && scope().content == BracketContent::Enumerators)
    open(BracketContent::Members);
  else
    open(std::exchange(state_.nextBrace, BracketContent::Statements));

  if (bracket != '[')
    state_.nextParenthesis = BracketContent::Values;
  if (bracket == '(' && putsTypeFirst())
    state_.nextBrace = BracketContent::Statements; // `struct stat *find(` defines no struct.
  if (bracket == '{')
    state_.previous = CodeToken::StatementStart;
}

BracketContent Declarations::contentOfParentheses(size_t position) const {
  if (state_.nextParenthesis != BracketContent::Values)
    return state_.nextParenthesis;
  if (family_ == LanguageFamily::Go && after(CodeToken::DeclarationKeyword))
    return BracketContent::Members; // `const (`
  if (after(CodeToken::DeclaredName) && family_ != LanguageFamily::Python &&
      family_ != LanguageFamily::Rust)
    return BracketContent::Parameters;
  if (afterOperand() || (family_ != LanguageFamily::JavaScript && family_ != LanguageFamily::Java))
    return BracketContent::Values;
  const std::string_view following = afterBrackets(lookAhead(position));
  if (family_ == LanguageFamily::Java)
    return following.starts_with("->") ? BracketContent::Bindings : BracketContent::Values;
  const bool isArrow =
      following.starts_with("=>") || (following.starts_with(':') && contains(following, "=>"));
  return isArrow || position + 1 == line_.size() ? BracketContent::Parameters
                                                 : BracketContent::Values;
}

void Declarations::open(BracketContent content) {
  state_.depth = saturated(state_.depth + 1);
  findScope();
  scope() = {.content = content, .inExpression = content == BracketContent::Values};
  state_.previous = CodeToken::OpenBracket;
}

void Declarations::close(CodeToken closer) {
  scope() = {};
  if (state_.depth != 0)
    --state_.depth;
  findScope();
  if (closer == CodeToken::CloseBrace && scope().content != BracketContent::Values)
    scope().inExpression = false;
  if (closer == CodeToken::CloseBrace && putsTypeFirst())
    scope().inList = false;
  state_.previous = closer;
}

void Declarations::restart(CodeToken previous) {
  state_ = {.previous = previous};
  findScope();
}

void Declarations::endStatement() {
  scope() = {.content = scope().content};
  state_.nextBrace = BracketContent::Statements;
  state_.nextParenthesis = BracketContent::Values;
  state_.previous = CodeToken::StatementStart;
}

void Declarations::colon() {
  scope().inPattern = scope().inList = false;
  // `const {key: name} = object` declares the name after the colon.
  const bool renames =
      family_ == LanguageFamily::JavaScript && scope().content == BracketContent::Bindings;
  state_.previous = renames ? CodeToken::Comma : CodeToken::Operator;
}

void Declarations::pointerOrOperator(size_t position) {
  if (family_ != LanguageFamily::C) {
    // In `*args`, a pattern `&x` and `function* name`, the name is judged as if the mark were
    // absent.
    const bool isTransparent = family_ == LanguageFamily::JavaScript
                                   ? after(CodeToken::DeclarationKeyword)
                                   : startsItem() && family_ != LanguageFamily::Go;
    if (!isTransparent)
      state_.previous = CodeToken::Operator;
    return;
  }
  if (after(CodeToken::Pointer) || (after(CodeToken::Comma) && scope().inList))
    return;
  // In an expression, only a blank on just one side tells `Type *name` from `a * b`.
  static constexpr Set kMarks("*&");
  const size_t end = skip(line_.substr(0, position + 3), position, kMarks);
  const bool hasBlankOnOneSide =
      end < line_.size() && is(at(line_, position - 1), kBlank) != is(line_[end], kBlank);
  const bool isPointer = after(CodeToken::BuiltinType) ||
                         (afterType() && (!scope().inExpression || hasBlankOnOneSide));
  state_.previous = isPointer ? CodeToken::Pointer : CodeToken::Operator;
}

void Declarations::closingAngle(size_t position) {
  // `vector<int> name` and `set< int > name`, but not `a > b` or `a>b`.
  const std::string_view before = slice(line_, position - std::min(position, kLookAhead), position);
  const bool touchesLeft = !is(at(line_, position - 1), kBlank) || at(line_, position - 2) == '>' ||
                           (!scope().inExpression && contains(before, "< "));
  const bool endsType = putsTypeFirst() && touchesLeft && !after(CodeToken::Operator) &&
                        !is(at(line_, position + 1), kName);
  if (endsType)
    state_.nextBrace =
        after(CodeToken::DeclaredName) ? BracketContent::Statements : state_.nextBrace;
  const bool inWildcard = family_ == LanguageFamily::Java && at(line_, position - 1) == '?';
  state_.previous = endsType || inWildcard ? CodeToken::Name : CodeToken::Operator;
}

/// The bars around the parameters of a Rust closure.
void Declarations::bar() {
  if (family_ == LanguageFamily::Rust)
    scope().inPattern = !scope().inPattern && !afterOperand();
  state_.previous = CodeToken::Operator;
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
