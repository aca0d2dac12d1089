#include "spell/syntax/code_lexer.h"

#include "spell/syntax/delimiters.h"
#include "spell/syntax/text_lexer.h"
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
  if (syntax_.openers.has(byte) && tryOpenRegion(position_, {}))
    return;
  if (syntax_.has(Syntax::YamlScalars))
    scanYamlToken();
  else if (is(byte, kDigit))
    scanNumber();
  else if (is(byte, kName))
    position_ = scanName(position_);
  else
    scanPunctuation();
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

void CodeLexer::scanPunctuation() {
  if (syntax_.has(SyntaxTables::kPunctuationTraits) && scanTrait())
    return;
  if (state_.interpolationCount != 0 && tryLeaveInterpolation())
    return;
  position_ = declarations_.punctuation(position_);
}

bool CodeLexer::tryOpenRegion(size_t position, std::string_view prefix) {
  for (const Region &region : syntax_.regions) {
    if (region.open.front() != text_[position])
      continue;
    if (region.prefix != 0 &&
        std::ranges::none_of(prefix, [&](char byte) { return lowered(byte) == region.prefix; }))
      continue;
    if (region.has(Region::Character | Region::Regex))
      return tryLiteral(region, position);
    // The `#` of f"{count:#x}" opens no comment.
    if (region.has(Region::Comment) && state_.interpolationCount != 0 && position != indent_ &&
        !is(text_[position - 1], kBlank))
      continue;
    uint16_t tag = 0;
    const size_t end = matchOpener(region, text_, position, tag);
    if (end == 0)
      continue;
    state_.open = &region - syntax_.regions.data() + 1;
    state_.tag = tag;
    state_.isDocstring =
        region.has(Region::Docstring) && standsAsDocstring(position - prefix.size());
    if (!region.has(Region::Comment))
      declarations_.value();
    // Line comments that follow each other are one text; anything else starts a new one.
    if (!region.close.empty() || position != indent_)
      line_.state.text = {};
    if (position == indent_)
      parentColumn_ = position;
    position_ = end;
    scanRegion(/*justOpened=*/true);
    return true;
  }
  return false;
}

bool CodeLexer::tryLiteral(const Region &region, size_t position) {
  size_t end = 0;
  if (region.has(Region::Character)) {
    end = matchCharacter(text_, position);
  } else if (declarations_.expectsOperand(position)) {
    end = matchRegex(text_, position);
    if (end == 0)
      return false;
    line_.addText(position + 1, end - 1, Context::String, /*code=*/true, /*escapes=*/true);
    end = skip(text_, end, kLower);
  }
  if (end == 0)
    return false;
  declarations_.value();
  position_ = end;
  return true;
}

/// Scans to the end of the open region, of the line, or of the text before an interpolation.
[[gnu::noinline]] void CodeLexer::scanRegion(bool justOpened) {
  SPELLD_ASSERT(state_.open != 0);
  const Region &region = syntax_.regions[state_.open - 1];
  const auto &stopBytes = syntax_.stopBytes[state_.open - 1];
  const size_t begin = position_;
  size_t index = region.close.empty() ? text_.size() : begin;
  while ((index = skipPaddedToAny(text_, index, stopBytes[0], stopBytes[1], stopBytes[2],
                                  stopBytes[3])) < text_.size()) {
    const std::string_view interpolation = region.interpolation;
    if (!interpolation.empty() && hasAt(text_, index, interpolation)) {
      const bool isLiteralBrace = interpolation == "{" && at(text_, index + 1) == '{';
      if (isLiteralBrace || state_.interpolationCount == state_.interpolations.size()) {
        index += 2;
        continue;
      }
      addRegionText(region, begin, index, justOpened);
      state_.interpolations[state_.interpolationCount++] = {state_.open, 0};
      closeRegion();
      position_ = index + interpolation.size();
      declarations_.enterInterpolation();
      return;
    }
    if (text_[index] == '\\') {
      index += 2;
    } else if (const size_t end = matchCloser(region, text_, index, state_.tag)) {
      if (region.has(Region::DoubledCloser) && hasAt(text_, end, region.close)) {
        index = end + region.close.size();
      } else if (state_.nesting != 0) {
        --state_.nesting;
        index = end;
      } else {
        position_ = end;
        addRegionText(region, begin, index, justOpened);
        closeRegion();
        return;
      }
    } else if (!region.nests.empty() && hasAt(text_, index, region.nests)) {
      state_.nesting = saturated(state_.nesting + 1);
      index += region.nests.size();
    } else {
      ++index;
    }
  }
  position_ = text_.size();
  addRegionText(region, begin, text_.size(), justOpened);
  const bool continued = text_.ends_with(syntax_.continuation);
  if (continued && !region.has(Region::Comment) && is(at(text_, text_.size() - 2), kLetter))
    line_.state.endedMidWord = true;
  if (!region.has(Region::Multiline) && !(continued && region.has(Region::Continues)))
    closeRegion();
}

void CodeLexer::addRegionText(const Region &region, size_t begin, size_t end, bool justOpened) {
  if (!region.has(Region::Comment))
    line_.noteQuoting(begin, end, {&region, at(region.close, 0)});
  if (region.has(Region::Comment) || state_.isDocstring) {
    sawComment_ = true;
    lexComment(syntax_, line_,
               {.begin = begin, .end = end, .region = region, .justOpened = justOpened});
    return;
  }
  const bool isKey =
      syntax_.has(Syntax::QuotedKeys) && at(text_, skip(text_, position_, kBlank)) == ':';
  line_.addText(begin, end, Context::String, isKey || region.has(Region::Code),
                region.has(Region::Escapes));
}

void CodeLexer::closeRegion() {
  state_.open = state_.nesting = state_.tag = 0;
  state_.isDocstring = false;
}

bool CodeLexer::tryLeaveInterpolation() {
  SPELLD_ASSERT(state_.interpolationCount != 0);
  Interpolation &inner = state_.interpolations[state_.interpolationCount - 1];
  const char opener = syntax_.regions[inner.region - 1].interpolation.back();
  if (text_[position_] == opener)
    inner.brackets = saturated(inner.brackets + 1);
  if (text_[position_] != (opener == '{' ? '}' : ')'))
    return false;
  if (inner.brackets != 0) {
    --inner.brackets;
    return false;
  }
  state_.open = inner.region;
  inner = {};
  --state_.interpolationCount;
  declarations_.leaveInterpolation();
  ++position_;
  scanRegion(/*justOpened=*/false);
  return true;
}

inline void CodeLexer::finishLine() {
  // A string that cannot span lines ends here, even if its interpolation is unfinished.
  while (state_.interpolationCount != 0) {
    Interpolation &inner = state_.interpolations[state_.interpolationCount - 1];
    if (syntax_.regions[inner.region - 1].has(Region::Multiline))
      break;
    inner = {};
    --state_.interpolationCount;
    declarations_.leaveInterpolation();
  }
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
  if (state_.open == 0)
    declarations_.endLine();
}

} // namespace spelld::spell
