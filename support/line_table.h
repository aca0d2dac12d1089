#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace spelld {

/// Maps between byte offsets and line numbers, which count from 0. Lines end in LF, CRLF or CR, and
/// there is always one more line after the last line end. The text must outlive the table.
class LineTable {
public:
  explicit LineTable(std::string_view text);

  /// Follows an edit: `text` is the whole new text, in which the bytes that were between `begin`
  /// and `oldEnd` now end at `newEnd`.
  void update(std::string_view text, uint32_t begin, uint32_t oldEnd, uint32_t newEnd);

  uint32_t lineCount() const { return starts_.size(); }
  /// The end of the text for a line past the last.
  uint32_t lineStart(uint32_t line) const {
    return line < lineCount() ? starts_[line] : text_.size();
  }
  /// Without its line end.
  std::string_view lineText(uint32_t line) const;
  uint32_t lineAt(uint32_t offset) const;

private:
  std::string_view text_;
  std::vector<uint32_t> starts_;
};

} // namespace spelld
