// Any bytes, in any language, from the lexer through to findings. The first byte picks the
// language.
#include "spell/checker.h"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  using namespace spelld::spell;
  if (size == 0)
    return 0;
  const Language &language = allLanguages()[(data[0] >> 1) % allLanguages().size()];
  std::string_view text(reinterpret_cast<const char *>(data) + 1, size - 1);
  uint32_t previousEnd = 0;
  for (const Finding &finding : checkText(text, language, {.strict = (data[0] & 1) != 0})) {
    bool inOrder = previousEnd <= finding.begin && finding.nameBegin <= finding.begin &&
                   finding.begin < finding.end && finding.end <= finding.nameEnd &&
                   finding.nameEnd <= text.size();
    if (!inOrder || finding.textIn(text).find_first_of("\r\n") != std::string_view::npos)
      std::abort();
    previousEnd = finding.end;
  }
  return 0;
}
