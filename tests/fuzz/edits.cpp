// After any edits, a draft must find what a fresh check finds. The first byte picks the language.
// Each edit is two bytes of position, one of length, and its text up to a NUL.
#include "spell/draft.h"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  using namespace spelld::spell;
  if (size == 0)
    return 0;
  const Language &language = allLanguages()[data[0] % allLanguages().size()];
  auto options = std::make_shared<Options>();
  // Blank lines give the draft several blocks to edit across.
  Draft draft(std::string(150, '\n'), language, options);
  Vocabulary project;
  for (size_t at = 1; at + 3 <= size;) {
    size_t begin = (data[at] << 8 | data[at + 1]) % (draft.text().size() + 1);
    size_t end = std::min(begin + data[at + 2] % 64, draft.text().size());
    std::string_view rest(reinterpret_cast<const char *>(data) + at + 3, size - at - 3);
    std::string_view text = rest.substr(0, rest.find('\0'));
    at += 3 + text.size() + 1;
    draft.replace(begin, end, text);
    if (draft.findings(project) != checkText(draft.text(), language, *options))
      std::abort();
  }
  return 0;
}
