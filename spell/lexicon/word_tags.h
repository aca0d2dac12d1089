// The parts of speech that a word can be, and its other forms. Small words are tagged in
// data/function_words.tsv. tools/tables tags the others by the words that they stand beside in the
// corpus. A word has all the tags that it can take; nothing here looks at its sentence.
#pragma once

#include "spell/lexicon/grammar_table.h"

namespace spelld::spell {

using Tags = uint64_t;

namespace tag {

// The rows of function_words.tsv, in their order.
constexpr Tags kArticle = Tags{1} << 0;
constexpr Tags kPossessive = Tags{1} << 1;
constexpr Tags kSingularDeterminer = Tags{1} << 2;
constexpr Tags kPluralDeterminer = Tags{1} << 3;
constexpr Tags kQuantifier = Tags{1} << 4;
constexpr Tags kObject = Tags{1} << 5;
constexpr Tags kSingularSubject = Tags{1} << 6;
constexpr Tags kPluralSubject = Tags{1} << 7;
constexpr Tags kRelative = Tags{1} << 8;
constexpr Tags kQuestion = Tags{1} << 9;
constexpr Tags kModal = Tags{1} << 10;
constexpr Tags kDo = Tags{1} << 11;
constexpr Tags kBe = Tags{1} << 12;
constexpr Tags kHave = Tags{1} << 13;
constexpr Tags kSingularVerb = Tags{1} << 14;
constexpr Tags kPluralVerb = Tags{1} << 15;
constexpr Tags kAdverb = Tags{1} << 16;
constexpr Tags kSubordinator = Tags{1} << 17;
constexpr Tags kConjunction = Tags{1} << 18;
constexpr Tags kPreposition = Tags{1} << 19;
constexpr Tags kParticle = Tags{1} << 20;
constexpr Tags kOtherFunctionWord = Tags{1} << 21;
constexpr Tags kTakesInfinitive = Tags{1} << 22;

constexpr Tags kFunctionWord = kTakesInfinitive - 1;
constexpr Tags kDeterminer =
    kArticle | kPossessive | kSingularDeterminer | kPluralDeterminer | kQuantifier;
/// A verb that shows its tense, and so ends the subject before it.
constexpr Tags kFiniteAuxiliary = kModal | kSingularVerb | kPluralVerb;

// A bare verb has the first of these three, and perhaps the next ones: `test`, `use`, `allow`.
constexpr Tags kVerb = Tags{1} << 32;
constexpr Tags kUsuallyVerb = Tags{1} << 33;
constexpr Tags kOnlyVerb = Tags{1} << 34;
// The same for a verb with its `s`: `tests`, `uses`, `allows`.
constexpr Tags kVerbInS = Tags{1} << 35;
constexpr Tags kUsuallyVerbInS = Tags{1} << 36;
constexpr Tags kOnlyVerbInS = Tags{1} << 37;
constexpr Tags kParticiple = Tags{1} << 38;
constexpr Tags kVerbInIng = Tags{1} << 39;
/// In the singular.
constexpr Tags kNoun = Tags{1} << 40;
/// A singular whose plural is common: `file`, but not `data` or `memory`.
constexpr Tags kCountNoun = Tags{1} << 41;
constexpr Tags kPlural = Tags{1} << 42;
constexpr Tags kAdjective = Tags{1} << 43;
/// A verb and its particle, written as one word. That makes a noun: `setup`, `fallback`.
constexpr Tags kPhrasalNoun = Tags{1} << 44;
/// See `TaggedWord::preposition`.
constexpr Tags kTakesPreposition = Tags{1} << 45;
/// Never in the table. A sentence gives it to code, names and quoted words.
constexpr Tags kName = Tags{1} << 46;

} // namespace tag

/// Only this many of the commonest words are tagged, so that their ids fit in two bytes.
constexpr WordId kTaggedWords = UINT16_MAX;

/// Each of the ids is `kTaggedWords` if there is no such word.
struct TaggedWord {
  Tags tags = 0;
  /// The bare verb or the singular. For `is` it is `are`.
  uint16_t base = kTaggedWords;
  /// The plural, or the verb after `it`.
  uint16_t inS = kTaggedWords;
  uint16_t participle = kTaggedWords;
  /// The one that nearly always follows, as `on` does `depends`.
  uint16_t preposition = kTaggedWords;
};

inline const TaggedWord &taggedWord(WordId id) {
  static constexpr TaggedWord kUntagged{};
  return id < kTaggedWords ? grammarSection<TaggedWord>(grammarHeader().taggedWords)[id]
                           : kUntagged;
}

} // namespace spelld::spell
