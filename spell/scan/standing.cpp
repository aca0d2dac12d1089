#include "spell/scan/standing.h"

#include "spell/lexicon/word_text.h"

namespace spelld::spell {
namespace {

/// How many words on each side tell what kind of text this is.
constexpr size_t kWindow = 5;

Passage windowAround(Passage passage, size_t index) {
  size_t first = index - std::min(index, kWindow);
  return passage.subspan(first, std::min(passage.size(), index + kWindow + 1) - first);
}

bool isCommonEnglish(WordId id) {
  constexpr int kCommonInProjects = 10;
  // The code dictionary counts no one-letter words.
  return entryOf(id).english && (entryOf(id).projects >= kCommonInProjects || textOf(id) == "a");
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

/// Known misspellings count as English, so that a careless writer is not taken for a foreign one.
bool isAmongForeignWords(std::string_view text, Passage window, const Token &self) {
  int foreign = 0;
  int english = 0;
  for (const Token &token : window) {
    std::string_view word = token.textIn(text);
    if (&token == &self || !token.isPlain() || word.size() < (token.word.unusualBytes ? 3 : 2) ||
        isUpper(word[1]))
      continue;
    const WordEntry &entry = entryOf(token.id);
    if (isCommonEnglish(token.id) || entry.fixes > 0)
      english += word.size() > 2 ? 2 : 1;
    else if (!isTrusted(token.id))
      foreign += token.id == kNoWord && !isAscii(word) ? 3 : 2;
    else if (!entry.english && entry.textFrequency() > entry.codeFrequency())
      ++foreign;
  }
  return foreign >= 4 && foreign >= english;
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

bool isInWordyName(Passage window, const Token &self) {
  int whole = 0;
  int other = 0;
  for (const Token &token : window)
    if (&token != &self && sharesName(token, self))
      ++(isCommonEnglish(token.id) && entryOf(token.id).length > 2 ? whole : other);
  return whole > other;
}

bool makeOneWord(std::string_view text, const Token &first, const Token &second) {
  std::string_view left = first.textIn(text), right = second.textIn(text);
  if (second.word.begin - first.word.end > 1 || left.size() + right.size() > kLongestTableWord)
    return false;
  PaddedWord joined(left, right);
  return isTrusted(joined.find(0, left.size() + right.size()));
}

} // namespace

Standing standingOf(std::string_view text, Passage passage, size_t index) {
  const Token &token = passage[index];
  const Token *previous = index > 0 ? &token - 1 : nullptr;
  const Token *next = index + 1 < passage.size() ? &token + 1 : nullptr;
  Passage window = windowAround(passage, index);
  std::string_view word = token.textIn(text);
  bool allCapitals = isUpper(word[0]) && word.size() > 1 && isUpper(word[1]);
  bool capitalized = isUpper(word[0]) && !allCapitals;

  Standing standing{{}, kNoWord, kNoWord};
  Usage &usage = standing.usage;
  usage[Use::Anywhere] = usage[kindOfUse(token)] = 1;
  usage[Use::Declared] = token.declared;
  usage[Use::AllCapitals] = allCapitals;
  usage[Use::BesideDigit] = token.word.besideDigit;
  usage[Use::Hyphenated] = token.word.hyphenated;
  usage[Use::Fragment] = (previous && makeOneWord(text, *previous, token)) ||
                         (next && makeOneWord(text, token, *next));
  if (token.word.isPartOfName()) {
    usage[Use::InWordyName] = isInWordyName(window, token);
    if (previous && sharesName(*previous, token))
      standing.before = previous->id;
    if (next && sharesName(token, *next))
      standing.after = next->id;
    return standing;
  }
  if (token.context == Context::Identifier)
    return standing;

  bool midSentence = previous && followsAfterBlank(*previous, token);
  if (midSentence && !previous->word.isPartOfName())
    standing.before = previous->id;
  bool continued = next && followsAfterBlank(token, *next);
  if (continued && !next->word.isPartOfName())
    standing.after = next->id;
  int englishSides = isCommonEnglish(standing.before) + isCommonEnglish(standing.after);
  usage[Use::BesideEnglish] = englishSides > 0;
  usage[Use::BetweenEnglish] = englishSides > 1;
  bool beforeProperNoun = continued && isUpper(text[next->word.begin]) &&
                          !next->word.isPartOfName() && !isCommonEnglish(next->id);
  usage[Use::LikeProperNoun] =
      capitalized && ((midSentence && !token.startsSpan) || beforeProperNoun);
  usage[Use::Foreign] = (usage[Use::LikeProperNoun] && isInCredits(window)) ||
                        (token.isPlain() && isAmongForeignWords(text, window, token));
  return standing;
}

bool isInOtherLanguage(std::string_view text, Passage passage, size_t index,
                       const Options &options) {
  // Some language or other has every shorter word.
  constexpr size_t kShortestWitness = 3;
  Passage window = windowAround(passage, index);
  if (options.textDictionaries.empty() || !passage[index].isPlain() || isInCredits(window))
    return false;
  int balance = 0;
  bool witnessed = false;
  for (const Token &token : window) {
    std::string word = normalized(token.textIn(text));
    if (&token == &passage[index] || !token.isPlain() || word.size() < kShortestWitness)
      continue;
    const WordEntry &entry = entryOf(token.id);
    bool other = std::ranges::any_of(options.textDictionaries, [&](const auto &dictionary) {
      return dictionary->accepts(word);
    });
    bool witness = other && !entry.english && !entry.properNoun && casingOf(word) != Casing::Upper;
    witnessed = witnessed || witness;
    balance += witness - (entry.english && !other);
  }
  return witnessed && balance >= 0;
}

} // namespace spelld::spell
