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
  if (family_ == Family::None) {
    state_.previous = Token::Name;
    return true;
  }
  if (after(Token::Member) && begin != 0) { // A quarter of all names.
    sawToken_ = true;
    state_.previous = Token::Name;
    return false;
  }
  const std::string_view rest = lookAhead(end);
  const Name name{{padded_ + begin, end - begin}, begin, rest, at(rest, 0)};
  const bool declared = declares(name);
  sawToken_ = true;

  if (declared && !scope().inExpression && scope().holds != Holds::Parameters)
    scope().inList |= isTyped() || (family_ == Family::Go && after(Token::Introducer));
  // The arguments of a macro at the left margin name what it defines: `TEST(Suite, Case)`.
  if (family_ == Family::C && begin == 0 && name.next == '(' && !declared &&
      skip(name.text, 0, kUpper | kDigit | kUnderscore) == name.text.size())
    state_.nextParenthesis = Holds::Bindings;
  if (state_.inDirective && after(Token::Introducer)) {
    // A macro's name is no type, and only a `(` that touches it starts parameters.
    state_.nextParenthesis = at(line_, end) == '(' ? Holds::Bindings : Holds::Values;
    scope().inList = false;
    state_.previous = Token::Operator;
  } else if (family_ == Family::Java && at(line_, begin - 1) == '@') {
    state_.previous = Token::Operator; // An annotation is no type.
  } else if (declared) {
    state_.previous = Token::DeclaredName;
  } else {
    state_.previous =
        afterType() || after(Token::QualifiedDeclarator) ? Token::NameAfterType : Token::Name;
  }
  return declared;
}

[[gnu::always_inline]] inline bool Declarations::declares(const Name &name) const {
  if (after(Token::Member))
    return false;
  if (after(Token::OwnMember))
    return !isTyped() && family_ != Family::Rust &&
           (startsAssignment(afterNameList(name.rest)) ||
            (family_ == Family::Python && name.next == ':' && !scope().inExpression));
  if (after(Token::Introducer))
    return true;
  if (scope().holds == Holds::Enumerators && startsItem() && !scope().inExpression)
    return true;
  switch (family_) {
  case Family::C:
  case Family::Java:
    return declaresInC(name);
  case Family::Python:
    return declaresInPython(name);
  case Family::Rust:
    return declaresInRust(name);
  case Family::Go:
    return declaresInGo(name);
  case Family::JavaScript:
    return declaresInJavaScript(name);
  case Family::None:
    break;
  }
  return true;
}

[[gnu::always_inline]] inline bool Declarations::declaresInC(const Name &name) const {
  if (name.next == ':' && at(name.rest, 1) == ':')
    return after(Token::Tag) && line_.starts_with("namespace");
  if (after(Token::Tag)) // Not `struct stat info` or `struct stat *`, which only use the type.
    return family_ == Family::Java || name.rest.starts_with("final") ||
           !(is(name.next, kName) || isOneOf(name.next, "*&)"));
  if (state_.inDirective && scope().holds == Holds::Values &&
      !after(Token::BuiltinType, Token::Pointer))
    return false;
  if (after(Token::BuiltinType))
    return true;
  if (family_ == Family::Java && name.rest.starts_with("->"))
    return true;

  static constexpr Set kAfterDeclarator(std::string_view(";,=()[{:\\/\0", 11));
  const auto endsDeclarator = [&] {
    return kAfterDeclarator.has(name.next) && !hasAt(name.rest, 0, "==");
  };
  if (after(Token::QualifiedDeclarator))
    return name.next == '(' || startsAssignment(name.rest);
  if (afterType()) // Attributes may follow the name.
    return endsDeclarator() || startsWithAny(name.rest, {"__", "extends ", "implements "});
  if (scope().holds == Holds::Bindings && startsItem())
    return isOneOf(name.next, ",)]");
  if (after(Token::Comma) && scope().inList)
    return endsDeclarator();
  if (after(Token::CloseBrace) && sawToken_) // `} name;`
    return isOneOf(name.next, ";,[=");
  if (after(Token::Start, Token::CloseBrace)) // A label, or `using Name =`.
    return startsWithColon(name.rest) ||
           (name.next == '=' && line_.substr(0, name.begin).ends_with("using "));
  if (after(Token::Operator) && name.next == ')') // `void (*handler)(int)`
    return line_.substr(0, name.begin).ends_with("(*") && name.rest.starts_with(")(");
  // The names of Objective-C's `@interface Name` and `- (void)name:(int)parameter`.
  return after(Token::Value) && at(line_, name.begin - 1) == ')' && isOneOf(line_.front(), "-+");
}

bool Declarations::declaresInPython(const Name &name) const {
  if (name.rest.starts_with(":="))
    return true;
  if (scope().inPattern)
    return name.next != '.';
  if (scope().holds == Holds::Parameters || scope().holds == Holds::Bindings)
    return startsItem();
  if (state_.depth != 0) // `(first, second) = pair`
    return state_.depth == 1 && name.next != '=' && startsAssignment(afterNameList(name.rest)) &&
           contains(name.rest.substr(0, name.rest.find('=')), ")");
  if (!startsItem() || scope().inExpression)
    return false;
  return startsAssignment(afterNameList(name.rest)) || (after(Token::Start) && name.next == ':');
}

bool Declarations::declaresInRust(const Name &name) const {
  if (after(Token::Tag) || at(line_, name.begin - 1) == '\'')
    return true;
  if (name.rest.starts_with("::"))
    return false;
  const bool canBind = !is(name.text.front(), kUpper) && !isOneOf(name.next, "({!.");
  if (scope().inPattern)
    return canBind;
  if (scope().holds == Holds::Bindings)
    return canBind && name.next != ':';
  if (startsWithColon(name.rest)) // In a block it is the field of a struct literal.
    return scope().holds != Holds::Statements || !startsItem();
  // A binding in the pattern of a match arm, or the new name of `use a as b`.
  if (startsItem())
    return canBind && state_.depth != 0 && contains(name.rest, "=>");
  return line_.substr(0, name.begin).ends_with(" as ") &&
         startsWithAny(line_, {"use ", "pub use "});
}

bool Declarations::declaresInGo(const Name &name) const {
  if (afterNameList(name.rest).starts_with(":="))
    return true;
  if (after(Token::Comma) && scope().inList)
    return true;
  if (after(Token::Value) && state_.depth == 0 && line_.starts_with("func (")) // A method.
    return name.next == '(';
  if (!startsItem())
    return false;
  if (scope().holds == Holds::Members)
    return name.next != '.' && !scope().inExpression;
  if (scope().holds == Holds::Statements) // A label.
    return after(Token::Start) && name.rest == ":";
  const size_t end = name.begin + name.text.size();
  const bool isSpaced = name.next == ',' || is(at(line_, end), kBlank);
  if (scope().holds == Holds::Parameters)
    return isSpaced && isFollowedByGoType(name.rest);
  // Named results: `(count int, err error)`.
  return isSpaced && (is(name.next, kName) || name.rest.starts_with("[]") ||
                      (name.next == '*' && is(at(name.rest, 1), kName)));
}

bool Declarations::declaresInJavaScript(const Name &name) const {
  if (after(Token::Tag) || scope().inPattern || name.rest.starts_with("=>"))
    return true;
  // Two names in a row are `type Name`, `get name()`, or the text of a JSX element; the second
  // is an attribute if `=` touches it.
  if (after(Token::Name, Token::NameAfterType, Token::DeclaredName))
    return name.text != "from" && at(line_, name.begin + name.text.size()) != '=';
  if (!startsItem())
    return line_.substr(0, name.begin).ends_with(" as ") && line_.starts_with("import ");
  switch (scope().holds) {
  case Holds::Bindings:
    return name.next != ':';
  case Holds::Parameters:
    return !scope().inExpression && name.next != '(' && name.next != '.';
  case Holds::Members:
    return !scope().inExpression;
  case Holds::Statements: // A key, a label or a method.
    return name.next == ':' || name.rest.starts_with("?:") ||
           (name.next == '(' && startsWithAny(afterBrackets(name.rest), {"{", ":"}));
  default:
    return false;
  }
}

} // namespace spelld::spell
