#include "spell/syntax/text_lexer.h"

#include "spell/syntax/code_likeness.h"

namespace spelld::spell {
namespace {

using namespace bytes;
using Block = TextState::Block;

/// The length of the `- `, `* ` or `12. ` that starts a list item, with its blanks; otherwise 0.
size_t listMarkLength(std::string_view text) {
  const size_t digits = skip(text, 0, kDigit);
  const bool isMark = isOneOf(at(text, digits), digits == 0 ? "-*+" : ".)");
  return isMark && at(text, digits + 1) == ' ' ? skip(text, digits + 1, kBlank) : 0;
}

/// The name of the `\command` or `@command` that starts the text.
std::string_view commandOf(std::string_view text) {
  return isOneOf(at(text, 0), "\\@") ? slice(text, 1, skip(text, 1, kLetter)) : "";
}

/// Whether the body of this reStructuredText directive is prose. That of any other is code.
bool isProseDirective(std::string_view name) {
  name = name.substr(name.rfind(':') + 1);
  return name.starts_with("version") ||
         isAnyOf(name,
                 {"note",      "warning",    "tip",     "hint",        "important",    "caution",
                  "attention", "danger",     "error",   "admonition",  "seealso",      "deprecated",
                  "todo",      "topic",      "sidebar", "glossary",    "only",         "option",
                  "function",  "method",     "class",   "attribute",   "data",         "exception",
                  "module",    "describe",   "envvar",  "member",      "type",         "macro",
                  "table",     "list-table", "figure",  "classmethod", "staticmethod", "property",
                  "decorator"});
}

class TextLexer {
public:
  TextLexer(const SyntaxTables &syntax, Line &line, size_t begin, size_t end, Context context)
      : syntax_(syntax), line_(line), state_(line.state.text), context_(context),
        begin_(std::min(skip(line.text, begin, kBlank), end)),
        indent_(columnsOf(slice(line.text, begin, begin_))),
        text_(trimmed(slice(line.text, begin_, end))) {}

  /// For the first line of a block comment, whose text is indented by its opener.
  void setIndent(size_t indent) { indent_ = indent; }

  void run() {
    if (text_.empty()) {
      endParagraph();
    } else if (continuesBlock() || opensBlock() || isCodeLine()) {
      line_.addText(begin_, begin_ + text_.size(), context_, /*code=*/true);
      state_.backticks = 0;
    } else {
      addSentence();
    }
  }

private:
  void endParagraph() {
    state_.inParagraph = state_.afterCode = state_.afterDirective = false;
    state_.backticks = state_.closer = 0;
    if (state_.block == Block::Paragraph)
      state_.block = Block::None;
  }

  /// Returns whether the line belongs to the open block, and closes the block if it is over.
  bool continuesBlock() {
    bool belongs = true;
    bool closes = false;
    switch (state_.block) {
    case Block::None:
      return false;
    case Block::Fenced: {
      const size_t length = runLength(text_, 0, state_.fence);
      closes = length >= state_.fenceLength && length == text_.size() &&
               indent_ < state_.indent + kCodeIndent;
      break;
    }
    case Block::Command:
      closes = contains(text_, "\\end") || contains(text_, "@end");
      break;
    case Block::Element:
      closes = closesElement();
      break;
    case Block::Example:
      belongs = !text_.starts_with('@');
      break;
    case Block::Announced:
      // Lines that are not indented are a literal block too, if they start with punctuation.
      if (syntax_.format == FileFormat::Rst && indent_ <= state_.indent && !state_.inParagraph &&
          !is(text_.front(), kName) && !text_.starts_with(".. ")) {
        state_.block = Block::Paragraph;
        break;
      }
      state_.block = Block::Indented;
      [[fallthrough]];
    case Block::Indented:
      belongs = indent_ > state_.indent;
      break;
    case Block::Paragraph:
    case Block::WholeComment:
    case Block::FrontMatter:
      break;
    }
    if (closes || !belongs) {
      state_.block = Block::None;
      state_.fence = state_.fenceLength = 0;
      state_.inParagraph = false;
      if (syntax_.format == FileFormat::Markdown)
        state_.indent = 0;
    }
    return belongs;
  }

  bool closesElement() const {
    return contains(text_, "</pre>") || contains(text_, "</code>") ||
           contains(text_, "</script>") || contains(text_, "</style>");
  }

  bool opensBlock() {
    // Quotations are indented too in reStructuredText, where only `::` starts a literal block.
    const bool mayIndent = syntax_.format != FileFormat::Rst && !state_.inParagraph &&
                           (state_.hasText || syntax_.format == FileFormat::Markdown);
    const size_t needed = syntax_.family == LanguageFamily::Go ? kCodeIndent - 1 : kCodeIndent;
    const bool isIndented = mayIndent && indent_ >= state_.indent + needed;
    const size_t mark = listMarkLength(text_);
    state_.block = blockOpenedBy(text_.substr(mark));
    if (state_.block == Block::Fenced) {
      state_.fence = text_[mark];
      state_.fenceLength = saturated(runLength(text_, mark, state_.fence));
      if (syntax_.format != FileFormat::Markdown || indent_ >= kCodeIndent)
        state_.indent = saturated(indent_ + mark);
    } else if (state_.block == Block::Indented) {
      state_.indent = saturated(indent_);
    } else if (state_.block == Block::None && isIndented) {
      // Plain text is often indented as a whole, so there each line is judged by its words.
      if (syntax_.format == FileFormat::Text)
        return !readsAsEnglish(syntax_, text_);
      state_.indent = saturated(state_.indent + needed - 1);
      state_.block = Block::Indented;
    }
    return state_.block != Block::None;
  }

  Block blockOpenedBy(std::string_view text) const {
    const char first = at(text, 0);
    const size_t run = runLength(text, 0, first);
    switch (first) {
    case '`':
      return run >= kShortestFence && !contains(text.substr(run), "`") ? Block::Fenced
                                                                       : Block::None;
    case '~': { // Outside Markdown, a row of tildes usually underlines a heading.
      const bool isFence =
          syntax_.format == FileFormat::Markdown ||
          (run == kShortestFence && syntax_.format != FileFormat::Rst && !state_.inParagraph);
      return run >= kShortestFence && isFence ? Block::Fenced : Block::None;
    }
    case '$':
      return text == "$$" ? Block::Fenced : Block::None;
    case '>':
      return text.starts_with(">>> ") ? Block::Paragraph : Block::None;
    case '<':
      return (startsWithAny(text, {"<pre", "<script", "<style"}) || text == "<code>") &&
                     !closesElement()
                 ? Block::Element
                 : Block::None;
    case '.': {
      const size_t colons = text.starts_with(".. ") ? text.find("::") : std::string_view::npos;
      return colons != std::string_view::npos && !isProseDirective(trimmed(slice(text, 2, colons)))
                 ? Block::Indented
                 : Block::None;
    }
    default:
      if (text.starts_with("@example"))
        return Block::Example;
      return isAnyOf(commandOf(text), {"code", "verbatim", "dot", "startuml"}) &&
                     !contains(text, "endcode")
                 ? Block::Command
                 : Block::None;
    }
  }

  bool isCodeLine() {
    if (isReferenceDefinition() || text_.starts_with("$ "))
      return true;
    if (syntax_.format == FileFormat::Markdown || syntax_.format == FileFormat::Rst) {
      if (syntax_.format == FileFormat::Rst ? isDirectiveOption() : startsExtensionBlock())
        return true;
      const bool isHtmlComment = text_.starts_with("<!--");
      return isHtmlComment &&
             isToolDirective(trimmed(text_.substr(std::string_view("<!--").size())), false);
    }
    // The expected output of a Go example runs to the end of its comment.
    if (syntax_.family == LanguageFamily::Go &&
        startsWithAny(text_, {"Output:", "output:", "Unordered output:"})) {
      state_.block = Block::WholeComment;
      return true;
    }
    if (isToolDirective(text_, line_.state.hasCheckPrefixes)) {
      line_.state.hasCheckPrefixes |= contains(text_, "check-prefix");
      if (text_.starts_with('@') && std::ranges::count(text_, '(') > std::ranges::count(text_, ')'))
        state_.block = Block::Paragraph; // An annotation with more arguments below.
      return true;
    }
    state_.afterCode = state_.backticks == 0 && looksLikeCode(syntax_, text_, state_.afterCode);
    return state_.afterCode;
  }

  /// `:class: wide`, right below the head of a reStructuredText directive.
  bool isDirectiveOption() const {
    static constexpr Set kOptionBytes("-", kName);
    const size_t end = skip(text_, 1, kOptionBytes);
    return text_.starts_with(':') && at(text_, end) == ':' && at(text_, end + 1) != '`' &&
           state_.afterDirective;
  }

  /// Site generators extend Markdown with lines that name code: `::: module`, `[[autodoc]] Name`,
  /// `--8<-- "file"`. MDX's `import` and `export` mean that the file holds JSX too.
  bool startsExtensionBlock() {
    const bool isStatement =
        startsWithAny(text_, {"export const ", "export default ", "export function "}) ||
        (text_.starts_with("import ") && text_.find_first_of("'\"{") != std::string_view::npos);
    line_.doubtIf(isStatement && !state_.inParagraph);
    if (text_.starts_with("[[autodoc]]"))
      state_.block = Block::Paragraph;
    return startsWithAny(text_, {"[[autodoc]]", "::: ", "--8<--"});
  }

  /// `[label]: target`, `.. _label: target`, or the head of a directive such as `.. function:: f`.
  bool isReferenceDefinition() {
    if (text_.starts_with('[')) {
      const bool defines = at(text_, 1) != '^' && hasAt(text_, text_.find(']'), "]:");
      if (defines && text_.ends_with("]:") && syntax_.format == FileFormat::Markdown)
        state_.block = Block::Paragraph; // The target is on the next line.
      return defines;
    }
    if (!text_.starts_with(".. "))
      return false;
    const bool isRemark = startsWithAny(
        text_, {".. note::", ".. warning::", ".. tip::", ".. important::", ".. caution::"});
    const bool isDefinition = text_.starts_with(".. _") || (contains(text_, "::") && !isRemark);
    state_.afterDirective = true;
    state_.hasText &= !isDefinition; // So that its indented body is not taken for code.
    return isDefinition;
  }

  void addSentence() {
    const size_t mark = listMarkLength(text_);
    size_t skipped = mark;
    // The cell of a grid table may hold a directive or a literal block, and cells are not followed.
    line_.doubtIf(syntax_.format == FileFormat::Rst && text_.starts_with("| ") &&
                  text_.ends_with('|') && (contains(text_, ":: ") || contains(text_, "::|")));
    if (syntax_.format == FileFormat::Markdown && at(text_, runLength(text_, 0, '#')) == ' ')
      skipped = skip(text_, runLength(text_, 0, '#'), kBlank);
    lexInline(syntax_, line_, begin_ + skipped, begin_ + text_.size(), context_);

    if (text_.ends_with('-') && is(at(text_, text_.size() - 2), kLower))
      line_.state.endedMidWord = true;
    if (syntax_.format != FileFormat::Markdown) // There, the margins of lists are cut off already.
      state_.indent = saturated(indent_ + mark);
    state_.hasText = !text_.starts_with(".. ");
    state_.inParagraph = skipped == mark;
    if (introducesCode())
      state_.block = Block::Announced;
    else if (text_.ends_with("\\code") || text_.ends_with("@code"))
      state_.block = Block::Command;
    else if (text_.ends_with("<pre>") || text_.ends_with("<pre>{@code"))
      state_.block = Block::Element;
  }

  bool introducesCode() const {
    // The colons of `.. note::` belong to the directive, but those of `.. note:: Run this::` do
    // not.
    const bool isBareDirective = text_.starts_with(".. ") && text_.find("::") >= text_.size() - 2;
    if (!text_.ends_with(':') || syntax_.format == FileFormat::Markdown || isBareDirective)
      return false;
    return text_.ends_with("::") ||
           (context_ == Context::Comment &&
            isAnyOfIgnoringCase(text_, {"example:", "examples:", "usage:"}));
  }

  const SyntaxTables &syntax_;
  Line &line_;
  TextState &state_;
  Context context_;
  size_t begin_;
  size_t indent_;
  std::string_view text_;
};

/// Passes over the rest of `///`, `//!<`, `/**` and `;;;`, or the `*` that starts a later line.
size_t skipDecoration(std::string_view text, const CommentPart &comment) {
  const Region &region = comment.region;
  if (region.has(Region::Docstring))
    return comment.begin;
  if (comment.justOpened) {
    const size_t end = comment.begin + runLength(text, comment.begin, region.open.back());
    if (region.has(Region::OutsideOperator) && startsWithAny(text.substr(end), {" | ", " ^ "}))
      return end + 2; // Haddock's marks.
    return end + (isOneOf(at(text, end), "!<>") ? (hasAt(text, end, "!<") ? 2 : 1) : 0);
  }
  const size_t first = skip(text, comment.begin, kBlank);
  return region.close == "*/" && at(text, first) == '*' ? first + runLength(text, first, '*')
                                                        : comment.begin;
}

} // namespace

void lexComment(const SyntaxTables &syntax, Line &line, const CommentPart &comment) {
  const Region &region = comment.region;
  const size_t begin = skipDecoration(line.text.substr(0, comment.end), comment);
  const std::string_view text = trimmed(slice(line.text, begin, comment.end));
  const bool isInline = comment.justOpened && comment.end < line.text.size();
  // `/*Name=*/` and `/*name*/` label an argument; `{-# ... #-}` and `/*+ ... */` are pragmas.
  const bool isLabel =
      isInline && !region.has(Region::Docstring) && !text.empty() &&
      (text.ends_with('=') || isOneOf(line.text[comment.begin], "#+") ||
       (skip(text, 0, kName) == text.size() &&
        isOneOf(at(line.text, skip(line.text, comment.end + region.close.size(), kBlank)), ",)")) ||
       skip(line.text, comment.begin, kName) == comment.end);
  // `//export name` is a directive to Go's tools, and `// export it` is a sentence.
  const bool isGoDirective =
      syntax.family == LanguageFamily::Go && comment.justOpened &&
      startsWithAny(line.text.substr(comment.begin), {"export ", "extern ", "line ", "sys"});
  if (isLabel || isGoDirective || region.has(Region::Code) ||
      (region.has(Region::MayBeCode) && !readsAsEnglish(syntax, text))) {
    const size_t first = skip(line.text, begin, kBlank);
    line.addText(first, first + text.size(), Context::Comment, /*code=*/true);
    return;
  }
  TextLexer lexer(syntax, line, begin, comment.end, Context::Comment);
  const bool opensBlockComment = comment.justOpened && !region.close.empty();
  // The first line starts after the opener, so its indentation says nothing about later lines.
  if (opensBlockComment && region.has(Region::Docstring))
    lexer.setIndent(columnsOf(line.text.substr(0, skip(line.text, 0, kBlank))));
  lexer.run();
  if (opensBlockComment && !region.has(Region::Docstring))
    line.state.text.hasText = false;
}

void lexText(const SyntaxTables &syntax, Line &line, size_t begin, size_t end, Context context) {
  TextLexer(syntax, line, begin, end, context).run();
}

} // namespace spelld::spell
