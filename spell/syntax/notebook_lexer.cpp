// A Jupyter notebook is JSON, in which each cell keeps its text in the strings of `source`.
//
// Each such string is decoded and handed to the lexer of the cell's language. The spans are then
// moved back to where their bytes stand in the file. Outputs and metadata get no spans.
#include "spell/syntax/formats.h"
#include "spell/syntax/lexer.h"

#include <string>

namespace spelld::spell {
namespace {

using namespace bytes;
using Field = NotebookState::Field;

/// A cell is an object, in the array `cells`, in the object that is the notebook.
constexpr uint8_t kCellDepth = 3;

size_t closingQuote(std::string_view text, size_t index) {
  while (index < text.size() && text[index] != '"')
    index += text[index] == '\\' ? 2 : 1;
  return std::min(index, text.size());
}

struct DecodedString {
  std::string text;
  /// Where each byte of `text` starts in the line, and last where the string ends.
  std::vector<uint32_t> positions;
};

/// A `\u` escape becomes one byte. Beyond ASCII, the lexers only need to know that it is beyond.
char byteOfCodeUnit(std::string_view digits) {
  if (digits.size() != 4 || !digits.starts_with("00") || !isOneOf(digits[2], "01234567") ||
      !is(digits[3], kHex))
    return '\xC3';
  const int low = is(digits[3], kDigit) ? digits[3] - '0' : lowered(digits[3]) - 'a' + 10;
  return static_cast<char>((digits[2] - '0') * 16 + low);
}

DecodedString decode(std::string_view line, size_t begin, size_t end) {
  DecodedString decoded;
  for (size_t index = begin; index < end;) {
    decoded.positions.push_back(index);
    char byte = line[index++];
    if (byte == '\\' && index < end) {
      const char letter = line[index++];
      byte = letter == 'n' ? '\n' : letter == 'r' ? '\r' : isOneOf(letter, "tbf") ? '\t' : letter;
      if (letter == 'u') {
        byte = byteOfCodeUnit(slice(line, index, std::min(index + 4, end)));
        index += 4;
      }
    }
    decoded.text += byte;
  }
  decoded.positions.push_back(end);
  return decoded;
}

const Language &languageWithId(std::string_view id) { return languageOf("", "", id); }

/// `%%bash` on the first line of a cell makes it a shell script. `%%time` changes nothing.
const Language *languageOfMagic(std::string_view text) {
  const std::string_view name = slice(text, 2, skip(text, 2, kName));
  const Language &language = languageWithId(name == "R" ? "r" : name);
  const bool isKnown = &language != &allLanguages().front();
  return isKnown && language.syntax->format != FileFormat::Notebook ? &language : nullptr;
}

void lexSource(Line &line, size_t begin, size_t end) {
  NotebookState &notebook = line.state.notebook;
  const DecodedString source = decode(line.text, begin, end);
  if (!std::exchange(notebook.hasSource, true) && source.text.starts_with("%%"))
    if (const Language *language = languageOfMagic(source.text))
      notebook.language = language;
  const Language &language = notebook.language ? *notebook.language : allLanguages().front();
  const size_t first = line.spans.size();
  line.state.pastFirstLine = true;
  line.state.endedMidWord |= std::exchange(line.startsMidWord, false);
  for (uint32_t lineBegin = 0; lineBegin < source.text.size();) {
    const LexerState before = line.state;
    const LexedLine lexed = lexLine(language, source.text, lineBegin, line.state, line.spans);
    if (source.positions[lineBegin] <= line.quotingWantedAt &&
        line.quotingWantedAt < source.positions[lexed.next]) {
      const auto wanted = std::ranges::lower_bound(source.positions, line.quotingWantedAt);
      line.quoting =
          quotingAt(language, source.text, lineBegin, wanted - source.positions.begin(), before);
      line.quoting.isInJson = true;
    }
    line.hasText |= lexed.hasText;
    lineBegin = lexed.next;
  }
  size_t kept = first;
  for (size_t index = first; index < line.spans.size(); ++index) {
    Span span = line.spans[index];
    const uint32_t length = span.end - span.begin;
    span.begin = line.offset + source.positions[span.begin];
    span.end = line.offset + source.positions[span.end];
    span.escapes = span.context != Context::Identifier;
    if (span.escapes || span.end - span.begin == length) // A name cannot hold an escape.
      line.spans[kept++] = span;
  }
  line.spans.resize(kept);
}

/// What a cell leaves open ends with it.
void leaveCell(LexerState &state) {
  LexerState next;
  next.notebook.depth = state.notebook.depth;
  next.notebook.inCells = state.notebook.inCells;
  next.pastFirstLine = true;
  state = next;
}

void readKey(NotebookState &notebook, std::string_view key) {
  if (notebook.depth == 1)
    notebook.inCells = key == "cells";
  if (notebook.depth <= kCellDepth)
    notebook.field = !notebook.inCells    ? Field::Other
                     : key == "source"    ? Field::Source
                     : key == "cell_type" ? Field::CellType
                                          : Field::Other;
}

} // namespace

void lexNotebook(const SyntaxTables &syntax, Line &line) {
  static constexpr Set kMarks("\"{}[]");
  const std::string_view text = line.text;
  NotebookState &notebook = line.state.notebook;
  for (size_t index = 0; (index = skipTo(text, index, kMarks)) < text.size(); ++index) {
    if (isOneOf(text[index], "{[")) {
      notebook.depth = saturated(notebook.depth + 1);
    } else if (text[index] != '"') {
      notebook.depth -= int{notebook.depth != 0};
      if (notebook.depth < kCellDepth)
        leaveCell(line.state);
    } else {
      const size_t begin = index + 1;
      index = closingQuote(text, begin);
      const std::string_view string = slice(text, begin, index);
      if (index < text.size() && at(text, skip(text, index + 1, kBlank)) == ':')
        readKey(notebook, string);
      else if (notebook.field == Field::CellType)
        notebook.language = &languageWithId(string == "code"       ? syntax.cellLanguage
                                            : string == "markdown" ? "markdown"
                                                                   : "text");
      else if (notebook.field == Field::Source)
        lexSource(line, begin, index);
    }
  }
}

std::string_view kernelLanguageOf(std::string_view notebook) {
  constexpr std::string_view kKey = R"("language")";
  const size_t key = notebook.find(kKey, notebook.rfind(R"("kernelspec")"));
  const size_t quote = key == std::string_view::npos ? key : notebook.find('"', key + kKey.size());
  return quote == std::string_view::npos
             ? ""
             : slice(notebook, quote + 1, skip(notebook, quote + 1, kLetter));
}

} // namespace spelld::spell
