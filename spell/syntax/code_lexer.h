#pragma once

#include "spell/syntax/declarations.h"
#include "spell/syntax/line.h"

namespace spelld::spell {

/// Lexes one line of source code by its row of the language table.
///
/// What is taken for a comment may be fixed unseen, so a string must never be taken for one. Where
/// the syntax cannot be told from one line, or is too rare to be worth modelling, the lexer takes
/// the likelier reading and calls `Line::doubtIf`. The file is then checked, but not fixed unseen.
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
  void finishLine();

  // regions.cpp: strings and comments.
  bool tryOpenRegion(size_t position, std::string_view prefix);
  void openRegion(const Region &region, size_t textBegin, uint32_t tag = 0);
  bool tryLiteral(const Region &region, size_t position);
  void scanRegion(bool justOpened);
  void addRegionText(const Region &region, size_t begin, size_t end, bool justOpened);
  void closeRegion();
  bool tryEnterInterpolation();
  bool tryLeaveInterpolation();
  void abandonInterpolations();

  // code_traits.cpp: the small traits, and the way to the files below.
  /// False if `scanLineStart` would do nothing.
  bool needsLineStartScan() const {
    return line_.padded[indent_] == '#' ||
           syntax_.has(Syntax::Heredocs | Syntax::YamlScalars | Syntax::FixedForm | Syntax::Lisp |
                       Syntax::Haskell);
  }
  void scanLineStart();
  void scanDirective();
  void scanFixedFormMargin();
  bool scanTrait();
  bool scanHaskellToken();
  bool standsAsDocstring(size_t position);
  void addRestAsString();

  // heredocs.cpp
  void scanAngleBrackets();
  void scanHeredocLine();
  void finishHeredocLine();

  // javascript.cpp: regular expressions and JSX.
  bool slashStartsRegex(size_t position);
  bool tryOpenJsx();
  void scanJsx();
  void scanJsxTag();
  void scanJsxText();
  void enterJsxBraces();
  void abandonJsx();

  // ruby.cpp: literals that start like operators.
  bool scanRubyLiteral();

  // shell.cpp: comments, `${...}` and backticks.
  bool scanShellToken();
  size_t skipShellExpansion(size_t position);
  bool isInShellArithmetic(size_t position) const;

  // yaml.cpp
  void scanYamlLineStart();
  void scanYamlToken();
  void scanPlainScalar();

  const SyntaxTables &syntax_;
  Line &line_;
  const std::string_view text_;
  RegionState &state_;
  Declarations declarations_;
  size_t position_;
  /// The position of the first byte that is not blank.
  const size_t indent_;
  /// YAML: where the key or value that is being scanned starts, with its tag or anchor.
  size_t nodeColumn_ = std::string_view::npos;
  bool sawComment_ = false;
};

} // namespace spelld::spell
