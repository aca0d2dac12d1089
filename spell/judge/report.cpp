#include "spell/judge/report.h"

#include "spell/grammar/word_pairs.h"

namespace spelld::spell {
namespace {

/// A finding is certain from this chance that it is a slip and that its first suggestion is right.
constexpr float kCertainChance = 0.975F;
constexpr size_t kMostSuggestions = 5;
/// Suggestions that score this much less than the best are noise.
constexpr float kSuggestionSpread = 7;

using Dictionaries = std::vector<std::shared_ptr<const HunspellDictionary>>;

const Dictionaries &dictionariesFor(const Place &place, const Options &options) {
  return place.context == Context::Identifier ? options.identifierDictionaries
                                              : options.textDictionaries;
}

bool isKnownEnglish(std::string_view word) {
  if (isAscii(word))
    return entryOf(findWord(word)).english;
  std::string plain = withoutAccents(word);
  return isAscii(plain) && (isTrusted(findWord(plain)) || entryOf(findWord(plain)).properNoun);
}

bool isIn(const Dictionaries &dictionaries, const Place &place, std::string_view word) {
  if (dictionaries.empty())
    return false;
  // Names keep no language's rules for capitals, so `zeile` may be the noun `Zeile`.
  std::string written = withCasing(word, place.plain ? place.casing : Casing::Upper);
  return std::ranges::any_of(dictionaries,
                             [&](const auto &dictionary) { return dictionary->accepts(written); });
}

/// With no counts for other languages, only a word of running text is called a mistake in one.
bool isMistakeInAnotherLanguage(const Place &place, std::string_view word, const Verdict &verdict,
                                const Options &options) {
  constexpr size_t kShortestWord = 4;
  bool accented = !isAscii(word) && !place.besideEnglish && !place.foreign;
  return !options.textDictionaries.empty() && (place.inOtherLanguage || accented) && place.plain &&
         place.casing != Casing::Upper && word.size() >= kShortestWord && !verdict.isIdentifier &&
         !isKnownEnglish(word) && (!isAscii(word) || entryOf(findWord(word)).established == 0);
}

/// A word that only the languages for text have, in a name that should keep to the others.
bool isInWrongLanguage(const Place &place, std::string_view word, const Options &options) {
  // Shorter ones are as often English abbreviations.
  constexpr size_t kShortestWord = 5;
  return place.context == Context::Identifier && word.size() >= kShortestWord &&
         !isKnownEnglish(word) && isIn(options.textDictionaries, place, word);
}

std::string spelledFor(const Place &place, std::string word, const Options &options) {
  WordId id = findWord(word);
  if (options.rejectsSpellingOf(entryOf(id)))
    word = otherEnglishSpelling(id);
  if (size_t at = word.find('\''); place.curlyApostrophe && at != std::string::npos)
    word.replace(at, 1, "’");
  return withCasing(word, place.casing);
}

/// `dont_care` is as near as a name can come.
bool takesLettersOnly(const Place &place) {
  return place.isInName() || (!place.plain && !place.besideEnglish);
}

/// A verdict, with the words beside one place taken into account.
struct LocalVerdict {
  std::vector<Correction> corrections;
  float chanceOfSlip;
  /// That the first correction is right.
  float bestChance;
};

LocalVerdict judgeAt(const Place &place, std::string_view word, const Verdict &verdict) {
  LocalVerdict local{verdict.corrections, verdict.chanceOfSlip};
  local.bestChance = rankAt(place, local.corrections, fittedWeights());
  if (verdict.evidence) {
    WordFeatures evidence = *verdict.evidence;
    addCorrectionEvidence(word, local.corrections.front(), local.bestChance, evidence);
    // Only the sentence can show that a real word is the wrong one.
    bool isUnproven = evidence.english > 0 && evidence.fitsBetterThanRealWord <= 0;
    local.chanceOfSlip = isUnproven ? 0 : fittedWeights().chanceOfSlip(evidence);
  }
  return local;
}

bool isLikelySlip(const Place &place, std::string_view word, const LocalVerdict &verdict) {
  if (verdict.chanceOfSlip < kLikelyChance || verdict.corrections.empty())
    return false;
  const Correction &best = verdict.corrections.front();
  // In another language, only a well-known English misspelling gets English corrections.
  bool foreign = place.inOtherLanguage ? entryOf(findWord(word)).fixes == 0 : place.foreign;
  return !foreign && !isAcronym(place.casing, place.length, best) &&
         (best.isLettersOnly() || !takesLettersOnly(place));
}

bool isCertainSlip(const Place &place, std::string_view word, const LocalVerdict &verdict,
                   const Options &options) {
  bool couldBeForeign =
      place.inOtherLanguage || (!dictionariesFor(place, options).empty() && !place.besideEnglish);
  // A real word may be meant, however seldom it is.
  return verdict.chanceOfSlip * verdict.bestChance >= kCertainChance && !couldBeForeign &&
         !isKnownEnglish(word);
}

std::vector<std::string> suggestionsAt(const Place &place, const std::vector<Correction> &ranked,
                                       const Options &options) {
  std::vector<std::string> suggestions;
  for (const Correction &correction : ranked) {
    if (suggestions.size() == kMostSuggestions ||
        correction.score < ranked.front().score - kSuggestionSpread)
      break;
    std::string suggestion = spelledFor(place, correction.text, options);
    if ((correction.isLettersOnly() || !takesLettersOnly(place)) &&
        std::ranges::count(suggestions, suggestion) == 0)
      suggestions.push_back(std::move(suggestion));
  }
  return suggestions;
}

} // namespace

bool reportsUnknownWords(const Options &options) {
  return options.strict || !options.textDictionaries.empty();
}

float rankAt(const Place &place, std::vector<Correction> &corrections, const Weights &weights) {
  for (const Correction &correction : corrections) {
    prefetchPair(place.before, correction.first);
    prefetchPair(correction.last, place.after);
  }
  for (Correction &correction : corrections)
    addNeighbourEvidence(place.before, place.after, correction);
  return rank(corrections, weights);
}

bool isAcronym(Casing casing, size_t length, const Correction &best) {
  constexpr size_t kLongestAcronym = 4;
  return casing == Casing::Upper && length <= kLongestAcronym && best.features.sameLetters == 0;
}

bool isSomeoneElsesName(const Place &place, const ProjectView &project) {
  NameUsage name = project.usageOfName(place.nameKey);
  bool isWordOfSentence = place.plain && place.besideEnglish;
  return name.inCode > 0 && name.declared <= 0 && !isWordOfSentence;
}

std::optional<Finding> reportPlace(const Place &place, std::string_view word,
                                   const Verdict &verdict, const ProjectView &project,
                                   const Options &options) {
  if (!verdict.couldBeLikelySlip() && !reportsUnknownWords(options))
    return std::nullopt;
  if (isSomeoneElsesName(place, project) || isIn(dictionariesFor(place, options), place, word))
    return std::nullopt;

  uint32_t end = place.begin + place.length;
  Finding finding{.begin = place.begin,
                  .end = end,
                  .nameBegin = place.begin - place.nameBytesBefore,
                  .nameEnd = end + place.nameBytesAfter,
                  .context = place.context};
  const LocalVerdict local = judgeAt(place, word, verdict);
  if (isLikelySlip(place, word, local)) {
    if (isCertainSlip(place, word, local, options))
      finding.confidence = Confidence::Certain;
  } else if (isMistakeInAnotherLanguage(place, word, verdict, options) ||
             isInWrongLanguage(place, word, options)) {
    return finding;
  } else if (options.strict && !isKnownEnglish(word)) {
    finding.confidence = Confidence::Possible;
  } else {
    return std::nullopt;
  }

  finding.suggestions = suggestionsAt(place, local.corrections, options);
  // An apostrophe could end the string that it is put in.
  finding.fixableUnseen =
      finding.confidence == Confidence::Certain && place.allowsUnseenFix && !verdict.isIdentifier &&
      (place.context != Context::String || finding.suggestions[0].find('\'') == std::string::npos);
  return finding;
}

} // namespace spelld::spell
