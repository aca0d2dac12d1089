#pragma once

#include <string_view>
#include <vector>

namespace spelld {

/// A line without its line end, as byte offsets.
struct LineRange {
  size_t begin = 0;
  size_t end = 0;

  std::string_view textIn(std::string_view text) const { return text.substr(begin, end - begin); }
};

/// The line that holds `offset`. Lines end in LF, CRLF or CR. Costs the length of the line.
inline LineRange lineAround(std::string_view text, size_t offset) {
  auto endsLine = [&](size_t at) { return text[at] == '\n' || text[at] == '\r'; };
  LineRange line{offset, offset};
  while (line.begin > 0 && !endsLine(line.begin - 1))
    --line.begin;
  while (line.end < text.size() && !endsLine(line.end))
    ++line.end;
  return line;
}

/// The line after `line`; an empty one at the end of the text if there is none.
inline LineRange lineAfter(std::string_view text, LineRange line) {
  if (line.end == text.size())
    return {line.end, line.end};
  return lineAround(text, line.end + (text.substr(line.end).starts_with("\r\n") ? 2 : 1));
}

/// Each line without its line end.
inline std::vector<std::string_view> linesOf(std::string_view text) {
  std::vector<std::string_view> lines;
  for (LineRange line = lineAround(text, 0); line.begin < text.size(); line = lineAfter(text, line))
    lines.push_back(line.textIn(text));
  return lines;
}

} // namespace spelld
