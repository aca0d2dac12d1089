#pragma once

#include "spell/syntax/declarations.h"
#include "spell/syntax/line.h"

namespace spelld::spell {

/// Lexes one line of source code by its row of the language table.
class CodeLexer {
  friend void lexCode(const SyntaxTables &syntax, Line &line, size_t begin);
  CodeLexer(const SyntaxTables &syntax, Line &line, size_t begin);
  void run();

  // code_lexer.cpp: what all languages share.
  void scanCode(size_t position);
  void scanToken();
  size_t scanName(size_t begin);
  bool tryOpenPrefixedString(std::string_view prefix, size_t end);
  void scanNumber();
  void scanPunctuation();
  bool tryOpenRegion(size_t position, std::string_view prefix);
  bool tryLiteral(const Region &region, size_t position);
  void scanRegion(bool justOpened);
  void addRegionText(const Region &region, size_t begin, size_t end, bool justOpened);
  void closeRegion();
  bool tryLeaveInterpolation();
  void finishLine();

  // code_traits.cpp: what `Syntax::Trait` turns on.
  /// False if `scanLineStart` would do nothing.
  bool needsLineStartScan() const {
    return state_.heredoc != 0 || state_.scalarIndent != 0 || line_.padded[indent_] == '#' ||
           syntax_.has(Syntax::StartsInRegion | Syntax::FixedForm | Syntax::Lisp);
  }
  void scanLineStart();
  void scanDirective();
  void scanFixedFormMargin();
  bool scanTrait();
  void scanYamlToken();
  bool standsAsDocstring(size_t position);
  void addRestAsString();

  const SyntaxTables &syntax_;
  Line &line_;
  const std::string_view text_;
  RegionState &state_;
  Declarations declarations_;
  size_t position_;
  /// The position of the first byte that is not blank.
  const size_t indent_;
  /// YAML: the column of the key or dash that a block scalar would belong to.
  size_t parentColumn_ = 0;
  bool sawComment_ = false;
};

} // namespace spelld::spell
