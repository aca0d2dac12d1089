#include "spell/safety/headings.h"

#include "support/bytes.h"

namespace spelld::spell {
namespace {

using namespace bytes;

/// The underline on `line` of a title that has `margin` before it. In a comment, the margin is the
/// comment's opener, and the underline has it too.
std::optional<Heading::Underline> underlineOn(const LineTable &lines, uint32_t line,
                                              std::string_view margin) {
  constexpr size_t kShortestUnderline = 2;
  const std::string_view text = lines.lineText(line);
  const size_t marginBegin = skip(text, 0, kBlank);
  if (!hasAt(text, marginBegin, margin))
    return std::nullopt;
  const size_t begin = skip(text, marginBegin + margin.size(), kBlank);
  const size_t end = begin + runLength(text, begin, at(text, begin));
  if (!isOneOf(at(text, begin), margin.empty() ? "=-~^\"'`#*+_:.<>" : "=-~^") ||
      end - begin < kShortestUnderline || skip(text, end, kBlank) != text.size())
    return std::nullopt;
  const uint32_t start = lines.lineStart(line);
  return Heading::Underline{static_cast<uint32_t>(start + begin),
                            static_cast<uint32_t>(start + end)};
}

/// `## Title`, perhaps inside a quotation or a list item.
size_t lengthOfHashMarks(std::string_view line) {
  static constexpr Set kContainerMarks(">-*+", kBlank);
  const size_t begin = skip(line, 0, kContainerMarks);
  const size_t end = begin + runLength(line, begin, '#');
  return end > begin && is(at(line, end), kBlank) ? end : 0;
}

} // namespace

std::optional<Heading> headingAt(const LexedText &text, uint32_t offset) {
  const Span *span = text.spanAt(offset);
  if (!span || span->context == Context::String)
    return std::nullopt;
  const LineTable &lines = text.lines();
  const uint32_t line = lines.lineAt(offset);
  const uint32_t start = lines.lineStart(line);
  const std::string_view lineText = lines.lineText(line);

  static constexpr Set kCommentOpeners("/*#!;%-", kBlank);
  const bool isProse = span->context == Context::Prose;
  const size_t hashMarks = isProse ? lengthOfHashMarks(lineText) : 0;
  const size_t marginEnd = isProse ? hashMarks : skip(lineText, 0, kCommentOpeners);
  const std::string_view title = trimmed(lineText.substr(marginEnd));
  Heading heading;
  heading.begin = start + (title.data() - lineText.data());
  heading.end = heading.begin + title.size();
  if (hashMarks > 0)
    return heading;

  const std::string_view margin = trimmed(lineText.substr(0, marginEnd));
  const auto below = underlineOn(lines, line + 1, margin);
  // A short run of backticks or tildes under a longer line opens a block of code.
  if (!below || (isOneOf(text.text()[below->begin], "`~") && below->end - below->begin == 3 &&
                 title.size() > 3))
    return std::nullopt;
  const auto textOf = [&](Heading::Underline run) {
    return slice(text.text(), run.begin, run.end);
  };
  if (const auto above = line > 0 ? underlineOn(lines, line - 1, margin) : std::nullopt;
      above && textOf(*above) == textOf(*below))
    heading.underlines.push_back(*above);
  heading.underlines.push_back(*below);
  return heading;
}

std::string anchorOf(std::string_view title) {
  std::string anchor;
  for (const char byte : title)
    if (is(byte, kName))
      anchor += lowered(byte);
    else if (is(byte, kBlank) || byte == '-')
      anchor += '-';
  return anchor;
}

} // namespace spelld::spell
