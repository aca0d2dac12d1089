#include "spell/scan/spelling_collector.h"

#include "spell/scan/forbidden_phrases.h"
#include "spell/scan/joined_entries.h"
#include "spell/scan/possible_keywords.h"
#include "spell/scan/rejected_words.h"

namespace spelld::spell {

SpellingCollector::SpellingCollector(std::string_view text, const Options &options,
                                     bool allowsUnseenFixes)
    : text_(text), options_(options), allowsUnseenFixes_(allowsUnseenFixes),
      rejectsWords_(options.words.forbidsAny() || options.english != English::Either),
      keepsAllSuspects_(options.strict || !options.textDictionaries.empty() ||
                        !options.identifierDictionaries.empty()) {}

void SpellingCollector::rejectPhrases(std::span<const Span> spans, Scan &scan) {
  phrases_ = findForbiddenPhrases(text_, spans, options_.words);
  for (const Finding &phrase : phrases_)
    scan.findings.emplace_back(phrase).fixableUnseen &= allowsUnseenFixes_;
}

bool SpellingCollector::isInPhrase(const Token &token) const {
  const auto next = std::ranges::upper_bound(phrases_, token.word.begin, {}, &Finding::end);
  return next != phrases_.end() && next->begin < token.word.end;
}

void SpellingCollector::collect(Passage passage, std::span<const Suspect> suspects, Scan &scan) {
  if (rejectsWords_)
    for (const Token &token : passage) {
      std::optional<Finding> finding = findRejectedWord(text_, token, options_);
      if (!finding || isInPhrase(token))
        continue;
      finding->fixableUnseen &= allowsUnseenFixes_ && !mayBeKeyword(text_, token);
      // Each word of a forbidden name gives the same finding, which covers the whole name.
      if (scan.findings.empty() || scan.findings.back() != *finding)
        scan.findings.push_back(std::move(*finding));
    }
  for (const Suspect &suspect : suspects)
    if (shouldKeep(suspect))
      scan.occurrences.push_back(occurrenceOf(suspect, passage, scan));
}

bool SpellingCollector::shouldKeep(const Suspect &suspect) const {
  if (!suspect.isWorthJudging && !keepsAllSuspects_)
    return false;
  const Token &token = *suspect.token;
  if (options_.sentencesOnly &&
      !(token.isPlain() && suspect.surroundings.usage[Use::BesideEnglish]))
    return false;
  const WordEntry &entry = entryOf(token.id);
  const bool isProperNoun =
      entry.properNoun && entry.fixes == 0 && casingOf(suspect.word) != Casing::Lower;
  const bool isNameTooLong = token.word.nameEnd - token.word.nameBegin > UINT16_MAX;
  const bool isReportedAlready =
      isInPhrase(token) || (rejectsWords_ && findRejectedWord(text_, token, options_));
  return !isProperNoun && !isNameTooLong && !isReportedAlready && !isContractionInKeyword(token) &&
         !options_.words.accepts(suspect.word, token.nameIn(text_)) &&
         !isPartOfJoinedEntry(text_, token, options_);
}

Occurrence SpellingCollector::occurrenceOf(const Suspect &suspect, Passage passage, Scan &scan) {
  std::optional<uint32_t> &wordIndex = wordIndexes_[suspect.wordHash];
  if (!wordIndex) {
    wordIndex = scan.words.size();
    scan.words.push_back(suspect.isAscii ? asciiLowered(suspect.word) : suspect.word);
  }
  const Token &token = *suspect.token;
  const Word &at = token.word;
  const auto &[usage, before, after, amongEnglish] = suspect.surroundings;
  return {.nameHash = suspect.nameHash,
          .begin = at.begin,
          .word = *wordIndex,
          .before = before,
          .after = after,
          .nameBytesBefore = static_cast<uint16_t>(at.begin - at.nameBegin),
          .nameBytesAfter = static_cast<uint16_t>(at.nameEnd - at.end),
          .length = static_cast<uint8_t>(at.end - at.begin),
          .context = token.context,
          .casing = casingOf(suspect.word),
          .plain = token.isPlain(),
          .besideEnglish = usage[Use::BesideEnglish] > 0,
          .amongEnglish = amongEnglish,
          .foreign = usage[Use::Foreign] > 0,
          .inOtherLanguage = isInOtherLanguage(text_, passage, &token - passage.data(), options_),
          .curlyApostrophe = at.unusualBytes && suspect.isAscii && !isAscii(token.textIn(text_)),
          .allowsUnseenFix = allowsUnseenFixes_ && token.isPlain() && !mayBeKeyword(text_, token)};
}

} // namespace spelld::spell
