// A word's neighbours in the corpus tell its parts of speech: nouns follow `the`, verbs follow
// `will`, and adjectives follow `is`. All the bounds here are shares of the word's own uses.
#include "tools/tables/tagger.h"

#include "tools/tables/confusable_words.h"
#include "tools/tables/data_file.h"

#include <map>

namespace spelld::tables {
namespace {

using namespace spell;
using namespace spell::tag;

using Ids = std::vector<WordId>;

Ids idsOf(const std::string &words) {
  Ids ids;
  for (const std::string &word : splitAt(words, ' '))
    ids.push_back(findWord(word));
  return ids;
}

/// How much of a word's use is in each kind of place.
struct Habits {
  float afterDeterminer;
  float afterModal;
  float afterTo;
  float afterSubject;
  float afterBe;
  float beforeObject;
  /// Where only the last word of a noun phrase stands.
  float endsNounPhrase;
};

class Tagger {
public:
  Tagger(const PairTable &pairs, const std::string &dataFolder) : pairs_(pairs) {
    readFunctionWords(dataFolder + "/function_words.tsv");
    std::unordered_set<std::string> english;
    for (WordId id = 0; id < count(); ++id)
      if (entryOf(id).english && entryOf(id).projects > 1)
        english.emplace(textOf(id));
    for (const Inflections &forms : findInflections(english, dataFolder))
      tagInflections(forms);
    for (const WordId id : conjugated_)
      if (has(id, kParticiple))
        words_[id].tags |= kVerb;
    for (WordId id = 0; id < count(); ++id)
      if (!has(id, kFunctionWord)) {
        tagModifier(id);
        tagPreposition(id);
        tagPhrasalNoun(id);
      }
  }

  std::vector<TaggedWord> words() const { return words_; }

private:
  static WordId count() { return std::min(kTaggedWords, tableHeader().trustedWords); }
  static WordId idOf(std::string_view word) {
    const WordId id = word.empty() ? kNoWord : findWord(word);
    return id < count() ? id : kTaggedWords;
  }
  bool has(WordId id, Tags tags) const { return id < count() && (words_[id].tags & tags) != 0; }
  bool isContentWord(WordId id) const { return id < count() && !has(id, kFunctionWord); }

  float usesOf(WordId id) const { return std::exp(pairs_.words[id].secondSteps / kFrequencySteps); }
  float usesOf(WordId first, WordId second) const {
    return std::expm1(pairs_.logUsesOf(first, second));
  }
  float shareAfter(const Ids &others, WordId id) const {
    float uses = 0;
    for (const WordId other : others)
      uses += usesOf(other, id);
    return uses / usesOf(id);
  }
  float shareBefore(WordId id, const Ids &others) const {
    float uses = 0;
    for (const WordId other : others)
      uses += usesOf(id, other);
    return uses / std::exp(pairs_.words[id].firstSteps / kFrequencySteps);
  }

  Habits habitsOf(WordId id) const {
    static const Ids kDeterminers = idsOf("the a an its their your our any each every no of some "
                                          "all these those other two multiple"),
                     kModals = idsOf("will can should must may cannot would we you they don't "
                                     "doesn't can't won't"),
                     kTo = idsOf("to"), kSubjects = idsOf("it which also"),
                     kFormsOfBe = idsOf("be is are was"), kObjects = idsOf("the a an it them"),
                     kAfterNouns = idsOf("is are of has was");
    return {shareAfter(kDeterminers, id), shareAfter(kModals, id),    shareAfter(kTo, id),
            shareAfter(kSubjects, id),    shareAfter(kFormsOfBe, id), shareBefore(id, kObjects),
            shareBefore(id, kAfterNouns)};
  }

  void readFunctionWords(const std::string &path) {
    Tags tag = 1;
    std::map<Tags, Ids> idsByTag;
    for (const Row &row : readRows(path)) {
      idsByTag[tag] = idsOf(row.at(1));
      for (const WordId id : idsByTag[tag])
        if (id < count())
          words_[id].tags |= tag;
      tag <<= 1;
    }
    if (tag != kTakesInfinitive << 1)
      throw std::runtime_error(path + " needs one row for each tag of word_tags.h");
    // These two rows list the same verbs in the same order.
    for (size_t i = 0; i < idsByTag[kSingularVerb].size(); ++i) {
      const WordId singular = idsByTag[kSingularVerb][i], plural = idsByTag[kPluralVerb].at(i);
      words_.at(singular).base = plural;
      words_.at(plural).inS = singular;
    }
  }

  static Tags tagsAsBareVerb(const Habits &habits) {
    if (habits.afterModal < 0.015F && habits.afterTo < 0.1F)
      return 0;
    const bool isUsual = habits.afterModal + habits.afterTo >= 1.2F * habits.afterDeterminer;
    const bool isOnly = habits.afterDeterminer < 0.03F && habits.endsNounPhrase < 0.015F;
    return kVerb | (isUsual ? kUsuallyVerb : 0) | (isUsual && isOnly ? kOnlyVerb : 0);
  }

  static Tags tagsInS(const Habits &habits, Tags ofBase) {
    const float asVerb = habits.afterSubject + habits.beforeObject;
    const float asNoun = habits.afterDeterminer + habits.endsNounPhrase;
    const bool isPlural = asNoun >= 0.04F || (ofBase & (kVerb | kNoun)) == kNoun;
    Tags tags = isPlural ? kPlural : 0;
    if (ofBase & kVerb)
      tags |= kVerbInS;
    if ((ofBase & kUsuallyVerb) && asVerb >= asNoun)
      tags |= kUsuallyVerbInS;
    // For a rare word, the counts are silent about both uses.
    if ((tags & kUsuallyVerbInS) && asNoun < 0.025F && (asVerb > 0 || (ofBase & kOnlyVerb)))
      tags |= kOnlyVerbInS;
    return tags;
  }

  /// `passes` could be a form of `passe` too, so the commoner base keeps it.
  void setBase(WordId form, WordId base) {
    words_[form].base = std::min<WordId>(words_[form].base, base);
  }

  void tagInflections(const Inflections &forms) {
    const WordId base = idOf(forms.base), inS = idOf(forms.inS), inIng = idOf(forms.inIng),
                 participle = idOf(forms.participle);
    if (!isContentWord(base))
      return;
    const Habits habits = habitsOf(base);
    const bool conjugates = participle < count() && (inIng < count() || inS < count());
    Tags tags = conjugates ? tagsAsBareVerb(habits) : 0;
    if (habits.afterDeterminer >= 0.05F && inS < count())
      tags |= kNoun;
    if (isContentWord(inS)) {
      words_[inS].tags |= tagsInS(habitsOf(inS), tags);
      setBase(inS, base);
      words_[base].inS = inS;
      if ((tags & kNoun) && has(inS, kPlural) && usesOf(inS) >= 0.12F * usesOf(base))
        tags |= kCountNoun;
    }
    words_[base].tags |= tags;
    if (!conjugates)
      return;
    words_[base].participle = participle;
    // `bound` and `seed` look like participles, but are common enough as verbs to have their own.
    if (usesOf(participle) >= 0.03F * usesOf(base))
      conjugated_.push_back(base);
    for (const auto &[form, tag] : {std::pair(participle, kParticiple), {inIng, kVerbInIng}})
      if (isContentWord(form)) {
        words_[form].tags |= tag;
        setBase(form, base);
      }
  }

  void tagModifier(WordId id) {
    if (!entryOf(id).english || has(id, kParticiple | kVerbInIng | kPlural | kVerbInS))
      return;
    const Habits habits = habitsOf(id);
    Tags &tags = words_[id].tags;
    if (textOf(id).ends_with("ly") && !has(id, kVerb | kCountNoun))
      tags |= kAdverb;
    else if (habits.afterBe >= 0.025F ||
             (habits.afterDeterminer >= 0.15F && habits.endsNounPhrase < 0.005F &&
              !has(id, kCountNoun | kUsuallyVerb)))
      tags = (tags | kAdjective) & ~(kCountNoun | kOnlyVerb);
    else if (habits.afterDeterminer >= 0.05F && !has(id, kOnlyVerb))
      tags |= kNoun;
  }

  void tagPreposition(WordId id) {
    constexpr float kFewestUses = 120, kLeastShare = 0.75F, kMostObjects = 0.012F;
    static const Ids kPrepositions = idsOf("to of on with for from in");
    if (usesOf(id) < kFewestUses || has(id, kTakesInfinitive) ||
        habitsOf(id).beforeObject > kMostObjects)
      return;
    for (const WordId preposition : kPrepositions)
      if (shareBefore(id, {preposition}) >= kLeastShare) {
        words_[id].tags |= kTakesPreposition;
        words_[id].preposition = preposition;
      }
  }

  void tagPhrasalNoun(WordId id) {
    constexpr float kFewestUsesOfPhrase = 50;
    const std::string_view word = textOf(id);
    for (size_t cut = 1; cut < word.size(); ++cut) {
      const WordId head = idOf(word.substr(0, cut)), tail = idOf(word.substr(cut));
      if (head >= count() || tail >= count() || usesOf(head, tail) < kFewestUsesOfPhrase)
        continue;
      // A compound that has a participle of its own has become a verb.
      if (has(tail, kParticle) && words_[head].participle < count() &&
          words_[id].participle == kTaggedWords)
        words_[id].tags |= kPhrasalNoun;
    }
  }

  const PairTable &pairs_;
  Ids conjugated_;
  std::vector<TaggedWord> words_ = std::vector<TaggedWord>(kTaggedWords);
};

} // namespace

std::vector<TaggedWord> tagWords(const PairTable &pairs, const std::string &dataFolder) {
  return Tagger(pairs, dataFolder).words();
}

} // namespace spelld::tables
