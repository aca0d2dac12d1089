#include "spell/rules/evidence/sound.h"

#include "spell/lexicon/grammar_table.h"
#include "spell/lexicon/word_text.h"
#include "spell/rules/evidence/marks.h"
#include "support/bytes.h"

namespace spelld::spell {
namespace {

using namespace bytes;

/// Letters that start with the same kind of sound whether they are named or read in a word.
constexpr std::string_view kPlainConsonants = "bcdgjkpqtvwz";
constexpr std::string_view kPlainVowels = "aeio";
/// Consonants whose names start with a vowel.
constexpr std::string_view kNamedWithVowel = "fhlmnrsx";

bool isVowelAt(std::string_view word, size_t index) { return isOneOf(at(word, index), "aeiouy"); }

ArticleUses articleUsesOf(std::string_view word) {
  std::span uses(grammarSection<ArticleUses>(grammarHeader().articles),
                 grammarHeader().articleCount);
  uint64_t key = hashExactly(word);
  auto found = std::ranges::lower_bound(uses, key, {}, &ArticleUses::key);
  return found != uses.end() && found->key == key ? *found : ArticleUses{};
}

/// `word` is English, in lower case.
Sound soundOfEnglish(std::string_view word) {
  switch (word.front()) {
  case 'e':
    return startsWithAny(word, {"eu", "ew"}) ? Sound::Consonant : Sound::Vowel;
  case 'o':
    return isAnyOf(word, {"one", "ones", "once"}) ? Sound::Consonant : Sound::Vowel;
  case 'h':
    if (startsWithAny(word, {"herb", "histori", "homage"}))
      return Sound::Either;
    return startsWithAny(word, {"hour", "honest", "hono", "heir"}) ? Sound::Vowel
                                                                   : Sound::Consonant;
  case 'u':
    // A long `u` has one consonant between it and the next vowel, unless it is the prefix `un`.
    if (word.starts_with("un"))
      return startsWithAny(word, {"unic", "unif", "unio", "uniq", "unit", "univ", "unix", "unil",
                                  "unidir", "unary", "unanim"})
                 ? Sound::Consonant
                 : Sound::Vowel;
    return isVowelAt(word, 2) ? Sound::Consonant : Sound::Vowel;
  case 'x':
    return Sound::Either;
  default:
    return isOneOf(word.front(), kPlainVowels) ? Sound::Vowel : Sound::Consonant;
  }
}

/// No syllable starts like this, so it must be spelled out.
bool isUnpronounceable(std::string_view acronym) {
  if (acronym.find_first_of("aeiouy") == std::string_view::npos)
    return true;
  return !isVowelAt(acronym, 1) && !(acronym.front() == 's' && isOneOf(acronym[1], "chklmnpqtw")) &&
         !startsWithAny(acronym, {"fl", "fr"});
}

/// What holds for jargon or an acronym, however people say it.
Sound soundOfUnknown(std::string_view word, bool inCapitals) {
  constexpr size_t kLongestSpelledOut = 4;
  char first = word.front();
  if (isOneOf(first, kPlainVowels))
    return startsWithAny(word, {"eu", "ew", "one", "once"}) ? Sound::Either : Sound::Vowel;
  if (inCapitals && isOneOf(first, kNamedWithVowel) && isUnpronounceable(word))
    return Sound::Vowel;
  if (!inCapitals && word.starts_with("un") && entryOf(findWord(word.substr(2))).english &&
      word.size() > kLongestSpelledOut)
    return soundOfEnglish(word);
  if (!isOneOf(first, kNamedWithVowel) || first == 'x' || inCapitals)
    return Sound::Either;
  bool readsAsWord = word.size() > kLongestSpelledOut && isVowelAt(word, 1) && first != 'h';
  return readsAsWord ? Sound::Consonant : Sound::Either;
}

} // namespace

Sound soundOfWord(std::string_view text, const Token &token, Sound expected) {
  std::string_view word = token.textIn(text);
  if (isOneOf(lowered(word.front()), kPlainConsonants))
    return Sound::Consonant;
  // A capital before a digit is said by its name: `an L2 cache`, `an X11 window`.
  if (word.size() == 1 && isUpper(word.front()) && is(at(text, token.word.end), kDigit))
    return isOneOf(lowered(word.front()), "uy") ? Sound::Consonant : Sound::Vowel;
  if (word.size() > kLongestTableWord || !isAscii(word))
    return Sound::Either;
  std::array<char, kLongestTableWord> buffer;
  std::ranges::transform(word, buffer.begin(), lowered);
  std::string_view lower(buffer.data(), word.size());

  // The dictionary also holds abbreviations such as `ms` and `std`.
  bool inCapitals = isInCapitals(word);
  size_t shortestWord = inCapitals ? 5 : 3;
  bool isEnglish = entryOf(token.id).english && word.size() >= shortestWord &&
                   lower.find_first_of("aeiouy") != std::string_view::npos;
  Sound byLetters = isEnglish ? soundOfEnglish(lower) : soundOfUnknown(lower, inCapitals);
  if (byLetters == expected)
    return Sound::Either;
  // The counts for `is` or `in` come from variables called `a`, and say nothing about `isEmpty`.
  if (!token.isPlain() && byLetters == Sound::Vowel && isOneOf(lower.front(), kPlainVowels))
    return Sound::Vowel;

  // Each project has one vote however often it writes the pair, so a single slip is a vote too.
  constexpr int kMajorityThatAgrees = 2;
  constexpr int kMajorityThatDecides = 4;
  constexpr int kFewestThatDecide = 4;
  ArticleUses uses = articleUsesOf(inCapitals ? word : lower);
  int more = std::max(uses.a, uses.an);
  int fewer = std::min(uses.a, uses.an);
  Sound byUse = uses.an > uses.a ? Sound::Vowel : Sound::Consonant;
  if (more == 0 || (byLetters != Sound::Either && !inCapitals && more == fewer))
    return byLetters;
  if (byUse == byLetters && (isEnglish || more >= fewer * kMajorityThatAgrees))
    return byUse;
  bool decides = more >= kFewestThatDecide && more >= fewer * kMajorityThatDecides;
  return byLetters == Sound::Either && decides ? byUse : Sound::Either;
}

Sound soundOfNumber(std::string_view text) {
  size_t digits = skip(text, 0, kDigit);
  if (text.front() == '0') // `zero` or `oh`
    return Sound::Either;
  if (text.front() == '8')
    return Sound::Vowel;
  if (!startsWithAny(text, {"11", "18"}))
    return Sound::Consonant;
  // `eleven` and `eleven thousand`, but `1100` is said in two ways and `110` in several.
  return digits % 3 == 2 ? Sound::Vowel : Sound::Either;
}

} // namespace spelld::spell
