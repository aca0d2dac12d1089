// Markdown's front matter, quotations and lists. Whether a line is code depends on its indentation
// within the quotations and list items around it. So those are followed as CommonMark does, and
// their margins are cut off before the text lexer sees the line.
#include "spell/syntax/text_lexer.h"

#include <string>
#include <utility>

namespace spelld::spell {
namespace {

using namespace bytes;
using Block = TextState::Block;

/// Returns whether the line belongs to the YAML or TOML that may start a Markdown file.
bool lexFrontMatter(Line &line) {
  TextState &state = line.state.text;
  const bool isRule = isAnyOf(trimmed(line.text), {"---", "+++"});
  if (!line.state.pastFirstLine && isRule) {
    state.block = Block::FrontMatter;
    return true;
  }
  if (state.block != Block::FrontMatter)
    return false;
  if (isRule || line.text == "...")
    state.block = Block::None;
  else
    line.addText(0, line.text.size(), Context::Prose, /*code=*/true);
  return true;
}

/// A row such as `---` or `===`, which underlines a heading or parts two sections.
bool isRule(std::string_view text) {
  return isOneOf(at(text, 0), "-=*_") &&
         text.find_first_not_of(std::string{text.front(), ' '}) == std::string_view::npos;
}

class MarkdownLexer {
public:
  MarkdownLexer(const SyntaxTables &syntax, Line &line)
      : syntax_(syntax), line_(line), text_(line.text), state_(line.state.text),
        containers_(line.state.containers) {}

  void run() {
    size_t matched = 0;
    while (matched < containers_.count && passMargin(containers_.margins[matched]))
      ++matched;
    if (matched < containers_.count)
      leaveContainers(matched);
    if (state_.block == Block::None || (state_.block == Block::Indented && !isIndented()))
      while (!isIndented() && tryOpenContainer())
        endParagraph();
    const std::string_view content = trimmed(text_.substr(position_));
    followHtmlBlock(content);
    // Inline code cannot run on into a heading, or into the next row of a table.
    if (startsWithAny(content, {"|", "# ", "##"}))
      state_.backticks = 0;
    lexText(syntax_, line_, position_, text_.size(), Context::Prose);
    if (isRule(content) || (content.starts_with("<!--") && content.ends_with("-->")))
      state_.inParagraph = false;
  }

private:
  size_t firstByte() const { return skip(text_, position_, kBlank); }
  size_t indent() const { return columnsOf(slice(text_, position_, firstByte())); }
  bool isIndented() const { return indent() >= kCodeIndent; }
  bool atQuotation() const {
    return !isIndented() && at(text_, firstByte()) == '>' && !hasAt(text_, firstByte(), ">>> ");
  }

  /// The length of the `-` or `12.` that starts a list item here; otherwise 0.
  size_t itemMarkLength() const {
    const std::string_view rest = text_.substr(firstByte());
    const size_t digits = skip(rest, 0, kDigit);
    const bool isMark = isOneOf(at(rest, digits), digits == 0 ? "-*+" : ".)") &&
                        (digits + 1 == rest.size() || is(rest[digits + 1], kBlank));
    return isMark && !isIndented() ? digits + 1 : 0;
  }

  /// CommonMark sees no fence inside a block of HTML, and site generators do. If a blank line ends
  /// that block within the fenced code, the two disagree on all that follows.
  void followHtmlBlock(std::string_view content) {
    if (content.empty())
      line_.doubtIf(std::exchange(containers_.inHtml, false) && state_.block == Block::Fenced);
    else if (state_.block == Block::None && !state_.inParagraph)
      containers_.inHtml |= content.starts_with('<') && content.ends_with('>') && content[1] != '!';
  }

  /// Returns false if the line lacks the margin, and so lies outside its container.
  bool passMargin(uint8_t margin) {
    if (margin == MarkdownContainers::kQuotation) {
      if (!atQuotation())
        return false;
      position_ = firstByte() + (at(text_, firstByte() + 1) == ' ' ? 2 : 1);
      return true;
    }
    if (firstByte() != text_.size() && indent() < margin)
      return false;
    for (size_t columns = 0; columns < margin && position_ < text_.size(); ++position_)
      columns += columnsOf(text_.substr(position_, 1));
    return true;
  }

  void leaveContainers(size_t kept) {
    const std::string_view content = trimmed(text_.substr(position_));
    // A paragraph may go on without its margins.
    if (state_.inParagraph && state_.block == Block::None && !content.empty() &&
        itemMarkLength() == 0 && !atQuotation() && !isRule(content) &&
        !startsWithAny(content, {"#", "```", "~~~", "<"}))
      return;
    // CommonMark ends fenced code here, but its author meant it to go on.
    if (state_.block == Block::Fenced && !content.empty())
      return line_.doubtIf(true);
    std::fill(containers_.margins.begin() + kept, containers_.margins.end(), 0);
    containers_.count = kept;
    endParagraph();
  }

  bool tryOpenContainer() {
    size_t margin = MarkdownContainers::kQuotation;
    if (atQuotation()) {
      passMargin(MarkdownContainers::kQuotation);
    } else {
      const size_t length = itemMarkLength();
      const size_t markEnd = firstByte() + length;
      const size_t content = skip(text_, markEnd, kBlank);
      const bool isEmpty = content == text_.size();
      // A number that happens to start a line of a paragraph starts no list, unless it is 1.
      const bool mayInterrupt =
          !isEmpty && (length == 1 || text_.substr(firstByte(), length - 1) == "1");
      if (length == 0 || (state_.inParagraph && !mayInterrupt))
        return false;
      // After more than four blanks, the item starts with indented code.
      const size_t gap = isEmpty || content - markEnd > kCodeIndent ? 1 : content - markEnd;
      margin = indent() + length +
               (at(text_, markEnd) == '\t' ? kCodeIndent - length % kCodeIndent : gap);
      position_ = std::min(markEnd + gap, text_.size());
    }
    const bool isFull = containers_.count == containers_.margins.size();
    line_.doubtIf(isFull);
    if (!isFull)
      containers_.margins[containers_.count++] = saturated(margin);
    return true;
  }

  void endParagraph() {
    if (state_.block != Block::Element) // HTML knows nothing of Markdown's containers.
      state_ = {};
  }

  const SyntaxTables &syntax_;
  Line &line_;
  const std::string_view text_;
  TextState &state_;
  MarkdownContainers &containers_;
  size_t position_ = 0;
};

} // namespace

void lexMarkdown(const SyntaxTables &syntax, Line &line) {
  if (!lexFrontMatter(line))
    MarkdownLexer(syntax, line).run();
}

} // namespace spelld::spell
