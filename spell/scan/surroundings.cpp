#include "spell/scan/surroundings.h"

#include "spell/lexicon/word_text.h"
#include "spell/scan/text_language.h"

namespace spelld::spell {
namespace {

/// How many words on each side tell what kind of text this is.
constexpr size_t kWindow = 5;

Passage windowAround(Passage passage, size_t index) {
  size_t first = index - std::min(index, kWindow);
  return passage.subspan(first, std::min(passage.size(), index + kWindow + 1) - first);
}

bool followsAfterBlank(const Token &first, const Token &second) {
  return second.word.afterBlank && (!second.startsSpan || first.word.endsSpan);
}

bool sharesName(const Token &first, const Token &second) {
  return first.word.nameBegin == second.word.nameBegin;
}

Use kindOfUse(const Token &token) {
  if (token.context == Context::Identifier)
    return token.word.isPartOfName() ? Use::InIdentifier : Use::AsIdentifier;
  if (token.word.isPartOfName())
    return Use::InMentionedName;
  if (!token.isPlain())
    return Use::AsSymbol;
  return token.context == Context::String ? Use::InString : Use::InText;
}

bool isInCredits(Passage window) {
  static const std::array kMarkers = {findWord("copyright"),   findWord("author"),
                                      findWord("authors"),     findWord("contributed"),
                                      findWord("contributor"), findWord("contributors"),
                                      findWord("thanks"),      findWord("maintainer")};
  return std::ranges::any_of(window, [](const Token &token) {
    return token.id != kNoWord && std::ranges::count(kMarkers, token.id) > 0;
  });
}

/// A capitalized word that is no common one, as either part of `Ada Lovelace` is.
bool looksLikeName(std::string_view text, const Token &token) {
  const std::string_view word = token.textIn(text);
  return token.isPlain() && isUpper(word[0]) && (word.size() == 1 || !isUpper(word[1])) &&
         (!isCommonEnglish(token.id) || entryOf(token.id).capitalizedPercent > 80);
}

bool isInWordyName(Passage window, const Token &self) {
  int whole = 0;
  int other = 0;
  for (const Token &token : window)
    if (&token != &self && sharesName(token, self))
      ++(isCommonEnglish(token.id) && entryOf(token.id).length > 2 ? whole : other);
  return whole > other;
}

/// The hash of the word that two tokens would make if they were joined, or 0 if they are too far
/// apart. It also starts to fetch the word's entry.
uint64_t hashAsOneWord(std::string_view text, const Token *first, const Token *second) {
  if (!first || !second || second->word.begin - first->word.end > 1)
    return 0;
  std::string_view left = first->textIn(text), right = second->textIn(text);
  size_t length = left.size() + right.size();
  if (length > kLongestTableWord)
    return 0;
  uint64_t hash = second->word.begin == first->word.end
                      ? hashWord(text.substr(first->word.begin), length)
                      : PaddedWord(left, right).hash(0, length);
  prefetchRare(hash);
  return hash;
}

struct Neighbours {
  const Token *previous;
  const Token &token;
  const Token *next;
  Passage window;
  PassageKind kind;
};

void describeInName(const Neighbours &around, Surroundings &surroundings) {
  const auto &[previous, token, next, window, kind] = around;
  surroundings.usage[Use::InWordyName] = isInWordyName(window, token);
  if (previous && sharesName(*previous, token))
    surroundings.before = previous->id;
  if (next && sharesName(token, *next))
    surroundings.after = next->id;
}

void describeInText(std::string_view text, const Neighbours &around, Surroundings &surroundings) {
  const auto &[previous, token, next, window, kind] = around;
  Usage &usage = surroundings.usage;
  bool midSentence = previous && followsAfterBlank(*previous, token);
  if (midSentence && !previous->word.isPartOfName())
    surroundings.before = previous->id;
  bool continued = next && followsAfterBlank(token, *next);
  if (continued && !next->word.isPartOfName())
    surroundings.after = next->id;
  int englishSides = isCommonEnglish(surroundings.before) + isCommonEnglish(surroundings.after);
  usage[Use::BesideEnglish] = englishSides > 0;
  usage[Use::BetweenEnglish] = englishSides > 1;
  bool beforeProperNoun = continued && isUpper(text[next->word.begin]) &&
                          !next->word.isPartOfName() && !isCommonEnglish(next->id);
  bool capitalized = isUpper(text[token.word.begin]) && usage[Use::AllCapitals] == 0;
  usage[Use::LikeProperNoun] =
      capitalized && ((midSentence && !token.startsSpan) || beforeProperNoun);
  usage[Use::BesideName] = capitalized && ((midSentence && looksLikeName(text, *previous)) ||
                                           (continued && looksLikeName(text, *next)));

  const NearbyWords nearby = judgeNearbyWords(text, window, token);
  surroundings.amongEnglish = nearby == NearbyWords::English;
  const bool isForeign = nearby == NearbyWords::Foreign ||
                         (kind == PassageKind::AnotherLanguage && !surroundings.amongEnglish);
  const bool isListed = kind == PassageKind::List && !token.code && englishSides == 0;
  usage[Use::Foreign] = (usage[Use::LikeProperNoun] && isInCredits(window)) || isListed ||
                        (token.isPlain() && isForeign);
}

} // namespace

PassageKind kindOf(std::string_view text, Passage passage) {
  constexpr size_t kFewestLinesOfList = 12, kMostWordsInEntry = 3;
  if (passage.front().context == Context::Identifier)
    return PassageKind::Ordinary;
  if (tallyLanguage(text, passage).isAnotherLanguage())
    return PassageKind::AnotherLanguage;
  const size_t lines = std::ranges::count(passage, true, &Token::startsSpan);
  const bool isList = passage.front().context == Context::Prose && lines >= kFewestLinesOfList &&
                      passage.size() <= kMostWordsInEntry * lines;
  return isList ? PassageKind::List : PassageKind::Ordinary;
}

Surroundings surroundingsOf(std::string_view text, Passage passage, PassageKind kind,
                            size_t index) {
  const Token &token = passage[index];
  const Neighbours around{index > 0 ? &token - 1 : nullptr, token,
                          index + 1 < passage.size() ? &token + 1 : nullptr,
                          windowAround(passage, index), kind};
  const uint64_t withPrevious = hashAsOneWord(text, around.previous, &token);
  const uint64_t withNext = hashAsOneWord(text, &token, around.next);
  std::string_view word = token.textIn(text);

  Surroundings surroundings{{}, kNoWord, kNoWord};
  Usage &usage = surroundings.usage;
  usage[Use::Anywhere] = usage[kindOfUse(token)] = 1;
  usage[Use::Declared] = token.declared;
  usage[Use::AllCapitals] = isUpper(word[0]) && word.size() > 1 && isUpper(word[1]);
  usage[Use::BesideDigit] = token.word.besideDigit;
  usage[Use::Hyphenated] = token.word.hyphenated;
  if (token.word.isPartOfName())
    describeInName(around, surroundings);
  else if (token.context != Context::Identifier)
    describeInText(text, around, surroundings);
  auto isWord = [](uint64_t hash) { return hash != 0 && isTrusted(findRare(hash)); };
  usage[Use::Fragment] = isWord(withPrevious) || isWord(withNext);
  return surroundings;
}

bool isInOtherLanguage(std::string_view text, Passage passage, size_t index,
                       const Options &options) {
  // A shorter word proves nothing, since nearly every dictionary has it.
  constexpr size_t kShortestTellingWord = 3;
  Passage window = windowAround(passage, index);
  if (options.textDictionaries.empty() || !passage[index].isPlain() || isInCredits(window))
    return false;
  int balance = 0;
  bool hasOtherWord = false;
  for (const Token &token : window) {
    std::string word = normalized(token.textIn(text));
    if (&token == &passage[index] || !token.isPlain() || word.size() < kShortestTellingWord)
      continue;
    const WordEntry &entry = entryOf(token.id);
    bool other = std::ranges::any_of(options.textDictionaries, [&](const auto &dictionary) {
      return dictionary->accepts(word);
    });
    bool isOnlyOther =
        other && !entry.english && !entry.properNoun && casingOf(word) != Casing::Upper;
    hasOtherWord = hasOtherWord || isOnlyOther;
    balance += isOnlyOther - (entry.english && !other);
  }
  return hasOtherWord && balance >= 0;
}

} // namespace spelld::spell
