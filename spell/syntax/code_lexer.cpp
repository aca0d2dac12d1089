#include "spell/syntax/code_lexer.h"

#include "support/byte_search.h"

namespace spelld::spell {

using namespace bytes;

// Everything is inlined here, because a call would cost more than most tokens do.
[[gnu::flatten]] void lexCode(const SyntaxTables &syntax, Line &line, size_t begin) {
  CodeLexer(syntax, line, begin).run();
}

inline CodeLexer::CodeLexer(const SyntaxTables &syntax, Line &line, size_t begin)
    : syntax_(syntax), line_(line), text_(line.padded, line.text.size()), state_(line.state.region),
      declarations_(syntax.family, line, line.state.declarations), position_(begin),
      indent_(skipRun<kBlank>(line.padded, begin)) {}

[[gnu::always_inline]] inline void CodeLexer::run() {
  if (needsLineStartScan())
    scanLineStart();
  if (state_.open != 0)
    scanRegion(/*justOpened=*/false);
  if (state_.jsx.mode != JsxState::Mode::Outside)
    scanJsx();
  scanCode(std::max(position_, indent_));
  finishLine();
}

/// Nearly all tokens are names, operators and brackets. This loop handles those itself, and leaves
/// the rest to `scanToken`.
[[gnu::always_inline]] inline void CodeLexer::scanCode(size_t position) {
  using enum SyntaxTables::Start;
  const auto &starts = syntax_.starts;
  const char *padded = line_.padded;
  const size_t size = text_.size();
  while (position < size) {
    position += int{padded[position] == ' '};
    const SyntaxTables::Start start = starts[static_cast<uint8_t>(padded[position])];
    if (start == Name) {
      position = scanName(position);
    } else if (position == size) {
      break;
    } else if (start == Punctuation && state_.interpolationCount == 0) {
      position = declarations_.punctuation(position);
    } else if (start == Blank) {
      position = skipRun<kBlank>(padded, position);
    } else {
      position_ = position;
      scanToken();
      position = position_;
    }
  }
}

[[gnu::noinline]] void CodeLexer::scanToken() {
  const char byte = text_[position_];
  if (syntax_.has(Syntax::YamlScalars))
    return scanYamlToken();
  if (syntax_.has(SyntaxTables::kPunctuationTraits) && scanTrait())
    return;
  if (byte == '<' && syntax_.family == LanguageFamily::JavaScript && tryOpenJsx())
    return scanJsx();
  if (syntax_.openers.has(byte) && tryOpenRegion(position_, {}))
    return;
  if (is(byte, kDigit))
    scanNumber();
  else if (is(byte, kName))
    position_ = scanName(position_);
  else if (state_.interpolationCount == 0 || !tryLeaveInterpolation())
    position_ = declarations_.punctuation(position_);
}

/// Returns where the name ends. If it is the prefix of a string, such as `rb`, scans the string
/// too.
[[gnu::always_inline]] inline size_t CodeLexer::scanName(size_t begin) {
  const size_t end = skipRun<kName>(line_.padded, begin);
  const std::string_view name(line_.padded + begin, end - begin);
  static constexpr Set kAfterPrefix("\"'#");
  if (kAfterPrefix.has(line_.padded[end]) && tryOpenPrefixedString(name, end))
    return position_;
  const KeywordKind kind = syntax_.keywordKindOfPadded(name);
  if (kind == KeywordKind::NotKeyword)
    line_.addName(begin, end, declarations_.name(begin, end));
  else
    declarations_.keyword(kind, begin, end);
  // The `)` after a pattern of `case` would be taken for the end of the `"$(` around it.
  if (kind != KeywordKind::NotKeyword && state_.interpolationCount != 0)
    line_.doubtIf(syntax_.has(Syntax::Shell) && name == "case");
  return end;
}

[[gnu::noinline]] bool CodeLexer::tryOpenPrefixedString(std::string_view prefix, size_t end) {
  static constexpr Set kPrefixBytes("bcfrtuBFLRTU8");
  constexpr size_t kLongestPrefix = 3; // u8R
  return syntax_.has(Syntax::StringPrefixes) && prefix.size() <= kLongestPrefix &&
         skip(prefix, 0, kPrefixBytes) == prefix.size() && tryOpenRegion(end, prefix);
}

void CodeLexer::scanNumber() {
  position_ = skip(text_, position_, kName);
  while (at(text_, position_) == '\'' && syntax_.has(Syntax::DigitSeparators) &&
         is(at(text_, position_ + 1), kHex))
    position_ = skip(text_, position_ + 1, kName);
  declarations_.value();
}

inline void CodeLexer::finishLine() {
  if (state_.interpolationCount != 0)
    abandonInterpolations();
  if (syntax_.has(Syntax::Heredocs))
    finishHeredocLine();
  // Strings that follow each other are joined, so the next line may finish this one's last word.
  const auto joinsStrings = [&] {
    return syntax_.family == LanguageFamily::C ||
           (syntax_.family == LanguageFamily::Python && line_.state.declarations.depth != 0);
  };
  if (text_.ends_with('"') && joinsStrings() && is(at(text_, text_.size() - 2), kLower) &&
      at(text_, text_.size() - 3) != '\\' && at(text_, text_.size() - 3) != '%' &&
      at(text_, indent_) != '#' && !sawComment_)
    line_.state.endedMidWord = true;
  if (!sawComment_)
    line_.state.text = {};
  if (state_.open == 0 && state_.jsx.mode == JsxState::Mode::Outside)
    declarations_.endLine();
}

} // namespace spelld::spell
