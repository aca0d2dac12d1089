#include "spell/scan/text_language.h"

#include "spell/lexicon/word_text.h"

#include <ranges>
#include <vector>

namespace spelld::spell {
namespace {

/// Articles, pronouns and the like of the languages that use our alphabet, except those that are
/// also English words or common abbreviations.
bool isForeignSmallWord(WordId id) {
  static const std::vector<bool> kIsSmallWord = [] {
    constexpr std::string_view kWords =
        "de la le les des du une et est dans pour avec sur qui que il ne au aux ce cette vous el "
        "los las del una por para como una uma os nao che della per sono gli nel der das und ist "
        "nicht ein eine den dem mit von zu auf wird oder het een van niet voor zijn wordt och att "
        "som og ikke til af av nie jest sie na je ja ei ve bir yang dan untuk";
    std::vector<bool> isSmallWord(kWordSlots);
    for (const auto word : std::views::split(kWords, ' '))
      if (const WordId found = findWord({word.begin(), word.end()});
          found != kNoWord && !isCommonEnglish(found))
        isSmallWord[found] = true;
    return isSmallWord;
  }();
  return id != kNoWord && kIsSmallWord[id];
}

/// Acronyms, single letters and pieces of code belong to no language.
bool showsLanguage(std::string_view word, const Token &token) {
  return token.isPlain() && word.size() >= (token.word.unusualBytes ? 3 : 2) && !isUpper(word[1]);
}

/// A capitalized word with an accent is as often a person's name.
bool isForeignWord(std::string_view word, const Token &token) {
  return isForeignSmallWord(token.id) ||
         (token.id == kNoWord && token.word.unusualBytes && !isUpper(word[0]) && !isAscii(word));
}

} // namespace

bool isCommonEnglish(WordId id) {
  constexpr int kCommonInProjects = 10;
  // The code dictionary counts no one-letter words.
  const WordEntry &entry = entryOf(id);
  return entry.english && (entry.projects >= kCommonInProjects || textOf(id) == "a");
}

void LanguageTally::add(const LanguageTally &other) {
  known += other.known;
  unknown += other.unknown;
  foreign += other.foreign;
}

bool LanguageTally::isAnotherLanguage() const {
  constexpr uint32_t kFewestForeignWords = 2, kWordsForEachForeignOne = 20;
  return foreign >= kFewestForeignWords && foreign + unknown > known &&
         foreign * kWordsForEachForeignOne >= known + unknown;
}

LanguageTally tallyLanguage(std::string_view text, Passage passage) {
  LanguageTally tally;
  for (const Token &token : passage) {
    const std::string_view word = token.textIn(text);
    if (!showsLanguage(word, token))
      continue;
    if (isForeignWord(word, token))
      ++tally.foreign;
    else if (word.size() > 2)
      ++(isTrusted(token.id) ? tally.known : tally.unknown);
  }
  return tally;
}

NearbyWords judgeNearbyWords(std::string_view text, Passage window, const Token &self) {
  int english = 0, unknown = 0, foreign = 0, names = 0;
  for (const Token &token : window) {
    const std::string_view word = token.textIn(text);
    if (&token == &self || !showsLanguage(word, token))
      continue;
    const WordEntry &entry = entryOf(token.id);
    // Known misspellings count as English, so that a careless writer is not taken for a foreign
    // one.
    if (isForeignWord(word, token))
      foreign += word.size() > 2 ? 3 : 2;
    else if (isCommonEnglish(token.id) || entry.fixes > 0)
      english += word.size() > 2 ? 2 : 1;
    else if (!isTrusted(token.id))
      (isUpper(word[0]) ? names : unknown) += 2;
    else if (!entry.english && entry.textFrequency() > entry.codeFrequency())
      ++unknown;
  }
  // Names say nothing of the language around them, but one name makes another likelier.
  const bool mayBeName = isUpper(text[self.word.begin]) && entryOf(self.id).fixes == 0;
  const int other = foreign + unknown + (foreign > 0 || mayBeName ? names : 0);
  // Unknown words alone may be jargon, so they must outweigh the English ones clearly, and they
  // never excuse a misspelling that many projects have corrected.
  constexpr int kEnough = 4, kClearLead = 2, kFixesOfCommonSlip = 8;
  constexpr size_t kShortestTellingWord = 7;
  const bool isCommonSlip = foreign == 0 && entryOf(self.id).fixes >= kFixesOfCommonSlip &&
                            self.textIn(text).size() >= kShortestTellingWord;
  if (other >= kEnough && !isCommonSlip && other >= english + (foreign > 0 ? 0 : kClearLead))
    return NearbyWords::Foreign;
  return foreign == 0 && english >= unknown + kEnough ? NearbyWords::English : NearbyWords::Unclear;
}

} // namespace spelld::spell
