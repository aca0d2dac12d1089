#include "spell/judge/corrections.h"

#include "spell/judge/formation.h"
#include "spell/lexicon/slips.h"
#include "spell/lexicon/word_pairs.h"
#include "spell/lexicon/word_tags.h"

#include <cmath>
#include <tuple>

namespace spelld::spell {
namespace {

/// More than this only slows the ranking down.
constexpr size_t kMostSimilarWords = 6;

/// The letters of a word without repeats, and perhaps without vowels.
std::array<char, kLongestTableWord + 2> withoutDoubles(std::string_view word, bool keepVowels) {
  std::array<char, kLongestTableWord + 2> letters{};
  size_t last = 0;
  for (char letter : word)
    if ((keepVowels || !isVowel(letter)) && letters[last] != letter)
      letters[++last] = letter;
  return letters;
}

std::string_view endingOf(std::string_view word) {
  static constexpr std::string_view kEndings[] = {"ing", "ed", "ly", "s"};
  for (std::string_view ending : kEndings)
    if (word.back() == ending.back() && word.ends_with(ending))
      return ending;
  return {};
}

/// Compounds are made of nouns and particles, as `codeblock` and `lookup` are. A word such as `the`
/// or `with` is joined to another only by a missed space.
bool isSeldomCompounded(WordId id) {
  const Tags tags = taggedWord(id).tags;
  return (tags & tag::kFunctionWord) && !(tags & tag::kParticle) && entryOf(id).length > 1;
}

/// `id` is that of `meant`, if it is one word.
Correction correctionTo(std::string_view meant, WordId id, std::string_view word,
                        const EditCounter &counter) {
  size_t space = meant.find(' ');
  std::string_view lastWord = meant.substr(space + 1);
  Correction correction{std::string(meant), id, id};
  if (space != std::string_view::npos) {
    correction.first = findWord(meant.substr(0, space));
    correction.last = findWord(lastWord);
  }
  correction.key = keyOf(lastWord, correction.last);
  const WordEntry &first = entryOf(correction.first);
  const WordEntry &last = entryOf(correction.last);

  CorrectionFeatures &features = correction.features;
  features.frequency = std::min(first.frequency(), last.frequency());
  features.textFrequency = std::min(first.textFrequency(), last.textFrequency());
  features.jargon = !first.english || !last.english;
  if (space != std::string_view::npos) {
    features.split = 1;
    features.splitPairUses = pairUses(correction.first, correction.last);
    features.splitAtSmallWord =
        isSeldomCompounded(correction.first) || isSeldomCompounded(correction.last);
    return correction;
  }
  int edits = counter.editsTo(meant);
  features.slipCost = slipCost(word, meant, tableHeader().slips);
  features.twoEdits = edits == 2;
  features.threeEdits = edits > 2;
  features.firstLetterChanged = word.front() != meant.front();
  features.lastLetterChanged = word.back() != meant.back();
  features.sameLetters = word.size() == meant.size() && letterSet(word) == letterSet(meant) &&
                         std::ranges::is_permutation(word, meant);
  features.sameConsonants = withoutDoubles(word, false) == withoutDoubles(meant, false);
  features.onlyDoubling =
      features.sameConsonants > 0 && withoutDoubles(word, true) == withoutDoubles(meant, true);
  features.wrongLetterDoubled = features.onlyDoubling > 0 && word.size() == meant.size();
  features.truncated = meant.starts_with(word);
  features.firstLetterDropped = meant.substr(1) == word;
  features.inflected = !endingOf(meant).empty();
  features.longer = meant.size() > word.size();
  features.shorter = meant.size() < word.size();
  features.endingChanged = endingOf(word) != endingOf(meant);
  return correction;
}

Correction &findOrAdd(std::vector<Correction> &corrections, std::string_view meant,
                      std::string_view word) {
  auto found = std::ranges::find(corrections, meant, &Correction::text);
  if (found != corrections.end())
    return *found;
  return corrections.emplace_back(correctionTo(meant, findWord(meant), word, EditCounter(word)));
}

/// A quick lower bound: one edit changes the length by one at most, and adds or removes at most one
/// distinct letter.
int fewestEditsBetween(size_t length, uint32_t letters, WordId other) {
  uint32_t missing = letters & ~letterSetOf(other), extra = letterSetOf(other) & ~letters;
  bool twoDiffer = (missing & (missing - 1)) != 0 || (extra & (extra - 1)) != 0;
  return std::max(std::abs(static_cast<int>(length) - entryOf(other).length), twoDiffer ? 2 : 1);
}

void addSimilarWords(std::string_view word, WordId id, std::span<const WordId> similarWords,
                     std::vector<Correction> &corrections) {
  // Each further edit makes a slip about this much less likely, in nats.
  constexpr float kEditCost = 6;
  // A word that costs this much more than the best cannot win, whatever the project's counts say.
  constexpr float kHopeless = 9;
  const int mostEdits = mostEditsIn(word);
  if (similarWords.empty())
    return;
  for (WordId similar : similarWords)
    __builtin_prefetch(textOf(similar).data());

  const EditCounter counter(word);
  const uint32_t letters = letterSet(word);
  std::vector<std::pair<float, WordId>> best;
  best.reserve(kMostSimilarWords + 1);
  float highestCost = INFINITY;
  for (WordId similar : similarWords) {
    const WordEntry &entry = entryOf(similar);
    auto costOf = [&](int edits) { return kEditCost * edits - entry.frequency(); };
    if (similar == id || costOf(fewestEditsBetween(word.size(), letters, similar)) > highestCost)
      continue;
    int edits = counter.editsTo(textOf(similar));
    std::pair candidate(costOf(edits), similar);
    if (edits > mostEdits || candidate.first > highestCost ||
        std::ranges::count(best, candidate) > 0)
      continue;
    best.insert(std::ranges::upper_bound(best, candidate), candidate);
    while (best.size() > kMostSimilarWords || best.back().first > best.front().first + kHopeless)
      best.pop_back();
    highestCost =
        best.size() == kMostSimilarWords ? best.back().first : best.front().first + kHopeless;
  }
  corrections.reserve(best.size() + 1);
  for (auto [cost, similar] : best)
    corrections.push_back(correctionTo(textOf(similar), similar, word, counter));
}

/// Suggests a missing space, between the two words that most often follow one another.
void addSplit(std::string_view word, const TwoWordSplits &splits,
              std::vector<Correction> &corrections) {
  auto isFit = [](WordId id) { return entryOf(id).english && !entryOf(id).offensive; };
  size_t bestAt = 0;
  float mostUses = 0;
  for (size_t at = word[0] == 'a' ? 1 : 2; at + 1 < word.size(); ++at)
    if (isFit(splits.heads[at]) && isFit(splits.tails[at]))
      if (float uses = pairUses(splits.heads[at], splits.tails[at]); uses > mostUses)
        std::tie(bestAt, mostUses) = std::pair(at, uses);
  if (bestAt > 0)
    findOrAdd(corrections, std::string(word).insert(bestAt, " "), word);
}

/// Suggests `queries` for `querys`, and `destroys` for `destroies`.
void addRightEnding(std::string_view word, std::vector<Correction> &corrections) {
  constexpr std::pair<std::string_view, std::string_view> kEndings[] = {
      {"ys", "ies"}, {"yes", "ies"}, {"yed", "ied"}, {"ies", "ys"}, {"ied", "yed"}};
  for (auto [wrong, right] : kEndings) {
    if (!word.ends_with(wrong) || word.size() >= kLongestTableWord)
      continue;
    std::string stem(word.substr(0, word.size() - wrong.size()));
    std::string meant = std::string(stem).append(right);
    if (entryOf(findWord(stem + 'y')).english && entryOf(findWord(meant)).english &&
        !holdsOffensiveWord(meant))
      findOrAdd(corrections, meant, word).features.rightInflection = 1;
  }
}

/// Suggests `package` for `packackage`. That is one slip, however many letters it adds.
void addWithoutRepeatedSyllable(std::string_view word, std::vector<Correction> &corrections) {
  constexpr size_t kShortestSyllable = 2, kLongestSyllable = 4, kShortestWord = 5;
  for (size_t length = kShortestSyllable;
       length <= kLongestSyllable && word.size() >= kShortestWord + length; ++length)
    for (size_t at = 0; at + 2 * length <= word.size(); ++at) {
      if (word.substr(at, length) != word.substr(at + length, length))
        continue;
      const std::string meant = std::string(word).erase(at, length);
      if (const WordId id = findWord(meant); isTrusted(id) && !entryOf(id).offensive) {
        CorrectionFeatures &features = findOrAdd(corrections, meant, word).features;
        features.repeatedSyllable = 1;
        features.slipCost = features.twoEdits = features.threeEdits = 0;
      }
    }
}

} // namespace

float logCount(int count) { return count > 0 ? std::log1p(static_cast<float>(count)) : 0; }

int mostEditsIn(std::string_view word) {
  if (word.size() <= 4)
    return 1;
  return word.size() <= 7 ? 2 : 3;
}

std::vector<Correction> dictionaryCorrections(std::string_view word, WordId id,
                                              std::span<const WordId> similarWords,
                                              const TwoWordSplits &splits) {
  std::vector<Correction> corrections;
  addSimilarWords(word, id, similarWords, corrections);
  addSplit(word, splits, corrections);
  addRightEnding(word, corrections);
  addWithoutRepeatedSyllable(word, corrections);
  for (const Replacement &known : knownCorrections(id)) {
    CorrectionFeatures &features = findOrAdd(corrections, textOf(known), word).features;
    features.knownFix = 1;
    features.knownFixProjects = std::log1p(known.projects);
    if (known.isInflection) {
      // `catched` is far from `caught` in letters, but that should not count against the
      // correction.
      features.rightInflection = 1;
      features.slipCost = features.twoEdits = features.threeEdits = 0;
    }
  }
  return corrections;
}

void addProjectEvidence(std::string_view word, const ProjectView &project,
                        std::vector<Correction> &corrections) {
  int32_t ownUses = project.countOf(suspectKey(word));
  for (std::string_view similar : project.similarWordsTo(word)) {
    const WordEntry &entry = entryOf(findWord(similar));
    if (entry.fixes > 0 || entry.offensive ||
        std::ranges::count(corrections, similar, &Correction::text) > 0)
      continue;
    // Related names often differ by a letter, so jargon must be far commoner than its slip.
    constexpr int64_t kFarCommoner = 4;
    bool wellFormed = hasKnownRoot(similar);
    if (project.countOf(suspectKey(similar)) < ownUses * (wellFormed ? 1 : kFarCommoner))
      continue;
    CorrectionFeatures &features = findOrAdd(corrections, similar, word).features;
    features.projectWord = 1;
    features.wellFormed = wellFormed;
  }
  for (Correction &correction : corrections) {
    int32_t uses = correction.features.split > 0 ? 0 : std::max(project.countOf(correction.key), 0);
    correction.features.projectUses = logCount(uses);
    correction.features.inProject = uses > 0;
  }
}

void addNeighbourEvidence(WordId before, WordId after, Correction &correction) {
  correction.features.fitsBefore = pairFit(before, correction.first);
  correction.features.fitsAfter = pairFit(correction.last, after);
}

} // namespace spelld::spell
