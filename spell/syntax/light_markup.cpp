// AsciiDoc, Org and Typst. Each is prose, with blocks, lines and phrases that are code.
#include "spell/syntax/formats.h"
#include "spell/syntax/text_lexer.h"
#include "support/byte_search.h"

namespace spelld::spell {
namespace {

using namespace bytes;
using Block = TextState::Block;

void addAsCode(Line &line) { line.addText(0, line.text.size(), Context::Prose, /*code=*/true); }

bool startsWithIgnoringCase(std::string_view text, std::string_view start) {
  return equalIgnoringCase(text.substr(0, start.size()), start);
}

/// Where the `=verbatim=`, `~code~` or `[[target]` of Org that starts at `begin` ends; otherwise 0.
size_t endOfOrgCode(std::string_view text, size_t begin) {
  constexpr size_t kLookAhead = 256;
  const bool isLink = hasAt(text, begin, "[[");
  if (!isLink &&
      (text[begin] == '[' || is(at(text, begin - 1), kName) || is(at(text, begin + 1), kBlank)))
    return 0;
  const size_t close = findNear(text, begin + 1, isLink ? "]" : text.substr(begin, 1), kLookAhead);
  return close == std::string_view::npos ? 0 : close + 1;
}

/// Where Typst's `#name(arguments)` ends. Arguments that stay open are counted in `depth`.
size_t endOfTypstCall(std::string_view text, size_t end, uint8_t &depth) {
  for (; end < text.size() && (depth != 0 || isOneOf(text[end], "({")); ++end)
    depth = saturated(depth + int(isOneOf(text[end], "({")) - int(isOneOf(text[end], ")}")));
  return end;
}

} // namespace

void lexAsciiDoc(const SyntaxTables &syntax, Line &line) {
  TextState &state = line.state.text;
  const std::string_view text = trimmed(line.text);
  const char first = at(text, 0);
  const size_t run = runLength(text, 0, first);
  const bool isDelimiter =
      (isOneOf(first, "-.+/") && run >= 4 && run == text.size()) || text.starts_with("```");
  if (state.block == Block::Fenced) {
    if (isDelimiter && first == state.fence && saturated(run) == state.fenceLength)
      state = {};
    else
      line.addText(0, line.text.size(), state.fence == '/' ? Context::Comment : Context::Prose,
                   /*code=*/state.fence != '/');
  } else if (text.empty()) {
    state = {};
  } else if (isDelimiter && !(first == '-' && state.inParagraph && run > 4)) {
    // A longer row of dashes right below text underlines a title.
    state = {.block = Block::Fenced, .fence = first, .fenceLength = saturated(run)};
  } else if (line.text.starts_with("//")) {
    lexInline(syntax, line, 2, line.text.size(), Context::Comment);
  } else if (state.block == Block::Paragraph || first == ':' ||
             (first == '[' && text.ends_with(']')) ||
             (hasAt(text, skip(text, 0, kLower), "::") && text.ends_with(']')) ||
             (!state.inParagraph && is(line.text.front(), kBlank) && !isOneOf(first, "*-."))) {
    // An attribute, the style of a block, a macro or a literal paragraph.
    if (startsWithAny(text, {"[source", "[listing", "[literal"}))
      state.block = Block::Paragraph;
    addAsCode(line);
  } else {
    lexInline(syntax, line, first == '=' ? run : 0, line.text.size(), Context::Prose);
    state.inParagraph = true;
  }
}

void lexOrg(Line &line) {
  Block &block = line.state.text.block;
  const std::string_view text = line.text;
  const std::string_view content = trimmed(text);
  if (block == Block::Command) {
    if (startsWithIgnoringCase(content, "#+end_"))
      block = Block::None;
    return addAsCode(line);
  }
  for (const std::string_view opener : {"#+begin_src", "#+begin_example", "#+begin_export"})
    if (startsWithIgnoringCase(content, opener))
      block = Block::Command;
  if (startsWithAny(content, {"#+", ":"})) // A keyword, a drawer or a line of fixed width.
    return addAsCode(line);
  if (content.starts_with("# "))
    return line.addText(text.find('#') + 1, text.size(), Context::Comment);
  static constexpr Set kMarks("=~[");
  size_t begin = runLength(text, 0, '*');
  begin = at(text, begin) == ' ' ? begin : 0;
  for (size_t mark = begin; (mark = skipTo(text, mark, kMarks)) < text.size();) {
    const size_t end = endOfOrgCode(text, mark);
    if (end != 0) {
      line.addText(begin, mark, Context::Prose);
      line.addText(mark + 1, end - 1, Context::Prose, /*code=*/true);
      begin = end;
    }
    mark = std::max(end, mark + 1);
  }
  line.addText(begin, text.size(), Context::Prose);
}

void lexTypst(Line &line) {
  const std::string_view text = line.text;
  // What is open: raw text (`fenceLength` backticks), mathematics, a comment, or a call.
  TextState &state = line.state.text;
  uint8_t &callDepth = line.state.record.depth;
  static constexpr Set kMarks("\\`$/#@<");
  static constexpr Set kLabelBytes("-.:", kName);
  for (size_t position = 0; position < text.size();) {
    size_t end = 0;
    if (state.fence != 0) {
      const std::string_view closer = state.fence == '/'                    ? "*/"
                                      : state.fence == '$'                  ? "$"
                                      : state.fenceLength >= kShortestFence ? "```"
                                                                            : "`";
      end = std::min(text.find(closer, position), text.size());
      line.addText(position, end, state.fence == '/' ? Context::Comment : Context::Prose,
                   /*code=*/state.fence != '/');
      if (end != text.size())
        state = {};
      position = end + closer.size();
      continue;
    }
    if (callDepth != 0) {
      end = endOfTypstCall(text, position, callDepth);
      line.addText(std::exchange(position, end), end, Context::Prose, /*code=*/true);
      continue;
    }
    size_t mark = position;
    for (; (mark = skipTo(text, mark, kMarks)) < text.size(); mark += text[mark] == '\\' ? 2 : 1) {
      const char next = at(text, mark + 1);
      const bool startsComment =
          text[mark] == '/' && isOneOf(next, "/*") && !isOneOf(at(text, mark - 1), ":/");
      if (startsComment || isOneOf(text[mark], "`$") ||
          (isOneOf(text[mark], "#@<") && (is(next, kLetter) || isOneOf(next, "({"))))
        break;
    }
    mark = std::min(mark, text.size());
    line.addText(position, mark, Context::Prose);
    if (mark == text.size())
      return;
    if (hasAt(text, mark, "//"))
      return line.addText(mark + 2, text.size(), Context::Comment);
    if (isOneOf(text[mark], "`$/")) {
      state.fence = text[mark];
      state.fenceLength = hasAt(text, mark, "```") ? kShortestFence : state.fence == '/' ? 2 : 1;
      position = mark + state.fenceLength;
      continue;
    }
    end = skip(text, mark + 1, kLabelBytes);
    if (isAnyOf(slice(text, mark, end), {"#let", "#set", "#show", "#show:", "#import", "#include"}))
      while (end < text.size()) // A statement runs to the end of its line.
        end = std::max(endOfTypstCall(text, end, callDepth), end + 1);
    else if (text[mark] == '#')
      end = endOfTypstCall(text, end, callDepth);
    line.addText(mark, end, Context::Prose, /*code=*/true);
    position = end;
  }
}

} // namespace spelld::spell
