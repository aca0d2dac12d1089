#include "spell/judge/report.h"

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

/// Any few capitals are some field's acronym, unless they are a word's letters mixed up: `TOOD`.
bool isAcronym(const Place &place, const Correction &best) {
  constexpr size_t kLongestAcronym = 4;
  return place.casing == Casing::Upper && place.length <= kLongestAcronym &&
         best.features.sameLetters == 0;
}

std::string spelledFor(const Place &place, std::string word, const Options &options) {
  WordId id = findWord(word);
  if ((options.english == English::American && entryOf(id).british) ||
      (options.english == English::British && entryOf(id).american))
    word = otherEnglishSpelling(id);
  if (size_t at = word.find('\''); place.curlyApostrophe && at != std::string::npos)
    word.replace(at, 1, "’");
  return withCasing(word, place.casing);
}

} // namespace

bool reportsUnknownWords(const Options &options) {
  return options.strict || !options.textDictionaries.empty();
}

float rankAt(const Place &place, std::vector<Correction> &corrections, const Weights &weights) {
  for (Correction &correction : corrections)
    addNeighbourEvidence(place.before, place.after, correction);
  return rank(corrections, weights);
}

bool isSomeoneElsesName(const Place &place, const ProjectView &project) {
  NameUsage name = project.usageOfName(place.nameKey);
  bool isWordOfSentence = place.plain && place.besideEnglish;
  return name.inCode > 0 && name.declared <= 0 && !isWordOfSentence;
}

std::optional<Finding> reportPlace(const Place &place, std::string_view word,
                                   const Verdict &verdict, const ProjectView &project,
                                   const Options &options, const Weights &weights) {
  if (!verdict.couldBeLikelySlip() && !reportsUnknownWords(options))
    return std::nullopt;
  if (isSomeoneElsesName(place, project) || isIn(dictionariesFor(place, options), place, word))
    return std::nullopt;

  std::vector<Correction> corrections = verdict.corrections;
  float bestChance = rankAt(place, corrections, weights);
  float chanceOfSlip = verdict.chanceOfSlip;
  if (verdict.evidence) {
    WordFeatures evidence = *verdict.evidence;
    addCorrectionEvidence(word, corrections.front(), bestChance, evidence);
    // Only the sentence can show that a real word is the wrong one.
    bool isUnproven = evidence.english > 0 && evidence.fitsBetterThanRealWord <= 0;
    chanceOfSlip = isUnproven ? 0 : weights.chanceOfSlip(evidence);
  }
  // `dont_care` is as near as a name can come.
  bool takesLettersOnly = place.isInName() || (!place.plain && !place.besideEnglish);
  bool bestFits = !corrections.empty() && (!takesLettersOnly || corrections[0].isLettersOnly());

  uint32_t end = place.begin + place.length;
  Finding finding{.begin = place.begin,
                  .end = end,
                  .nameBegin = place.begin - place.nameBytesBefore,
                  .nameEnd = end + place.nameBytesAfter,
                  .context = place.context};
  // In another language, only a well-known English misspelling gets English corrections.
  bool foreign = place.inOtherLanguage ? entryOf(findWord(word)).fixes == 0 : place.foreign;
  if (chanceOfSlip >= kLikelyChance && bestFits && !foreign && !isAcronym(place, corrections[0])) {
    bool couldBeForeign =
        place.inOtherLanguage || (!dictionariesFor(place, options).empty() && !place.besideEnglish);
    // A real word may be meant, however seldom it is.
    if (chanceOfSlip * bestChance >= kCertainChance && !couldBeForeign && !isKnownEnglish(word))
      finding.confidence = Confidence::Certain;
  } else if (isMistakeInAnotherLanguage(place, word, verdict, options) ||
             isInWrongLanguage(place, word, options)) {
    return finding;
  } else if (options.strict && !isKnownEnglish(word)) {
    finding.confidence = Confidence::Possible;
  } else {
    return std::nullopt;
  }

  for (const Correction &correction : corrections) {
    std::string suggestion = spelledFor(place, correction.text, options);
    if (finding.suggestions.size() < kMostSuggestions &&
        correction.score >= corrections[0].score - kSuggestionSpread &&
        (!takesLettersOnly || correction.isLettersOnly()) &&
        std::ranges::count(finding.suggestions, suggestion) == 0)
      finding.suggestions.push_back(std::move(suggestion));
  }
  // An apostrophe could end the string that it is put in.
  finding.fixableUnseen =
      finding.confidence == Confidence::Certain && place.allowsUnseenFix && place.plain &&
      !verdict.isIdentifier &&
      (place.context != Context::String || finding.suggestions[0].find('\'') == std::string::npos);
  return finding;
}

} // namespace spelld::spell
