// The input is a file in which every word is a finding. Its first line is also an ignore pattern.
#include "spell/ignore/directives.h"
#include "spell/ignore/foreign_pattern.h"
#include "spell/ignore/patterns.h"

#include <algorithm>
#include <cctype>

using namespace spelld::spell;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  std::string_view text(reinterpret_cast<const char *>(data), size);
  std::vector<Finding> findings;
  for (uint32_t begin = 0; begin < size; ++begin) {
    uint32_t end = begin;
    while (end < size && std::isalpha(data[end]) != 0)
      ++end;
    if (end != begin)
      findings.push_back({begin, end, begin, end});
    begin = end;
  }

  std::vector<uint32_t> offsets;
  findDirectives(text, offsets);
  applyDirectives(text, offsets, findings);
  IgnorePatterns patterns;
  patterns.add(translateCspellPattern(text.substr(0, text.find('\n'))));
  patterns.apply(text, findings);
  if (!std::ranges::is_sorted(findings, {}, &Finding::begin))
    std::abort();
  return 0;
}
