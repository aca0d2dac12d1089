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
  const WordEntry &entry = entryOf(id);
  return entry.english && (entry.projects >= kCommonInProjects || textOf(id) == "a");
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

/// The hash of the word that two tokens would make together, whose look-up is started; or 0.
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

struct Surroundings {
  const Token *previous;
  const Token &token;
  const Token *next;
  Passage window;
};

void addStandingInName(const Surroundings &around, Standing &standing) {
  const auto &[previous, token, next, window] = around;
  standing.usage[Use::InWordyName] = isInWordyName(window, token);
  if (previous && sharesName(*previous, token))
    standing.before = previous->id;
  if (next && sharesName(token, *next))
    standing.after = next->id;
}

void addStandingInText(std::string_view text, const Surroundings &around, Standing &standing) {
  const auto &[previous, token, next, window] = around;
  Usage &usage = standing.usage;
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
  bool capitalized = isUpper(text[token.word.begin]) && usage[Use::AllCapitals] == 0;
  usage[Use::LikeProperNoun] =
      capitalized && ((midSentence && !token.startsSpan) || beforeProperNoun);
  usage[Use::Foreign] = (usage[Use::LikeProperNoun] && isInCredits(window)) ||
                        (token.isPlain() && isAmongForeignWords(text, window, token));
}

} // namespace

Standing standingOf(std::string_view text, Passage passage, size_t index) {
  const Token &token = passage[index];
  const Surroundings around{index > 0 ? &token - 1 : nullptr, token,
                            index + 1 < passage.size() ? &token + 1 : nullptr,
                            windowAround(passage, index)};
  const uint64_t withPrevious = hashAsOneWord(text, around.previous, &token);
  const uint64_t withNext = hashAsOneWord(text, &token, around.next);
  std::string_view word = token.textIn(text);

  Standing standing{{}, kNoWord, kNoWord};
  Usage &usage = standing.usage;
  usage[Use::Anywhere] = usage[kindOfUse(token)] = 1;
  usage[Use::Declared] = token.declared;
  usage[Use::AllCapitals] = isUpper(word[0]) && word.size() > 1 && isUpper(word[1]);
  usage[Use::BesideDigit] = token.word.besideDigit;
  usage[Use::Hyphenated] = token.word.hyphenated;
  if (token.word.isPartOfName())
    addStandingInName(around, standing);
  else if (token.context != Context::Identifier)
    addStandingInText(text, around, standing);
  auto isWord = [](uint64_t hash) { return hash != 0 && isTrusted(findRare(hash)); };
  usage[Use::Fragment] = isWord(withPrevious) || isWord(withNext);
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
