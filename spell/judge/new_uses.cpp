#include "spell/judge/new_uses.h"

#include <algorithm>

namespace spelld::spell {

void NewUses::addFile(std::string_view withNewLines, std::string_view withoutNewLines) {
  const auto count = [&](std::string_view summary, int sign) {
    readSummary(
        summary, [](WordId, int32_t) {},
        [&](std::string_view word, const Usage &usage) {
          uses_[std::string(word)].add(usage, sign);
        },
        [](uint64_t, const NameUsage &) {});
  };
  count(withNewLines, 1);
  count(withoutNewLines, -1);
}

Vocabulary NewUses::surplus() const {
  SummaryWriter writer({});
  for (const auto &[word, usage] : uses_) {
    const int32_t uses = usage[Use::Anywhere];
    if (uses <= 1)
      continue;
    // The use that is left is of the kinds that at least half of them are.
    Usage surplus = usage;
    for (int32_t &count : surplus.counts)
      count = std::max(count - (2 * count >= uses ? 1 : 0), 0);
    surplus[Use::Files] = std::max(usage[Use::Files] - 1, 0);
    writer.addSuspect(word, surplus);
  }
  Vocabulary vocabulary;
  vocabulary.add(writer.summary());
  return vocabulary;
}

} // namespace spelld::spell
