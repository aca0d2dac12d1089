#include "spell/scan/identifier_counter.h"

namespace spelld::spell {

IdentifierCounter::IdentifierCounter(std::string_view text, WordCounter &words)
    : text_(text), words_(words), builder_(text) {
  // A table that is mostly empty has few collisions, and seldom grows.
  constexpr size_t kBytesPerName = 32, kMostReserved = 1024;
  identifiers_.reserve(std::min(text.size() / kBytesPerName, kMostReserved));
}

void IdentifierCounter::count(std::span<const Span> identifiers) {
  if (words_.watchesAllWords()) {
    for (const Span &span : identifiers) {
      builder_.add(span);
      words_.countName(builder_.take().tokens());
    }
    return;
  }
  TrustedCounter &trusted = words_.trusted();
  nameKeys_.resize(std::max(nameKeys_.size(), identifiers.size()));
  uint64_t *keys = nameKeys_.data();
  for (size_t i = 0; i < identifiers.size(); ++i)
    trusted.prefetchName(keys[i] = nameKeyOf(identifiers[i]));
  for (size_t i = 0; i < identifiers.size(); ++i)
    if (!trusted.countRemembered(keys[i]))
      noteUnremembered(identifiers[i], keys[i]);

  countFirstUses();
  for (const Use &use : laterUses_) {
    auto &[key, identifier] = identifiers_.entries[use.identifier];
    if (trusted.countRemembered(key - identifier.first.declared))
      continue;
    ++identifier.repeats;
    words_.repeatPlaces(identifier.places, use.begin - identifier.first.begin);
  }
  laterUses_.clear();
}

void IdentifierCounter::noteUnremembered(const Span &span, uint64_t nameKey) {
  const size_t known = identifiers_.entries.size();
  const uint32_t index = identifiers_.indexOf(nameKey + span.declared);
  if (index < known) {
    laterUses_.push_back({index, span.begin});
    return;
  }
  identifiers_.entries[index].value.first = span;
  builder_.add(span);
  ends_.push_back(builder_.size());
}

void IdentifierCounter::countFirstUses() {
  const std::span<const Token> tokens = builder_.take().tokens();
  const std::span added = std::span(identifiers_.entries).last(ends_.size());
  for (uint32_t i = 0, begin = 0; i < added.size(); begin = ends_[i++]) {
    auto &[key, identifier] = added[i];
    const Passage name = tokens.subspan(begin, ends_[i] - begin);
    const uint64_t nameKey = key - identifier.first.declared;
    if (words_.trusted().remember(nameKey, name))
      words_.trusted().countRemembered(nameKey);
    else
      identifier.places = words_.countName(name);
  }
  ends_.clear();
}

void IdentifierCounter::finish() {
  for (const auto &[key, identifier] : identifiers_.entries)
    if (identifier.repeats != 0) {
      builder_.add(identifier.first);
      words_.countNameAgain(builder_.take().tokens(), identifier.repeats);
    }
}

} // namespace spelld::spell
