// Between byte offsets in UTF-8 text and LSP's lines and characters.
#pragma once

#include "protocol/json.h"
#include "support/line_table.h"

#include <llvm/Support/LSP/Protocol.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>

namespace spelld::protocol {

using llvm::lsp::Position;
using llvm::lsp::Range;
using llvm::lsp::TextEdit;

enum class PositionEncoding { Utf8, Utf16, Utf32 };

std::optional<PositionEncoding> parseEncoding(std::string_view name);
llvm::StringRef nameOf(PositionEncoding encoding);
bool fromJSON(const json::Value &, PositionEncoding &, json::Path);
inline json::Value toJSON(PositionEncoding encoding) { return nameOf(encoding); }

/// How many code units `text` takes. A byte that is not UTF-8 counts as one.
uint32_t unitsIn(std::string_view text, PositionEncoding encoding);
/// The size in bytes of the whole characters within the first `units` of `line`.
uint32_t bytesIn(std::string_view line, uint32_t units, PositionEncoding encoding);

/// Converts between offsets and positions, for as long as the text stays unchanged. It remembers
/// the last position, so that converting many offsets of one long line, in order, reads it once.
class PositionMapper {
public:
  PositionMapper(const LineTable &lines, PositionEncoding encoding)
      : lines_(lines), encoding_(encoding) {}

  /// A position past the end of its line or of the text stands for that end, and one inside a
  /// character for that character's start.
  uint32_t offsetOf(Position position) const {
    const auto wanted = static_cast<uint32_t>(position.line);
    const uint32_t line = std::min(wanted, lines_.lineCount() - 1);
    const uint32_t units = line == wanted ? position.character : UINT32_MAX;
    return lines_.lineStart(line) + bytesIn(lines_.lineText(line), units, encoding_);
  }

  Position positionOf(uint32_t offset) {
    const uint32_t line = lines_.lineAt(offset);
    const std::string_view text = lines_.lineText(line);
    const size_t column = std::min<size_t>(offset - lines_.lineStart(line), text.size());
    if (static_cast<int>(line) != last_.line || column < lastColumn_) {
      last_ = Position(line, 0);
      lastColumn_ = 0;
    }
    last_.character += unitsIn(text.substr(lastColumn_, column - lastColumn_), encoding_);
    lastColumn_ = column;
    return last_;
  }

  Range rangeOf(uint32_t begin, uint32_t end) {
    const Position start = positionOf(begin);
    return {start, positionOf(end)};
  }

private:
  const LineTable &lines_;
  PositionEncoding encoding_;
  Position last_;
  size_t lastColumn_ = 0;
};

} // namespace spelld::protocol
