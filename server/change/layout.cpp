#include "server/change/layout.h"

#include "spell/safety/headings.h"
#include "support/assert.h"
#include "support/bytes.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/Sequence.h>

#include <algorithm>
#include <optional>

namespace spelld::change {
namespace {

using namespace bytes;

bool startsCharacter(char byte) { return (byte & 0xC0) != 0x80; }
int widthOf(std::string_view text) { return llvm::count_if(text, startsCharacter); }

/// A line with one byte for each character, so that an index is a column.
std::string columnsOf(std::string_view line) {
  std::string columns(line);
  std::erase_if(columns, [](char byte) { return !startsCharacter(byte); });
  return columns;
}

size_t blanksBefore(std::string_view line, size_t index) {
  size_t begin = index;
  while (begin > 0 && at(line, begin - 1) == ' ')
    --begin;
  return index - begin;
}

/// A line such as `===== =====`, which marks the columns of a table without bars.
bool isColumnRule(std::string_view line) {
  line = trimmed(line);
  return line.find_first_not_of("=- ") == std::string_view::npos &&
         (contains(line, "== ==") || contains(line, "==  ") || contains(line, "-- --") ||
          contains(line, "--  "));
}

/// Where the next column of a table starts in one line, and the blanks before it.
struct ColumnStart {
  size_t index;
  size_t blanks;
  size_t fewestBlanks;
};

/// One line, and the lines that it may be lined up with.
class Row {
public:
  Row(const spell::LexedText &text, uint32_t line, bool isProse)
      : line_(text.lines().lineText(line)) {
    const LineTable &lines = text.lines();
    // The longest row of a real table is far shorter, and the search below is quadratic.
    constexpr size_t kLongestRow = 2000, kMostRows = 200;
    if (line_.size() > kLongestRow)
      return;
    for (const uint32_t other : {line - 1, line + 1})
      if (other < lines.lineCount())
        neighbours_.push_back(columnsOf(lines.lineText(other).substr(0, kLongestRow)));
    // Such a table may have blank lines between its rows. It ends at a rule before a blank line.
    for (uint32_t up = 1; isProse && up <= line && up < kMostRows; ++up)
      if (isColumnRule(lines.lineText(line - up))) {
        if (!trimmed(lines.lineText(line - up + 1)).empty())
          rule_ = lines.lineText(line - up);
        break;
      }
  }

  /// The first at or after the byte `from`.
  std::optional<ColumnStart> nextColumn(size_t from) const {
    if (neighbours_.empty())
      return std::nullopt;
    size_t column = widthOf(line_.substr(0, from));
    for (size_t index = from; index < line_.size(); column += startsCharacter(line_[index++])) {
      const size_t blanks = blanksBefore(line_, index);
      // Outside a row of bars, a bar that touches a word may close a reference: `|name|`.
      const bool isBarOfRow = line_[index] == '|' && trimmed(line_).starts_with('|');
      if (line_[index] == ' ' || (blanks == 0 && !isBarOfRow))
        continue;
      if (const std::optional<size_t> fewest = fewestBlanksBefore(index, column, blanks))
        return ColumnStart{index, blanks, *fewest};
    }
    return std::nullopt;
  }

private:
  /// Gives nothing if no other line shows that a column starts here.
  std::optional<size_t> fewestBlanksBefore(size_t index, size_t column, size_t blanks) const {
    if (const size_t gap = blanksBefore(rule_, column);
        isOneOf(at(rule_, column), "=-") && gap > 0 && gap < column && blanks >= gap)
      return gap;
    const bool mayEndSentence = blanks == 2 && isOneOf(at(line_, index - 3), ".!?:");
    for (const std::string &other : neighbours_) {
      if (line_[index] == '|' && isOneOf(at(other, column), "|+"))
        return std::min<size_t>(blanks, 1);
      const size_t gap = blanksBefore(other, column);
      if (column >= other.size() || other[column] == ' ' || gap == 0 || blanks == 0)
        continue;
      // The right edge of a box: `*/`, `*`, `#` or the backslash of a macro.
      const std::string_view rest = trimmed(line_.substr(index));
      if (isAnyOf(rest, {"*/", "*", "**", "#", "//", "\\"}) &&
          rest == trimmed(other.substr(column)))
        return std::max(blanks, gap) > 1 ? std::optional<size_t>(1) : std::nullopt;
      if (blanks >= 2 && gap >= 2 && !mayEndSentence)
        return 2;
    }
    return std::nullopt;
  }

  std::string_view line_;
  std::vector<std::string> neighbours_;
  std::string_view rule_;
};

int growthOf(const Edit &edit, std::string_view text) {
  return widthOf(edit.replacement) - widthOf(slice(text, edit.begin, edit.end));
}

/// Adds or takes away `growth` copies of the byte before `end`.
Edit resizeRun(std::string_view text, uint32_t end, int growth, char fill) {
  SPELLD_ASSERT(growth > 0 || text[end - 1] == fill);
  return growth > 0 ? Edit{end, end, std::string(growth, fill)} : Edit{end + growth, end, ""};
}

/// An underline that had the title's length keeps it. Any other only grows, since a short one is an
/// error in reStructuredText.
void resizeUnderlines(std::string_view text, const spell::Heading &heading, int growth,
                      std::vector<Edit> &edits) {
  const int oldWidth = widthOf(slice(text, heading.begin, heading.end));
  for (const auto [begin, end] : heading.underlines) {
    const int spare = static_cast<int>(end - begin) - oldWidth;
    const int change = spare == 0 ? growth : spare > 0 ? std::max(growth - spare, 0) : 0;
    if (change != 0)
      edits.push_back(resizeRun(text, end, change, text[begin]));
  }
}

/// Whether the blanks that start at `offset` are still part of the text that holds `correction`.
/// Any others may be in a string or in code.
bool mayResizeBlanks(const spell::LexedText &text, const Edit &correction, uint32_t offset) {
  const spell::Span *own = text.spanAt(correction.begin);
  const spell::Span *there = text.spanAt(offset);
  if (!own || own->context == spell::Context::Prose)
    return !there || !there->code || text.text()[offset - 1] == '`' || offset == correction.end;
  return own->context == spell::Context::Comment && offset <= own->end;
}

void keepLayoutOfLine(const spell::LexedText &text, const std::vector<Edit> &corrections,
                      size_t first, size_t last, LayoutChange &change) {
  const spell::Span *span = text.spanAt(corrections[first].begin);
  if (span && span->context == spell::Context::String)
    return;
  if (const auto heading = spell::headingAt(text, corrections[first].begin)) {
    int growth = 0;
    for (size_t index = first; index < last; ++index)
      growth += growthOf(corrections[index], text.text());
    return resizeUnderlines(text.text(), *heading, growth, change.edits);
  }

  const uint32_t line = text.lines().lineAt(corrections[first].begin);
  const uint32_t start = text.lines().lineStart(line);
  const Row row(text, line, !span || span->context == spell::Context::Prose);
  for (size_t next = first; next < last;) {
    const std::optional<ColumnStart> column = row.nextColumn(corrections[next].end - start);
    if (!column)
      return;
    const uint32_t columnOffset = start + column->index;
    const size_t firstInCell = next;
    int growth = 0;
    for (; next < last && corrections[next].end <= columnOffset; ++next)
      growth += growthOf(corrections[next], text.text());
    if (growth == 0)
      continue;
    const bool hasRoom = growth <= static_cast<int>(column->blanks - column->fewestBlanks) &&
                         corrections[next - 1].end <= columnOffset - column->blanks;
    if (hasRoom && mayResizeBlanks(text, corrections[next - 1], columnOffset - column->blanks))
      change.edits.push_back(resizeRun(text.text(), columnOffset, -growth, ' '));
    else
      llvm::append_range(change.misfits, llvm::seq(firstInCell, next));
  }
}

} // namespace

LayoutChange keepLayout(const spell::LexedText &text, const std::vector<Edit> &corrections) {
  SPELLD_ASSERT(areInOrder(corrections, text.text().size()));
  LayoutChange change;
  const auto lineOf = [&](size_t index) { return text.lines().lineAt(corrections[index].begin); };
  for (size_t first = 0, last = 0; first < corrections.size(); first = last) {
    while (last < corrections.size() && lineOf(last) == lineOf(first))
      ++last;
    keepLayoutOfLine(text, corrections, first, last, change);
  }
  return change;
}

} // namespace spelld::change
