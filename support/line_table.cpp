#include "support/line_table.h"

#include "support/assert.h"
#include "support/byte_search.h"

#include <algorithm>

namespace spelld {
namespace {

/// Appends the offset after each line end that lies between `begin` and `end`.
void findLineStarts(std::string_view text, size_t begin, size_t end,
                    std::vector<uint32_t> &starts) {
  const std::string_view searched = text.substr(0, end);
  for (size_t base = begin; base < end; base += bytes::Window::kSize)
    for (uint64_t lineEnds = bytes::Window(searched, base).bitsOf(bytes::isLineEnd); lineEnds != 0;
         lineEnds &= lineEnds - 1)
      if (const size_t at = base + std::countr_zero(lineEnds); !bytes::hasAt(text, at, "\r\n"))
        starts.push_back(at + 1);
}

} // namespace

LineTable::LineTable(std::string_view text) : text_(text), starts_{0} {
  findLineStarts(text, 0, text.size(), starts_);
}

void LineTable::update(std::string_view text, uint32_t begin, uint32_t oldEnd, uint32_t newEnd) {
  SPELLD_ASSERT(begin <= oldEnd && begin <= newEnd);
  SPELLD_ASSERT(text.size() - newEnd == text_.size() - oldEnd);
  text_ = text;
  // The edit may part a CR just before it from its LF, or join the two.
  const uint32_t from = begin > 0 ? begin - 1 : 0;
  const auto first = std::ranges::upper_bound(starts_, from);
  const auto last = std::ranges::upper_bound(starts_, oldEnd);
  std::for_each(last, starts_.end(), [shift = newEnd - oldEnd](uint32_t &at) { at += shift; });
  std::vector<uint32_t> added;
  findLineStarts(text, from, newEnd, added);
  starts_.insert(starts_.erase(first, last), added.begin(), added.end());
}

std::string_view LineTable::lineText(uint32_t line) const {
  std::string_view text = bytes::slice(text_, lineStart(line), lineStart(line + 1));
  while (text.ends_with('\n') || text.ends_with('\r'))
    text.remove_suffix(1);
  return text;
}

uint32_t LineTable::lineAt(uint32_t offset) const {
  return std::ranges::upper_bound(starts_, offset) - starts_.begin() - 1;
}

} // namespace spelld
