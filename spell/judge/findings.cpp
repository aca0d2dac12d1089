#include "spell/judge/findings.h"

#include "spell/judge/sole_correction.h"
#include "spell/lexicon/word_pairs.h"

namespace spelld::spell {
namespace {

/// A finding is certain from this chance that it is a slip and that its first suggestion is right.
constexpr float kCertainChance = 0.975F;
/// Less is asked of a lower-case word in a sentence that has no second reading. The false alarms
/// that the weights are surest of are names and foreign words.
constexpr float kCertainChanceInSentence = 0.9F;
constexpr size_t kMostSuggestions = 5;
/// Suggestions that score this much less than the best are noise.
constexpr float kSuggestionSpread = 7;

using Dictionaries = std::vector<std::shared_ptr<const HunspellDictionary>>;

const Dictionaries &dictionariesFor(const Occurrence &occurrence, const Options &options) {
  return occurrence.context == Context::Identifier ? options.identifierDictionaries
                                                   : options.textDictionaries;
}

bool isKnownEnglish(std::string_view word) {
  if (isAscii(word))
    return entryOf(findWord(word)).english;
  std::string plain = withoutAccents(word);
  return isAscii(plain) && (isTrusted(findWord(plain)) || entryOf(findWord(plain)).properNoun);
}

bool isIn(const Dictionaries &dictionaries, const Occurrence &occurrence, std::string_view word) {
  if (dictionaries.empty())
    return false;
  // Names ignore a language's rules for capitals: `zeile` may be the German noun `Zeile`. Hunspell
  // accepts any word in capitals, so a name's word is looked up that way.
  std::string written = withCasing(word, occurrence.plain ? occurrence.casing : Casing::Upper);
  return std::ranges::any_of(dictionaries,
                             [&](const auto &dictionary) { return dictionary->accepts(written); });
}

/// There are no word counts for other languages, so their jargon cannot be told from a slip. An
/// unknown word is therefore reported only in running text, where jargon is rarest.
bool isMistakeInAnotherLanguage(const Occurrence &occurrence, std::string_view word,
                                const Verdict &verdict, const Options &options) {
  constexpr size_t kShortestWord = 4;
  bool accented = !isAscii(word) && !occurrence.besideEnglish && !occurrence.foreign;
  return !options.textDictionaries.empty() && (occurrence.inOtherLanguage || accented) &&
         occurrence.plain && occurrence.casing != Casing::Upper && word.size() >= kShortestWord &&
         !verdict.isIdentifier && !isKnownEnglish(word) &&
         (!isAscii(word) || entryOf(findWord(word)).established == 0);
}

/// Whether a name holds a word of a language that the options allow in text, but not in names.
bool isInWrongLanguage(const Occurrence &occurrence, std::string_view word,
                       const Options &options) {
  // Shorter ones are as often English abbreviations.
  constexpr size_t kShortestWord = 5;
  return occurrence.context == Context::Identifier && word.size() >= kShortestWord &&
         !isKnownEnglish(word) && isIn(options.textDictionaries, occurrence, word);
}

std::string spelledFor(const Occurrence &occurrence, std::string word, const Options &options) {
  WordId id = findWord(word);
  if (options.rejectsSpellingOf(entryOf(id)))
    word = otherEnglishSpelling(id);
  if (size_t at = word.find('\''); occurrence.curlyApostrophe && at != std::string::npos)
    word.replace(at, 1, "’");
  return withCasing(word, occurrence.casing);
}

/// A name cannot hold an apostrophe or a space, so `dont_care` is no mistake.
bool takesLettersOnly(const Occurrence &occurrence) {
  return occurrence.isInName() || (!occurrence.plain && !occurrence.besideEnglish);
}

/// A contraction belongs in a sentence. With no English word beside it, `dont` is a name.
bool fitsPlace(const Correction &correction, const Occurrence &occurrence) {
  if (correction.isLettersOnly())
    return true;
  return !takesLettersOnly(occurrence) &&
         (correction.features.split > 0 || occurrence.besideEnglish);
}

/// A verdict, with the words beside one occurrence taken into account.
struct LocalVerdict {
  std::vector<Correction> corrections;
  float chanceOfSlip;
  /// That the first correction is right.
  float bestChance;
};

LocalVerdict judgeAt(const Occurrence &occurrence, std::string_view word, const Verdict &verdict) {
  LocalVerdict local{verdict.corrections, verdict.chanceOfSlip};
  local.bestChance = rankAt(occurrence, local.corrections, fittedWeights());
  if (verdict.evidence) {
    WordFeatures evidence = *verdict.evidence;
    addCorrectionEvidence(word, local.corrections.front(), local.bestChance, evidence);
    // Only the sentence can show that a real word is the wrong one.
    bool isUnproven = evidence.english > 0 && evidence.fitsBetterThanRealWord <= 0;
    local.chanceOfSlip = isUnproven ? 0 : fittedWeights().chanceOfSlip(evidence);
  }
  return local;
}

bool isLikelySlip(const Occurrence &occurrence, std::string_view word,
                  const LocalVerdict &verdict) {
  if (verdict.chanceOfSlip < kLikelyChance || verdict.corrections.empty())
    return false;
  const Correction &best = verdict.corrections.front();
  // In another language, only a well-known English misspelling gets English corrections.
  bool foreign =
      occurrence.inOtherLanguage ? entryOf(findWord(word)).fixes == 0 : occurrence.foreign;
  return !foreign && !isAcronym(occurrence.casing, occurrence.length, best) &&
         fitsPlace(best, occurrence);
}

bool isCertainSlip(const Occurrence &occurrence, std::string_view word, const LocalVerdict &verdict,
                   const Options &options) {
  bool couldBeForeign =
      occurrence.inOtherLanguage ||
      (!dictionariesFor(occurrence, options).empty() && !occurrence.besideEnglish);
  // A real English word is never certain to be a slip, however rare it is.
  if (couldBeForeign || isKnownEnglish(word))
    return false;
  const float chance = verdict.chanceOfSlip * verdict.bestChance;
  return chance >= kCertainChance ||
         (chance >= kCertainChanceInSentence && occurrence.plain && occurrence.besideEnglish &&
          occurrence.casing == Casing::Lower &&
          isSoleCorrection(word, verdict.corrections.front(), verdict.bestChance));
}

std::vector<std::string> suggestionsAt(const Occurrence &occurrence,
                                       const std::vector<Correction> &ranked,
                                       const Options &options) {
  std::vector<std::string> suggestions;
  for (const Correction &correction : ranked) {
    if (suggestions.size() == kMostSuggestions ||
        correction.score < ranked.front().score - kSuggestionSpread)
      break;
    std::string suggestion = spelledFor(occurrence, correction.text, options);
    if ((correction.isLettersOnly() || !takesLettersOnly(occurrence)) &&
        std::ranges::count(suggestions, suggestion) == 0)
      suggestions.push_back(std::move(suggestion));
  }
  return suggestions;
}

} // namespace

float rankAt(const Occurrence &occurrence, std::vector<Correction> &corrections,
             const Weights &weights) {
  for (const Correction &correction : corrections) {
    prefetchPair(occurrence.before, correction.first);
    prefetchPair(correction.last, occurrence.after);
  }
  for (Correction &correction : corrections)
    addNeighbourEvidence(occurrence.before, occurrence.after, correction);
  return rank(corrections, weights);
}

bool isAcronym(Casing casing, size_t length, const Correction &best) {
  constexpr size_t kLongestAcronym = 4;
  return casing == Casing::Upper && length <= kLongestAcronym && best.features.sameLetters == 0;
}

bool isExternalName(const Occurrence &occurrence, const ProjectView &project) {
  NameUsage name = project.usageOfName(occurrence.nameHash);
  bool isWordOfSentence = occurrence.plain && occurrence.besideEnglish;
  return name.inCode > 0 && name.declared <= 0 && !isWordOfSentence;
}

std::optional<Finding> findingAt(const Occurrence &occurrence, std::string_view word,
                                 const Verdict &verdict, const Options &options) {
  if (isIn(dictionariesFor(occurrence, options), occurrence, word))
    return std::nullopt;

  uint32_t end = occurrence.begin + occurrence.length;
  Finding finding{.begin = occurrence.begin,
                  .end = end,
                  .nameBegin = occurrence.begin - occurrence.nameBytesBefore,
                  .nameEnd = end + occurrence.nameBytesAfter,
                  .context = occurrence.context};
  const LocalVerdict local = judgeAt(occurrence, word, verdict);
  if (isLikelySlip(occurrence, word, local)) {
    if (isCertainSlip(occurrence, word, local, options))
      finding.confidence = Confidence::Certain;
  } else if (isMistakeInAnotherLanguage(occurrence, word, verdict, options) ||
             isInWrongLanguage(occurrence, word, options)) {
    return finding;
  } else if (options.strict && !isKnownEnglish(word)) {
    finding.confidence = Confidence::Possible;
  } else {
    return std::nullopt;
  }

  finding.suggestions = suggestionsAt(occurrence, local.corrections, options);
  // The text of a string is changed unseen only by letters, which need no escape.
  finding.fixableUnseen = finding.confidence == Confidence::Certain && occurrence.allowsUnseenFix &&
                          !verdict.isIdentifier &&
                          isSoleCorrection(word, local.corrections.front(), local.bestChance) &&
                          (occurrence.context != Context::String ||
                           finding.suggestions[0].find('\'') == std::string::npos);
  return finding;
}

} // namespace spelld::spell
