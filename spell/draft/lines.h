#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace spelld::spell {

/// A text and where its lines start. Lines end in LF, CRLF or CR, and there is always one after the
/// last line end.
class Lines {
public:
  explicit Lines(std::string text);

  void replace(uint32_t begin, uint32_t end, std::string_view replacement);

  const std::string &text() const { return text_; }
  uint32_t count() const { return starts_.size(); }
  /// The end of the text for a line past the last.
  uint32_t startOf(uint32_t line) const { return line < count() ? starts_[line] : text_.size(); }
  /// Without its line end.
  std::string_view textOf(uint32_t line) const;
  uint32_t lineAt(uint32_t offset) const;

private:
  /// The starts of the lines that follow a line end from `begin` to `end`.
  std::vector<uint32_t> findStarts(uint32_t begin, uint32_t end) const;

  std::string text_;
  std::vector<uint32_t> starts_;
};

} // namespace spelld::spell
