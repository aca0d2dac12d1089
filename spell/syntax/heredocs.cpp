// The part of CodeLexer that scans here-documents. A `<<END` only announces one. Its body starts on
// the next line, and is a string up to the line that holds `END`.
#include "spell/syntax/code_lexer.h"

#include "spell/syntax/delimiters.h"

#include <optional>
#include <string>

namespace spelld::spell {
namespace {

using namespace bytes;
using Indentation = Heredoc::Indentation;

struct Announcement {
  Heredoc heredoc;
  size_t end;
};

/// Any word can be the tag, and its quotes and backslashes are dropped: `<<- E"O"F`.
std::optional<Announcement> matchShellHeredoc(std::string_view line, size_t afterOperator) {
  static constexpr Set kWordEnds(";&|<>()", kBlank);
  const bool stripsTabs = at(line, afterOperator) == '-';
  size_t end = skip(line, afterOperator + (stripsTabs ? 1 : 0), kBlank);
  std::string tag;
  for (char quote = 0; end < line.size() && (quote != 0 || !kWordEnds.has(line[end])); ++end) {
    if (quote == 0 ? isOneOf(line[end], "'\"") : line[end] == quote)
      quote = quote == 0 ? line[end] : '\0';
    else
      tag += line[end] == '\\' && quote == 0 ? at(line, ++end) : line[end];
  }
  if (tag.empty())
    return std::nullopt;
  return Announcement{{hashOfTag(tag), stripsTabs ? Indentation::Tabs : Indentation::None},
                      std::min(end, line.size())};
}

/// The tag is a name, or anything in quotes.
std::optional<Announcement> matchTag(std::string_view line, size_t begin, Indentation indentation) {
  if (isOneOf(at(line, begin), "'\"`")) {
    const size_t close = line.find(line[begin], begin + 1);
    if (close == std::string_view::npos)
      return std::nullopt;
    return Announcement{{hashOfTag(slice(line, begin + 1, close)), indentation}, close + 1};
  }
  if (!is(at(line, begin), kName) || is(line[begin], kDigit))
    return std::nullopt;
  const size_t end = skip(line, begin, kName);
  return Announcement{{hashOfTag(slice(line, begin, end)), indentation}, end};
}

std::optional<Announcement> matchRubyHeredoc(std::string_view line, size_t afterOperator) {
  const bool mayIndent = isOneOf(at(line, afterOperator), "-~");
  const size_t begin = afterOperator + (mayIndent ? 1 : 0);
  // `list<<item` appends, and `class <<self` opens a class.
  const bool isOperator =
      (is(at(line, afterOperator - 3), kName) && !mayIndent && !is(at(line, begin), kUpper)) ||
      trimmed(line.substr(0, afterOperator - 2)).ends_with("class");
  if (isOperator)
    return std::nullopt;
  return matchTag(line, begin, mayIndent ? Indentation::Any : Indentation::None);
}

} // namespace

/// Scans a run of `<`, and the tag after it if it announces a here-document.
void CodeLexer::scanAngleBrackets() {
  const size_t length = runLength(text_, position_, '<');
  const size_t afterOperator = position_ + length;
  std::optional<Announcement> found;
  if (syntax_.has(Syntax::Php)) {
    if (length == 3)
      found = matchTag(text_, skip(text_, afterOperator, kBlank), Indentation::Any);
  } else if (syntax_.has(Syntax::Shell)) {
    if (length == 2 && !isInShellArithmetic(position_))
      found = matchShellHeredoc(text_, afterOperator);
  } else if (length == 2 && (position_ == indent_ || !declarations_.afterValue())) {
    found = matchRubyHeredoc(text_, afterOperator);
  }
  if (!found) {
    declarations_.punctuation(position_);
    position_ = afterOperator;
    return;
  }
  auto &[first, second] = state_.heredocs;
  line_.doubtIf(second.tag != 0);
  (first.tag == 0 ? first : second) = found->heredoc;
  declarations_.value();
  position_ = found->end;
}

void CodeLexer::scanHeredocLine() {
  auto &[heredoc, next] = state_.heredocs;
  SPELLD_ASSERT(heredoc.tag != 0);
  const size_t begin = heredoc.indentation == Indentation::Any    ? indent_
                       : heredoc.indentation == Indentation::Tabs ? runLength(text_, 0, '\t')
                                                                  : 0;
  // In PHP, the statement goes on after the tag.
  const size_t end = syntax_.has(Syntax::Php) ? skip(text_, begin, kName) : text_.size();
  if (hashOfTag(slice(text_, begin, end)) != heredoc.tag)
    return addRestAsString();
  // In some kinds of here-document, a backslash joins this line to the one before.
  line_.doubtIf(state_.afterBackslash);
  heredoc = std::exchange(next, {});
  state_.inHeredocBody = heredoc.tag != 0;
  position_ = end;
}

void CodeLexer::finishHeredocLine() {
  state_.afterBackslash = text_.ends_with('\\') && !sawComment_;
  if (state_.inHeredocBody || state_.heredocs.front().tag == 0)
    return;
  // The shell first reads the rest of the command. In Ruby the body would interrupt the string.
  if (syntax_.has(Syntax::Shell) && (state_.open != 0 || state_.afterBackslash))
    return;
  line_.doubtIf(state_.open != 0);
  state_.inHeredocBody = true;
}

} // namespace spelld::spell
