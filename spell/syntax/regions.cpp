// The part of CodeLexer that scans strings and comments, and the code that a string interpolates.
#include "spell/syntax/code_lexer.h"

#include "spell/syntax/delimiters.h"
#include "spell/syntax/text_lexer.h"
#include "support/byte_search.h"

namespace spelld::spell {

using namespace bytes;

bool CodeLexer::tryOpenRegion(size_t position, std::string_view prefix) {
  for (const Region &region : syntax_.regions) {
    if (region.open.front() != text_[position] || region.has(Region::OpenedByTrait))
      continue;
    if (region.prefix != 0 &&
        std::ranges::none_of(prefix, [&](char byte) { return lowered(byte) == region.prefix; }))
      continue;
    if (region.has(Region::Character | Region::Regex))
      return tryLiteral(region, position);
    uint32_t tag = 0;
    const size_t end = matchOpener(region, text_, position, tag);
    if (end == 0)
      continue;
    // Inside an interpolation, a comment's opener may be part of a format, as in f"{count:#x}".
    if (region.has(Region::Comment) && state_.interpolationCount != 0 &&
        syntax_.family != LanguageFamily::JavaScript) {
      const bool isFormat = position != indent_ && !is(text_[position - 1], kBlank);
      line_.doubtIf(!isFormat || syntax_.family != LanguageFamily::Python);
      if (isFormat)
        continue;
    }
    state_.isDocstring =
        region.has(Region::Docstring) && standsAsDocstring(position - prefix.size());
    // Line comments that follow each other are one text; anything else starts a new one.
    if (!region.close.empty() || position != indent_)
      line_.state.text = {};
    openRegion(region, end, tag);
    return true;
  }
  return false;
}

void CodeLexer::openRegion(const Region &region, size_t textBegin, uint32_t tag) {
  state_.open = &region - syntax_.regions.data() + 1;
  state_.tag = tag;
  if (!region.has(Region::Comment))
    declarations_.value();
  position_ = textBegin;
  scanRegion(/*justOpened=*/true);
}

/// Scans a character literal or a regular expression, which must close on its line.
bool CodeLexer::tryLiteral(const Region &region, size_t position) {
  size_t end = 0;
  if (region.has(Region::Character)) {
    end = matchCharacter(text_, position, syntax_.has(Syntax::LoneApostrophes));
    // To a compiler, a quote that is not closed hides the rest of the line.
    line_.doubtIf(end == 0 && !line_.inDoubt && !syntax_.has(Syntax::LoneApostrophes) &&
                  text_.find_first_of("/\"'", position + 1) != std::string_view::npos);
  } else if (syntax_.family == LanguageFamily::JavaScript
                 ? slashStartsRegex(position)
                 : declarations_.expectsOperand(position)) {
    end = matchRegex(text_, position);
    line_.doubtIf(end == 0);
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
  const size_t begin = position_;
  // The last line of a long string may hold nothing else, and still ends its statement.
  if (!justOpened && !region.has(Region::Comment))
    declarations_.value();
  const auto closeAt = [&](size_t textEnd, size_t next) {
    position_ = next;
    addRegionText(region, begin, textEnd, justOpened);
    closeRegion();
  };
  if (region.close.empty() && syntax_.has(Syntax::Php))
    if (const size_t end = text_.find("?>", begin); end != std::string_view::npos)
      return closeAt(end, end);

  const auto &stops = syntax_.stopBytes[state_.open - 1];
  size_t index = region.close.empty() ? text_.size() : begin;
  while ((index = skipPaddedToAny(text_, index, stops[0], stops[1], stops[2], stops[3])) <
         text_.size()) {
    if (!region.interpolation.empty() && hasAt(text_, index, region.interpolation)) {
      const bool isLiteralBrace = region.interpolation == "{" && at(text_, index + 1) == '{';
      if (!isLiteralBrace && tryEnterInterpolation())
        return closeAt(index, index + region.interpolation.size());
      index += 2;
    } else if (text_[index] == '\\') {
      index += 2;
    } else if (syntax_.has(Syntax::Shell) && region.close == "\"" && text_[index] != '"') {
      index = std::max(skipShellExpansion(index), index + 1);
    } else if (const size_t end = matchCloser(region, text_, index, state_.tag)) {
      if (region.has(Region::DoubledCloser) && hasAt(text_, end, region.close)) {
        index = end + region.close.size();
      } else if (state_.nesting != 0) {
        --state_.nesting;
        index = end;
      } else if (region.close == "<?" && hasAt(text_, end, "xml")) {
        index = end;
      } else {
        // Whether a bare `<?` starts PHP depends on a setting of the server.
        line_.doubtIf(region.close == "<?" && !startsWithAny(text_.substr(end), {"php", "="}));
        // What looked like a docstring is an operand: `"""...""".split()`.
        line_.doubtIf(state_.isDocstring && skip(text_, end, kBlank) != text_.size() &&
                      text_[skip(text_, end, kBlank)] != '#');
        return closeAt(index, end);
      }
    } else if (!region.nests.empty() && hasAt(text_, index, region.nests)) {
      line_.doubtIf(state_.nesting == UINT8_MAX);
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
  if (!region.has(Region::Multiline) && !(continued && region.has(Region::Continues))) {
    line_.doubtIf(!region.close.empty());
    closeRegion();
  }
}

void CodeLexer::addRegionText(const Region &region, size_t begin, size_t end, bool justOpened) {
  if (!region.has(Region::Comment))
    line_.noteQuoting(begin, end,
                      {&region, at(region.close, 0), state_.jsx.mode != JsxState::Mode::Outside});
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
  state_.open = state_.nesting = 0;
  state_.tag = 0;
  state_.isDocstring = false;
}

/// Remembers the open string or the place in JSX. Fails if too many are remembered already.
bool CodeLexer::tryEnterInterpolation() {
  const bool isFull = state_.interpolationCount == state_.interpolations.size();
  line_.doubtIf(isFull);
  if (isFull)
    return false;
  SPELLD_ASSERT(state_.tag <= UINT8_MAX);
  state_.interpolations[state_.interpolationCount++] = {.region = state_.open,
                                                        .nesting = state_.nesting,
                                                        .tag = static_cast<uint8_t>(state_.tag),
                                                        .jsx = std::exchange(state_.jsx, {})};
  declarations_.enterInterpolation();
  return true;
}

/// Counts the bracket at the current position, and leaves the interpolation if that closes it.
bool CodeLexer::tryLeaveInterpolation() {
  SPELLD_ASSERT(state_.interpolationCount != 0);
  Interpolation &inner = state_.interpolations[state_.interpolationCount - 1];
  const bool isRound =
      inner.region != 0 && syntax_.regions[inner.region - 1].interpolation.ends_with('(');
  if (text_[position_] == (isRound ? '(' : '{'))
    inner.brackets = saturated(inner.brackets + 1);
  if (text_[position_] != (isRound ? ')' : '}'))
    return false;
  if (inner.brackets != 0) {
    --inner.brackets;
    return false;
  }
  state_.open = inner.region;
  state_.nesting = inner.nesting;
  state_.tag = inner.tag;
  state_.jsx = inner.jsx;
  inner = {};
  --state_.interpolationCount;
  declarations_.leaveInterpolation();
  ++position_;
  if (state_.open != 0)
    scanRegion(/*justOpened=*/false);
  else
    scanJsx();
  return true;
}

/// A string that cannot span lines ends with its line, even if its interpolation is unfinished.
void CodeLexer::abandonInterpolations() {
  while (state_.interpolationCount != 0) {
    Interpolation &inner = state_.interpolations[state_.interpolationCount - 1];
    if (inner.region == 0 || syntax_.regions[inner.region - 1].has(Region::Multiline))
      break;
    line_.doubtIf(true);
    inner = {};
    --state_.interpolationCount;
    declarations_.leaveInterpolation();
  }
}

} // namespace spelld::spell
