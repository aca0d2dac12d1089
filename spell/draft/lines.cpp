#include "spell/draft/lines.h"

#include <algorithm>

namespace spelld::spell {

Lines::Lines(std::string text) : text_(std::move(text)), starts_(findStarts(0, text_.size())) {
  starts_.insert(starts_.begin(), 0);
}

void Lines::replace(uint32_t begin, uint32_t end, std::string_view replacement) {
  text_.replace(begin, end - begin, replacement);
  uint32_t newEnd = begin + replacement.size();
  // The edit may part a CR just before it from its LF, or join the two.
  uint32_t from = begin - (begin > 0);
  auto first = std::ranges::upper_bound(starts_, from);
  auto last = std::ranges::upper_bound(starts_, end);
  std::for_each(last, starts_.end(), [shift = newEnd - end](uint32_t &start) { start += shift; });
  std::vector<uint32_t> added = findStarts(from, newEnd);
  starts_.insert(starts_.erase(first, last), added.begin(), added.end());
}

std::string_view Lines::textOf(uint32_t line) const {
  auto text = std::string_view(text_).substr(startOf(line), startOf(line + 1) - startOf(line));
  while (text.ends_with('\n') || text.ends_with('\r'))
    text.remove_suffix(1);
  return text;
}

uint32_t Lines::lineAt(uint32_t offset) const {
  return std::ranges::upper_bound(starts_, offset) - starts_.begin() - 1;
}

std::vector<uint32_t> Lines::findStarts(uint32_t begin, uint32_t end) const {
  std::vector<uint32_t> starts;
  for (uint32_t at = begin; at < end; ++at)
    if (text_[at] == '\n' || (text_[at] == '\r' && text_[at + 1] != '\n'))
      starts.push_back(at + 1);
  return starts;
}

} // namespace spelld::spell
