#pragma once

#include "spell/scan/passage_builder.h"
#include "spell/scan/word_counter.h"

namespace spelld::spell {

/// Code repeats its identifiers, so this splits and looks up each as seldom as it can.
class IdentifierCounter {
public:
  IdentifierCounter(std::string_view text, WordCounter &words);

  void count(std::span<const Span> identifiers);
  /// Counts the words of the repeats.
  void finish();

private:
  /// One that the trusted counter did not remember.
  struct Identifier {
    Span first;
    WordCounter::Places places;
    int32_t repeats;
  };
  struct Use {
    uint32_t identifier; ///< Its index in `identifiers_`.
    uint32_t begin;
  };

  void noteUnremembered(const Span &span, uint64_t nameKey);
  void countFirstUses();
  uint64_t nameKeyOf(const Span &span) const {
    return hashExactly(textFrom(text_, span.begin), span.end - span.begin);
  }

  std::string_view text_;
  WordCounter &words_;
  PassageBuilder builder_;
  KeyedTable<Identifier> identifiers_;

  // Of the present batch.
  std::vector<uint64_t> nameKeys_;
  /// Where the words of each new identifier end in the builder.
  std::vector<uint32_t> ends_;
  std::vector<Use> laterUses_;
};

} // namespace spelld::spell
