#pragma once

#include "spell/syntax/language_table.h"
#include "spell/syntax/line.h"
#include "support/byte_search.h"

namespace spelld::spell {

/// Tells the names that are being declared from those that are only used. A misspelled name is the
/// project's fault only if the project declares it.
///
/// The code lexer calls one method for each token of a line. A name is judged by the token before
/// it, the brackets around it, and a short look along the line. There is no parser, so half-typed
/// code cannot make it fail.
class Declarations {
public:
  Declarations(LanguageFamily family, const Line &line, DeclarationState &state)
      : family_(family), line_(line.padded, line.text.size()), padded_(line.padded), state_(state) {
    findScope();
  }

  /// Returns whether the name is being declared, or may be.
  bool name(size_t begin, size_t end);
  void keyword(KeywordKind kind, size_t begin, size_t end);
  void value();
  /// Returns where the operator or bracket at `position` ends.
  size_t punctuation(size_t position);
  void directive(bool isDefinition);
  void enterInterpolation() { open(BracketContent::Values); }
  void leaveInterpolation() { close(CodeToken::Value); }
  void endLine();

  /// Whether the `/` at `position` looks like the start of a regular expression.
  bool expectsOperand(size_t position) const;
  bool afterOperand() const { return state_.previous >= DeclarationState::CodeToken::Name; }
  /// Whether the last token was a literal, or a bracket that closes an operand.
  bool afterValue() const { return state_.previous == DeclarationState::CodeToken::Value; }
  bool atStatementStart() const {
    return state_.depth == 0 && state_.previous == CodeToken::StatementStart;
  }

private:
  using CodeToken = DeclarationState::CodeToken;

  struct Name {
    std::string_view text;
    size_t begin;
    /// The line after the name and its blanks, at most `kLookAhead` bytes of it.
    std::string_view rest;
    char next;
  };

  // declarations.cpp: follows the tokens.
  void openBracket(size_t position);
  BracketContent contentOfParentheses(size_t position) const;
  void open(BracketContent content);
  void close(CodeToken closer);
  void restart(CodeToken previous);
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

  /// Longer than any line that a person writes. Without a limit, minified code would take
  /// quadratic time.
  static constexpr size_t kLookAhead = 160;
  std::string_view lookAhead(size_t position) const {
    position = bytes::skipGap(padded_, position);
    return {padded_ + position, std::min(line_.size() - position, kLookAhead)};
  }
  Scope &scope() const { return *scope_; }
  /// Must be called after each change of depth.
  void findScope() {
    scope_ = &state_.scopes[std::min<size_t>(state_.depth, state_.scopes.size() - 1)];
  }
  bool putsTypeFirst() const {
    return family_ == LanguageFamily::C || family_ == LanguageFamily::Java;
  }
  bool after(CodeToken token) const { return state_.previous == token; }
  template <typename... Tokens> bool after(Tokens... tokens) const {
    return (((1U << static_cast<int>(tokens)) | ...) >> static_cast<int>(state_.previous) & 1) != 0;
  }
  bool afterType() const {
    return after(CodeToken::BuiltinType, CodeToken::Name, CodeToken::NameAfterType,
                 CodeToken::DeclaredName, CodeToken::Pointer);
  }
  /// Whether the next token is the first of a statement, or of an item in a list.
  bool startsItem() const {
    return after(CodeToken::StatementStart, CodeToken::OpenBracket, CodeToken::Comma,
                 CodeToken::CloseBrace);
  }

  LanguageFamily family_;
  std::string_view line_;
  const char *padded_;
  DeclarationState &state_;
  Scope *scope_;
  bool sawToken_ = false;
};

/// What follows the bracket that closes the one at the start of `text`; empty if none does.
std::string_view afterBrackets(std::string_view text);

} // namespace spelld::spell
