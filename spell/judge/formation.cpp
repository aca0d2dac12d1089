#include "spell/judge/formation.h"

#include <tuple>
#include <vector>

namespace spelld::spell {
namespace {

using namespace std::string_view_literals;

constexpr std::array kPrefixes = {"un"sv,    "re"sv,    "de"sv,    "pre"sv,    "non"sv,  "sub"sv,
                                  "mis"sv,   "dis"sv,   "over"sv,  "under"sv,  "auto"sv, "multi"sv,
                                  "inter"sv, "post"sv,  "super"sv, "semi"sv,   "co"sv,   "anti"sv,
                                  "intra"sv, "meta"sv,  "micro"sv, "pseudo"sv, "bi"sv,   "hyper"sv,
                                  "trans"sv, "quasi"sv, "poly"sv};
constexpr std::array kSuffixes = {
    "s"sv,    "es"sv,  "ed"sv,      "ing"sv,  "er"sv,     "or"sv,        "able"sv,  "ness"sv,
    "ly"sv,   "ize"sv, "ability"sv, "ise"sv,  "ify"sv,    "less"sv,      "ful"sv,   "ish"sv,
    "ity"sv,  "al"sv,  "ee"sv,      "ment"sv, "ion"sv,    "wise"sv,      "ation"sv, "ive"sv,
    "ably"sv, "ial"sv, "ic"sv,      "ical"sv, "ically"sv, "ification"sv, "ism"sv,   "ist"sv};
constexpr size_t kInflections = 4; ///< The first of `kSuffixes`.
constexpr size_t kShortestRoot = 3;

/// English doubles the last letter of `stop` and of `refer` before a vowel.
bool endsInShortSyllable(std::string_view stem) {
  size_t last = stem.size() - 1;
  return !isVowel(stem[last]) && stem[last] != 'w' && stem[last] != 'x' &&
         isVowel(stem[last - 1]) && !isVowel(stem[last - 2]);
}

bool endsInSibilant(std::string_view stem) {
  return stem.ends_with('s') || stem.ends_with('x') || stem.ends_with("ch") || stem.ends_with("sh");
}

/// Calls `use` with each stem that gives `joined` + `suffix` by the rules of English spelling.
template <typename Use> void forEachStem(std::string joined, std::string_view suffix, Use use) {
  char last = joined.back();
  bool afterConsonant = !isVowel(joined[joined.size() - 2]);
  if (last == 'i' && suffix[0] != 'i' && suffix != "s")
    use(joined.substr(0, joined.size() - 1) + 'y');
  // `synergy` loses its last letter in `synergize`.
  if (suffix[0] == 'i' && suffix != "ing" && !isVowel(last))
    use(joined + 'y');
  if (last == 'y' && afterConsonant && suffix[0] != 'i' && suffix != "able")
    return;
  if (suffix == "s" || suffix == "es") {
    if (endsInSibilant(joined) == (suffix == "es"))
      use(joined);
    return;
  }
  if (!isVowel(suffix[0])) {
    use(joined);
    return;
  }
  bool oneSyllable = std::ranges::count_if(joined, isVowel) == 1;
  if ((last != 'e' || suffix == "able") && !(oneSyllable && endsInShortSyllable(joined)))
    use(joined);
  use(joined + 'e');
  if (joined.size() > kShortestRoot && last == joined[joined.size() - 2]) {
    joined.pop_back();
    if (endsInShortSyllable(joined))
      use(joined);
  }
}

bool canBeRoot(WordId id) {
  constexpr int kEstablishedJargon = 3;
  return isTrusted(id) || (entryOf(id).established >= kEstablishedJargon && entryOf(id).fixes == 0);
}

/// Keeps the reading with the commonest root, counting each affix against it.
void findRoot(const std::string &word, int affixes, bool prefixed, Formation &best) {
  constexpr int kMostAffixes = 3;
  constexpr float kAffixCost = 2;
  if (WordId id = affixes > 0 ? findWord(word) : kNoWord; canBeRoot(id)) {
    if (best.root == kNoWord || entryOf(id).frequency() - kAffixCost * affixes >
                                    entryOf(best.root).frequency() - kAffixCost * best.affixes) {
      best.root = id;
      best.affixes = affixes;
      best.prefixed = prefixed;
    }
    return;
  }
  if (affixes == kMostAffixes)
    return;
  for (std::string_view prefix : kPrefixes)
    if (!prefixed && word.front() == prefix.front() &&
        word.size() > prefix.size() + kShortestRoot && word.starts_with(prefix))
      findRoot(word.substr(prefix.size()), affixes + 1, true, best);
  for (std::string_view suffix : kSuffixes)
    if (word.back() == suffix.back() && word.size() >= suffix.size() + kShortestRoot &&
        word.ends_with(suffix))
      forEachStem(word.substr(0, word.size() - suffix.size()), suffix,
                  [&](const std::string &stem) { findRoot(stem, affixes + 1, prefixed, best); });
}

float frequencyAsPiece(WordId id) { return isTrusted(id) ? entryOf(id).frequency() : 0; }

void findTwoWords(std::string_view word, const TwoWordSplits &splits, Formation &formation) {
  for (size_t at = 1; at < word.size(); ++at) {
    size_t shorter = std::min(at, word.size() - at);
    float first = frequencyAsPiece(splits.heads[at]);
    float second = frequencyAsPiece(splits.tails[at]);
    float rarer = std::min(first, second);
    if (at == 1)
      formation.letterAndWord = second;
    else if (shorter == 1)
      formation.wordAndLetter = first;
    else if (shorter == 2)
      formation.pairAndWord = std::max(formation.pairAndWord, rarer);
    else if (rarer > formation.twoWords)
      std::tie(formation.twoWords, formation.splitAt) = std::pair(rarer, at);
    if (shorter > 3)
      formation.twoLongWords = std::max(formation.twoLongWords, rarer);
  }
}

void findPieces(std::string_view word, const TwoWordSplits &splits, Formation &formation) {
  // About the logarithm of the number of words counted, which turns a frequency into a cost.
  constexpr float kCorpusSize = 17;
  constexpr float kLetterCost = 10;
  constexpr size_t kLongestPiece = 12;
  struct Reading {
    float cost;
    int pieces;
  };
  std::array<Reading, kLongestTableWord + 1> best{};
  PaddedWord padded(word);
  for (size_t end = 1; end <= word.size(); ++end) {
    best[end] = {best[end - 1].cost + kLetterCost, best[end - 1].pieces + 1};
    for (size_t length = 2; length <= std::min({end, kLongestPiece, word.size() - 1}); ++length) {
      const Reading &before = best[end - length];
      // The inner pieces of a compound are common words, which are much quicker to look up.
      float frequency = end == length ? frequencyAsPiece(splits.heads[end])
                        : end == word.size()
                            ? frequencyAsPiece(splits.tails[end - length])
                            : entryOf(findCommon(padded.hash(end - length, end))).frequency();
      if (float cost = before.cost + kCorpusSize - frequency;
          frequency > 0 && cost < best[end].cost)
        best[end] = {cost, before.pieces + 1};
    }
  }
  formation.piecesCost = best[word.size()].cost;
  formation.pieces = best[word.size()].pieces;
}

} // namespace

Formation formationOf(std::string_view word, const TwoWordSplits &splits) {
  Formation formation;
  findTwoWords(word, splits, formation);
  findPieces(word, splits, formation);
  findRoot(std::string(word), 0, false, formation);
  return formation;
}

std::string uninflectedOf(std::string_view word) {
  std::string uninflected;
  for (std::string_view ending : std::span(kSuffixes).first(kInflections))
    if (word.size() >= ending.size() + kShortestRoot && word.ends_with(ending))
      forEachStem(std::string(word.substr(0, word.size() - ending.size())), ending,
                  [&](const std::string &stem) {
                    if (uninflected.empty() || entryOf(findWord(stem)).projects > 0)
                      uninflected = stem;
                  });
  return uninflected;
}

bool hasKnownRoot(std::string_view word) {
  Formation formation;
  findRoot(std::string(word), 0, false, formation);
  return formation.root != kNoWord;
}

} // namespace spelld::spell
