#include "spell/scan/trusted_counter.h"

#include <memory>

namespace spelld::spell {

TrustedCounter::TrustedCounter() {
  thread_local std::vector<int32_t> counts(tableHeader().trustedWords);
  thread_local auto seen = std::make_unique_for_overwrite<WordId[]>(counts.size() + 1);
  thread_local std::vector<Name> names(kNames);
  counts_ = counts.data();
  seen_ = seen.get();
  names_ = names.data();
}

TrustedCounter::~TrustedCounter() {
  for (WordId id : std::span(seen_, seenCount_))
    counts_[id] = 0;
}

void TrustedCounter::remember(uint64_t nameKey, Passage name) {
  Name &slot = names_[nameKey % kNames];
  if (name.size() > slot.words.size() || !std::ranges::all_of(name, isTrusted, &Token::id))
    return;
  slot.key = nameKey;
  slot.length = name.size();
  std::ranges::transform(name, slot.words.begin(), &Token::id);
}

void TrustedCounter::writeTo(Summary &summary) const {
  for (WordId id : std::span(seen_, seenCount_))
    writeTrusted(summary, id, counts_[id]);
}

} // namespace spelld::spell
