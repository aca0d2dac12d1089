// The parts of CodeLexer that only some rows turn on.
#include "spell/syntax/code_lexer.h"

#include "spell/syntax/text_lexer.h"

#include <utility>

namespace spelld::spell {
namespace {

using namespace bytes;

/// Whether a string on the next line would be the docstring: `(defun name (args)` or
/// `(defvar name value`, with only the outer parenthesis open.
bool opensLispDefinition(std::string_view line) {
  return startsWithAny(line, {"(defun ", "(defmacro ", "(defsubst ", "(cl-defun ", "(defvar ",
                              "(defvar-local ", "(defconst ", "(defcustom "}) &&
         std::ranges::count(trimmed(line), ' ') >= 2 && !contains(line, ";") &&
         std::ranges::count(line, '(') == std::ranges::count(line, ')') + 1;
}

} // namespace

/// Handles lines that are not ordinary code: here-documents, block scalars and directives.
[[gnu::noinline]] void CodeLexer::scanLineStart() {
  if (state_.inHeredocBody)
    return scanHeredocLine();
  if (syntax_.has(Syntax::YamlScalars))
    return scanYamlLineStart();
  if (syntax_.has(Syntax::Php) && !line_.state.pastFirstLine)
    state_.open = 1;
  // The backslash that ends the gap in a string escapes nothing.
  if (syntax_.has(Syntax::Haskell) && state_.open != 0 && at(text_, indent_) == '\\' &&
      !syntax_.regions[state_.open - 1].has(Region::Comment))
    position_ = indent_ + 1;
  if (syntax_.has(Syntax::FixedForm))
    scanFixedFormMargin();
  if (state_.open != 0)
    return;
  if (syntax_.has(Syntax::Lisp) && at(text_, indent_) != '"')
    state_.expectsDocstring = opensLispDefinition(text_);
  if (at(text_, indent_) == '#' && syntax_.has(Syntax::Preprocessor) && position_ <= indent_)
    scanDirective();
}

void CodeLexer::scanDirective() {
  const size_t begin = skip(text_, indent_ + 1, kBlank);
  const size_t end = skip(text_, begin, kName);
  const std::string_view name = slice(text_, begin, end);
  const size_t argument = skip(text_, end, kBlank);
  const bool isInclude = isAnyOf(name, {"include", "include_next", "import", "embed"});
  const bool isMessage =
      isAnyOf(name, {"error", "warning", "region"}) ||
      (name == "pragma" && startsWithAny(text_.substr(argument), {"mark ", "region "}));
  if (!isInclude && !isMessage &&
      !isAnyOf(name, {"define", "undef", "if", "ifdef", "ifndef", "elif", "elifdef", "elifndef",
                      "else", "endif", "pragma", "line", "endregion"}))
    return;
  declarations_.directive(/*isDefinition=*/name == "define");
  position_ = argument;
  const char opener = at(text_, argument);
  if (isMessage && opener != '"') {
    position_ = std::min(text_.find("/*", argument), text_.size());
    line_.addText(argument, position_, Context::String);
    // A quote or `//` in the message would hide the `/*`, and C# never sees a comment here.
    line_.doubtIf(position_ != text_.size() && (syntax_.family != LanguageFamily::C ||
                                                text_.find_first_of("'\"/", argument) < position_));
    line_.doubtIf(text_.ends_with('\\') && text_.find_first_of("'\"") != std::string_view::npos);
  } else if (isInclude && (opener == '<' || opener == '"')) {
    const size_t close =
        std::min(text_.find(opener == '<' ? '>' : '"', argument + 1), text_.size());
    line_.addText(argument + 1, close, Context::String, /*code=*/true);
    position_ = std::min(close + 1, text_.size());
  }
}

/// A mark in column 1 makes a comment, and one in column 6 continues the statement before.
void CodeLexer::scanFixedFormMargin() {
  constexpr size_t kContinuationColumn = 5;
  if (indent_ == kContinuationColumn && text_.starts_with("     ") && indent_ < text_.size()) {
    position_ = indent_ + 1;
    return;
  }
  closeRegion();
  if (!isOneOf(at(text_, 0), "Cc*"))
    return;
  // `call` and `contains` start in column 1 in a free-form file that has a fixed-form name.
  const Region region{"*", "", Region::Comment | (is(at(text_, 1), kLetter) ? Region::Code : 0U)};
  lexComment(syntax_, line_,
             {.begin = 1, .end = text_.size(), .region = region, .justOpened = true});
  sawComment_ = true;
  position_ = text_.size();
}

/// Passes over punctuation that a trait gives a special meaning. Returns false if there is none.
bool CodeLexer::scanTrait() {
  const char byte = text_[position_];
  const char next = at(text_, position_ + 1);
  if ((syntax_.has(Syntax::Shell) && scanShellToken()) ||
      (syntax_.has(Syntax::RubyLiterals) && scanRubyLiteral()) ||
      (syntax_.has(Syntax::Haskell) && scanHaskellToken()))
    return true;
  if (syntax_.has(Syntax::Heredocs) && byte == '<') {
    scanAngleBrackets();
    return true;
  }
  size_t end = 0;
  if (byte == '\\' && syntax_.has(Syntax::BackslashQuotes)) {
    end = position_ + 2;
  } else if (byte == '$' && syntax_.has(Syntax::PunctuationVariables)) {
    end = isOneOf(next, "#'\"`/?<\\") ? position_ + 2 : 0;
    declarations_.value();
  } else if (byte == '?' && syntax_.has(Syntax::Lisp)) {
    end = isOneOf(next, ";\"'") && !is(at(text_, position_ - 1), kName) ? position_ + 2 : 0;
  } else if (byte == '#' && syntax_.has(Syntax::Php)) {
    end = next == '[' ? position_ + 1 : 0; // An attribute.
  } else if (byte == '#' && syntax_.has(Syntax::StyleSheet)) {
    end = skip(text_, position_ + 1, kHex);
    end = is(at(text_, end), kName) ? 0 : end;
  } else if (byte == '(' && syntax_.has(Syntax::StyleSheet) && !isOneOf(next, "'\"") &&
             text_.substr(0, position_).ends_with("url")) {
    end = std::min(text_.find(')', position_), text_.size());
  }
  if (end != 0)
    position_ = std::min(end, text_.size());
  return end != 0;
}

bool CodeLexer::scanHaskellToken() {
  if (text_[position_] == '[') {
    // `[name|` starts text in some other language, if the module has turned that on.
    static constexpr Set kQuoterBytes(".'", kName);
    const size_t end = skip(text_, position_ + 1, kQuoterBytes);
    line_.doubtIf(end != position_ + 1 && at(text_, end) == '|');
  }
  if (text_[position_] != '\'' || !is(at(text_, position_ - 1), kName))
    return false;
  position_ += runLength(text_, position_, '\'');
  return true;
}

bool CodeLexer::standsAsDocstring(size_t position) {
  if (position != indent_)
    return false;
  return syntax_.has(Syntax::Lisp) ? std::exchange(state_.expectsDocstring, false)
                                   : declarations_.atStatementStart();
}

void CodeLexer::addRestAsString() {
  line_.addText(std::max(position_, indent_), text_.size(), Context::String);
  position_ = text_.size();
}

} // namespace spelld::spell
