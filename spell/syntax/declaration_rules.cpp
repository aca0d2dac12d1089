// For each family of languages, which names are being declared.
#include "spell/syntax/declarations.h"

namespace spelld::spell {
namespace {

using namespace bytes;

bool startsAssignment(std::string_view rest) {
  return at(rest, 0) == '=' && !isOneOf(at(rest, 1), "=>");
}

bool startsWithColon(std::string_view rest) { return at(rest, 0) == ':' && at(rest, 1) != ':'; }

/// What follows the rest of a list of names: the `= 1, 2` of `, second = 1, 2`.
std::string_view afterNameList(std::string_view rest) {
  static constexpr Set kListBytes(",*.)", kName | kBlank);
  return isOneOf(at(rest, 0), ",)") ? rest.substr(skip(rest, 0, kListBytes)) : rest;
}

/// Whether the rest of a Go name list is followed by a type: `a, b int`, `c *T`, `d []T`.
bool isFollowedByGoType(std::string_view rest) {
  while (rest.starts_with(','))
    rest.remove_prefix(skip(rest, skip(rest, skip(rest, 1, kBlank), kName), kBlank));
  return is(at(rest, 0), kName) || startsWithAny(rest, {"*", "[", "...", "<-"});
}

} // namespace

bool Declarations::name(size_t begin, size_t end) {
  if (family_ == LanguageFamily::None) {
    state_.previous = CodeToken::Name;
    return true;
  }
  if (after(CodeToken::MemberAccess) && begin != 0) { // A short cut for a quarter of all names.
    sawToken_ = true;
    state_.previous = CodeToken::Name;
    return false;
  }
  const std::string_view rest = lookAhead(end);
  const Name name{{padded_ + begin, end - begin}, begin, rest, at(rest, 0)};
  const bool declared = declares(name);
  sawToken_ = true;

  if (declared && !scope().inExpression && scope().content != BracketContent::Parameters)
    scope().inList |=
        putsTypeFirst() || (family_ == LanguageFamily::Go && after(CodeToken::DeclarationKeyword));
  // The arguments of a macro at the left margin name what it defines: `TEST(Suite, Case)`.
  if (family_ == LanguageFamily::C && begin == 0 && name.next == '(' && !declared &&
      skip(name.text, 0, kUpper | kDigit | kUnderscore) == name.text.size())
    state_.nextParenthesis = BracketContent::Bindings;
  if (state_.inDirective && after(CodeToken::DeclarationKeyword)) {
    // A macro's name is no type, and only a `(` that touches it starts parameters.
    state_.nextParenthesis =
        at(line_, end) == '(' ? BracketContent::Bindings : BracketContent::Values;
    scope().inList = false;
    state_.previous = CodeToken::Operator;
  } else if (family_ == LanguageFamily::Java && at(line_, begin - 1) == '@') {
    state_.previous = CodeToken::Operator; // An annotation is no type.
  } else if (declared) {
    state_.previous = CodeToken::DeclaredName;
  } else {
    state_.previous = afterType() || after(CodeToken::QualifiedDeclarator)
                          ? CodeToken::NameAfterType
                          : CodeToken::Name;
  }
  return declared;
}

[[gnu::always_inline]] inline bool Declarations::declares(const Name &name) const {
  if (after(CodeToken::MemberAccess))
    return false;
  if (after(CodeToken::SelfAccess))
    return !putsTypeFirst() && family_ != LanguageFamily::Rust &&
           (startsAssignment(afterNameList(name.rest)) ||
            (family_ == LanguageFamily::Python && name.next == ':' && !scope().inExpression));
  if (after(CodeToken::DeclarationKeyword))
    return true;
  if (scope().content == BracketContent::Enumerators && startsItem() && !scope().inExpression)
    return true;
  switch (family_) {
  case LanguageFamily::C:
  case LanguageFamily::Java:
    return declaresInC(name);
  case LanguageFamily::Python:
    return declaresInPython(name);
  case LanguageFamily::Rust:
    return declaresInRust(name);
  case LanguageFamily::Go:
    return declaresInGo(name);
  case LanguageFamily::JavaScript:
    return declaresInJavaScript(name);
  case LanguageFamily::None:
    break;
  }
  return true;
}

[[gnu::always_inline]] inline bool Declarations::declaresInC(const Name &name) const {
  if (name.next == ':' && at(name.rest, 1) == ':')
    return after(CodeToken::RecordKeyword) && line_.starts_with("namespace");
  if (after(CodeToken::RecordKeyword)) // Not `struct stat info` or `struct stat *`, which only use
                                       // the type.
    return family_ == LanguageFamily::Java || name.rest.starts_with("final") ||
           !(is(name.next, kName) || isOneOf(name.next, "*&)"));
  if (state_.inDirective && scope().content == BracketContent::Values &&
      !after(CodeToken::BuiltinType, CodeToken::Pointer))
    return false;
  if (after(CodeToken::BuiltinType))
    return true;
  if (family_ == LanguageFamily::Java && name.rest.starts_with("->"))
    return true;

  static constexpr Set kAfterDeclarator(std::string_view(";,=()[{:\\/\0", 11));
  const auto endsDeclarator = [&] {
    return kAfterDeclarator.has(name.next) && !hasAt(name.rest, 0, "==");
  };
  if (after(CodeToken::QualifiedDeclarator))
    return name.next == '(' || startsAssignment(name.rest);
  if (afterType()) // Attributes may follow the name.
    return endsDeclarator() || startsWithAny(name.rest, {"__", "extends ", "implements "});
  if (scope().content == BracketContent::Bindings && startsItem())
    return isOneOf(name.next, ",)]");
  if (after(CodeToken::Comma) && scope().inList)
    return endsDeclarator();
  if (after(CodeToken::CloseBrace) && sawToken_) // `} name;`
    return isOneOf(name.next, ";,[=");
  if (after(CodeToken::StatementStart, CodeToken::CloseBrace)) // A label, or `using Name =`.
    return startsWithColon(name.rest) ||
           (name.next == '=' && line_.substr(0, name.begin).ends_with("using "));
  if (after(CodeToken::Operator) && name.next == ')') // `void (*handler)(int)`
    return line_.substr(0, name.begin).ends_with("(*") && name.rest.starts_with(")(");
  // The names of Objective-C's `@interface Name` and `- (void)name:(int)parameter`.
  return after(CodeToken::Value) && at(line_, name.begin - 1) == ')' &&
         isOneOf(line_.front(), "-+");
}

bool Declarations::declaresInPython(const Name &name) const {
  if (name.rest.starts_with(":="))
    return true;
  if (scope().inPattern)
    return name.next != '.';
  if (scope().content == BracketContent::Parameters || scope().content == BracketContent::Bindings)
    return startsItem();
  if (state_.depth != 0) // `(first, second) = pair`
    return state_.depth == 1 && name.next != '=' && startsAssignment(afterNameList(name.rest)) &&
           contains(name.rest.substr(0, name.rest.find('=')), ")");
  if (!startsItem() || scope().inExpression)
    return false;
  return startsAssignment(afterNameList(name.rest)) ||
         (after(CodeToken::StatementStart) && name.next == ':');
}

bool Declarations::declaresInRust(const Name &name) const {
  if (after(CodeToken::RecordKeyword) || at(line_, name.begin - 1) == '\'')
    return true;
  if (name.rest.starts_with("::"))
    return false;
  const bool canBind = !is(name.text.front(), kUpper) && !isOneOf(name.next, "({!.");
  if (scope().inPattern)
    return canBind;
  if (scope().content == BracketContent::Bindings)
    return canBind && name.next != ':';
  if (startsWithColon(name.rest)) // In a block it is the field of a struct literal.
    return scope().content != BracketContent::Statements || !startsItem();
  // A binding in the pattern of a match arm, or the new name of `use a as b`.
  if (startsItem())
    return canBind && state_.depth != 0 && contains(name.rest, "=>");
  return line_.substr(0, name.begin).ends_with(" as ") &&
         startsWithAny(line_, {"use ", "pub use "});
}

bool Declarations::declaresInGo(const Name &name) const {
  if (afterNameList(name.rest).starts_with(":="))
    return true;
  if (after(CodeToken::Comma) && scope().inList)
    return true;
  if (after(CodeToken::Value) && state_.depth == 0 && line_.starts_with("func (")) // A method.
    return name.next == '(';
  if (!startsItem())
    return false;
  if (scope().content == BracketContent::Members)
    return name.next != '.' && !scope().inExpression;
  if (scope().content == BracketContent::Statements) // A label.
    return after(CodeToken::StatementStart) && name.rest == ":";
  const size_t end = name.begin + name.text.size();
  const bool isSpaced = name.next == ',' || is(at(line_, end), kBlank);
  if (scope().content == BracketContent::Parameters)
    return isSpaced && isFollowedByGoType(name.rest);
  // Named results: `(count int, err error)`.
  return isSpaced && (is(name.next, kName) || name.rest.starts_with("[]") ||
                      (name.next == '*' && is(at(name.rest, 1), kName)));
}

bool Declarations::declaresInJavaScript(const Name &name) const {
  if (after(CodeToken::RecordKeyword) || scope().inPattern || name.rest.starts_with("=>"))
    return true;
  // Two names in a row are `type Name`, `get name()`, or the text of a JSX element; the second
  // is an attribute if `=` touches it.
  if (after(CodeToken::Name, CodeToken::NameAfterType, CodeToken::DeclaredName))
    return name.text != "from" && at(line_, name.begin + name.text.size()) != '=';
  if (!startsItem())
    return line_.substr(0, name.begin).ends_with(" as ") && line_.starts_with("import ");
  switch (scope().content) {
  case BracketContent::Bindings:
    return name.next != ':';
  case BracketContent::Parameters:
    return !scope().inExpression && name.next != '(' && name.next != '.';
  case BracketContent::Members:
    return !scope().inExpression;
  case BracketContent::Statements: // A key, a label or a method.
    return name.next == ':' || name.rest.starts_with("?:") ||
           (name.next == '(' && startsWithAny(afterBrackets(name.rest), {"{", ":"}));
  default:
    return false;
  }
}

} // namespace spelld::spell
