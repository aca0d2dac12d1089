#pragma once

#include "spell/syntax/language_table.h"
#include "spell/syntax/line.h"
#include "support/byte_search.h"

namespace spelld::spell {

/// Is told the tokens of one line, and tells declared names from used ones: from the token before,
/// the brackets around, and a short look along the line. It parses nothing, so it cannot fail.
class Declarations {
public:
  Declarations(Family family, const Line &line, DeclarationState &state)
      : family_(family), line_(line.padded, line.text.size()), padded_(line.padded), state_(state) {
    findScope();
  }

  /// Returns whether the name is being declared, or may be.
  bool name(size_t begin, size_t end);
  void keyword(Role role, size_t begin, size_t end);
  void value();
  /// Returns where the operator or bracket at `position` ends.
  size_t punctuation(size_t position);
  void directive(bool isDefinition);
  void enterInterpolation() { open(Holds::Values); }
  void leaveInterpolation() { close(Token::Value); }
  void endLine();

  /// Whether the `/` at `position` would start a regular expression.
  bool expectsOperand(size_t position) const;
  bool atStatementStart() const { return state_.depth == 0 && state_.previous == Token::Start; }

private:
  using Token = DeclarationState::Token;

  struct Name {
    std::string_view text;
    size_t begin;
    /// The line after the name and its blanks, cut short so that looking ahead stays linear.
    std::string_view rest;
    char next;
  };

  // declarations.cpp: follows the tokens.
  void openBracket(size_t position);
  Holds parenthesisHolds(size_t position) const;
  void open(Holds holds);
  void close(Token closer);
  void restart(Token previous);
  void endStatement();
  void colon();
  void pointerOrOperator(size_t position);
  void closingAngle(size_t position);
  void bar();

  // declaration_rules.cpp: judges a name.
  bool declares(const Name &name) const;
  bool declaresInC(const Name &name) const;
  bool declaresInPython(const Name &name) const;
  bool declaresInRust(const Name &name) const;
  bool declaresInGo(const Name &name) const;
  bool declaresInJavaScript(const Name &name) const;

  /// How far a look along the line goes: beyond the end of any line that a person wrote.
  static constexpr size_t kReach = 160;
  std::string_view lookAhead(size_t position) const {
    position = bytes::skipGap(padded_, position);
    return {padded_ + position, std::min(line_.size() - position, kReach)};
  }
  Scope &scope() const { return *scope_; }
  /// After each change of depth.
  void findScope() {
    scope_ = &state_.scopes[std::min<size_t>(state_.depth, state_.scopes.size() - 1)];
  }
  bool isTyped() const { return family_ == Family::C || family_ == Family::Java; }
  bool after(Token token) const { return state_.previous == token; }
  template <typename... Tokens> bool after(Tokens... tokens) const {
    return (((1U << static_cast<int>(tokens)) | ...) >> static_cast<int>(state_.previous) & 1) != 0;
  }
  bool afterOperand() const { return state_.previous >= Token::Name; }
  bool afterType() const {
    return after(Token::BuiltinType, Token::Name, Token::NameAfterType, Token::DeclaredName,
                 Token::Pointer);
  }
  /// First in a statement, or in an item of a list.
  bool startsItem() const {
    return after(Token::Start, Token::Open, Token::Comma, Token::CloseBrace);
  }

  Family family_;
  std::string_view line_;
  const char *padded_;
  DeclarationState &state_;
  Scope *scope_;
  bool sawToken_ = false;
};

/// What follows the bracket that closes the one at the start of `text`; empty if none does.
std::string_view afterBrackets(std::string_view text);

} // namespace spelld::spell
