#include "server/change/edit.h"

#include "support/assert.h"

#include <algorithm>

namespace spelld::change {

bool areInOrder(const std::vector<Edit> &edits, size_t textSize) {
  uint32_t reached = 0;
  for (const Edit &edit : edits) {
    if (edit.begin < reached || edit.end < edit.begin)
      return false;
    reached = edit.end;
  }
  return reached <= textSize;
}

std::string applyEdits(std::string_view text, const std::vector<Edit> &edits) {
  SPELLD_ASSERT(areInOrder(edits, text.size()));
  std::string result;
  size_t copied = 0;
  for (const Edit &edit : edits) {
    (result += text.substr(copied, edit.begin - copied)) += edit.replacement;
    copied = edit.end;
  }
  return result += text.substr(copied);
}

std::vector<Edit> invertEdits(std::string_view text, const std::vector<Edit> &edits) {
  SPELLD_ASSERT(areInOrder(edits, text.size()));
  std::vector<Edit> inverse;
  int64_t growth = 0;
  for (const Edit &edit : edits) {
    const auto begin = static_cast<uint32_t>(edit.begin + growth);
    inverse.push_back({begin, static_cast<uint32_t>(begin + edit.replacement.size()),
                       std::string(text.substr(edit.begin, edit.end - edit.begin))});
    growth += std::ssize(edit.replacement) - (edit.end - edit.begin);
  }
  return inverse;
}

void followEdits(std::vector<spell::Finding> &findings, const std::vector<Edit> &edits) {
  // How much the first N edits add to the text.
  std::vector<int64_t> growth = {0};
  for (const Edit &edit : edits)
    growth.push_back(growth.back() + std::ssize(edit.replacement) - (edit.end - edit.begin));
  const auto editsBefore = [&](uint32_t offset) -> size_t {
    return std::ranges::upper_bound(edits, offset, {}, &Edit::end) - edits.begin();
  };

  std::erase_if(findings, [&](const spell::Finding &finding) {
    const size_t next = editsBefore(finding.begin);
    return next < edits.size() && edits[next].begin < finding.end;
  });
  for (spell::Finding &finding : findings)
    for (uint32_t *offset : {&finding.begin, &finding.end, &finding.nameBegin, &finding.nameEnd})
      *offset += growth[editsBefore(*offset)];
}

} // namespace spelld::change
