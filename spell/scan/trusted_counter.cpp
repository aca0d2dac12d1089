#include "spell/scan/trusted_counter.h"

#include <memory>
#include <utility>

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
  countUsedNames();
  for (WordId id : std::span(seen_, seenCount_))
    counts_[id] = 0;
}

bool TrustedCounter::remember(uint64_t nameKey, Passage name) {
  Name &slot = names_[nameKey % kNames];
  if (name.size() > slot.words.size() || !std::ranges::all_of(name, isTrusted, &Token::id))
    return false;
  countWordsOf(slot);
  slot.key = nameKey;
  slot.words.fill(kNoWord);
  std::ranges::transform(name, slot.words.begin(), &Token::id);
  return true;
}

void TrustedCounter::countWordsOf(Name &name) {
  if (int32_t uses = std::exchange(name.uses, 0))
    for (size_t i = 0; i < name.words.size() && name.words[i] != kNoWord; ++i)
      count(name.words[i], uses);
}

void TrustedCounter::countUsedNames() {
  for (uint16_t slot : std::span(usedNames_.data(), std::exchange(usedNameCount_, 0)))
    countWordsOf(names_[slot]);
}

std::vector<TrustedRecord> TrustedCounter::records() {
  countUsedNames();
  std::vector<TrustedRecord> records;
  records.reserve(seenCount_);
  for (WordId id : std::span(seen_, seenCount_))
    for (int32_t left = counts_[id]; left > 0; left -= TrustedRecord::kMostUses)
      records.push_back({id, static_cast<uint32_t>(std::min(left, TrustedRecord::kMostUses))});
  return records;
}

} // namespace spelld::spell
