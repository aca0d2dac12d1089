// A doubled word, or two articles.
#include "spell/lexicon/grammar_table.h"
#include "spell/lexicon/word_pairs.h"
#include "spell/rules/evidence/context_model.h"
#include "spell/rules/evidence/corrections.h"
#include "spell/rules/rule.h"
#include "support/bytes.h"

namespace spelld::spell {
namespace {

using namespace bytes;
using namespace tag;

constexpr Tags kAnyVerb = kVerb | kVerbInS | kParticiple | kVerbInIng;

/// A word such as `the` or `of` is doubled far less often than chance would have it, so its double
/// is a mistake. The counts cannot show that for a rarer word, and `a file file` may be meant.
constexpr float kPairFitOfSmallWord = -3;
/// A word that follows `the` this seldom is no noun.
constexpr float kPairFitOfNoNoun = -2.5;
/// With fewer known words around them, the two are data or names.
constexpr int kNeighboursOfSmallWord = 2;
constexpr int kNeighboursOfOtherWord = 4;
/// How well one copy must fit between the neighbours of both.
constexpr float kFitOfArticles = -0.5;
constexpr float kFitOfOtherWord = 1.5;
/// Below this, the next word is one such as `and` or `is`, which shows `a` to be a variable.
constexpr float kPairFitAfterArticle = -3;
/// See `gainOfDeleting`.
constexpr float kGainOfOtherWord = 1;
/// Where it fits worse, one copy is often a slip for another word: `to the` typed as `the the`.
constexpr float kFitOfSafeDeletion = 1.5;

/// Two spaces between the copies alone are a slip of the same edit, and no table.
bool areInColumns(const Cursor &first, const Cursor &second) {
  const Word &one = first.token().word, &other = second.token().word;
  const bool standsAlone = slice(first.text, one.end, other.begin) == "  " && first.previous() &&
                           second.next() && first.previous()->word.end + 1 == one.begin &&
                           other.end + 1 == second.next()->word.begin;
  return !standsAlone && (first.isInColumns() || second.isInColumns());
}

/// Whether the two are bytes among others, as in `3f 64 be be 2a 99`.
bool areInHexDump(const Cursor &first, const Cursor &second) {
  auto isByte = [&](size_t begin) {
    return !is(at(first.text, begin - 1), bytes::kName) && is(at(first.text, begin), kHex) &&
           is(at(first.text, begin + 1), kHex) && !is(at(first.text, begin + 2), bytes::kName);
  };
  const size_t begin = first.token().word.begin;
  return isByte(begin) && isByte(begin - 3) && isByte(second.token().word.end + 1);
}

bool standsInSentence(const Cursor &first, const Cursor &second) {
  WordId id = first.token().id;
  if (!isWordOfSentence(second.token()) || !entryOf(id).english || !first.hasOrdinaryCase() ||
      isUpper(second.written().front()) || areInColumns(first, second) ||
      areInHexDump(first, second) || first.previousId() == id || second.nextId() == id)
    return false;
  // A word alone on its line is a heading or a label.
  return !second.startsLine() || (first.index > 0 && !first.startsLine());
}

/// Doubles that can be right. They are listed here because the counts cannot tell them from slips.
bool isGoodEnglish(const Cursor &first, const Cursor &second) {
  std::string_view word = textOf(first.token().id);
  if (word != textOf(second.token().id)) // The letter or a variable: `an a record`, `the a/b`.
    return second.written() == "a" &&
           (word == "an" || !isOneOf(at(second.text, second.token().word.end), " \r\n"));
  // One ends a verb and the other starts a phrase: `logged in in time`, `worked on on demand`.
  if (isAnyOf(word, {"in", "on"}))
    return !second.startsLine() && grammarOf(second.nextId()).wordClass != WordClass::Article &&
           TaggedCursor(first).previous().is(kAnyVerb | kObject | kName);
  // The second points at a noun, or is the subject of a verb: `that that value`, `that that is`.
  if (word == "that")
    return !TaggedCursor(second).next().is(kDeterminer | kSingularSubject | kPluralSubject);
  return isAnyOf(word, {"had", "not", "very", "much", "many", "far", "so", "really", "enough"});
}

/// How much better one copy fits the neighbours than either fits beside the other.
float gainOfDeleting(const Cursor &first, const Cursor &second, float fitOfOne) {
  WordId id = first.token().id;
  return fitOfOne -
         std::max(ContextPrediction(first).fitOf(id), ContextPrediction(second).fitOf(id));
}

bool isMistake(const Cursor &first, const Cursor &second, const ContextPrediction &once,
               float fitOfOne) {
  WordId id = first.token().id;
  std::string_view word = textOf(id);
  if (isGoodEnglish(first, second))
    return false;
  float fitOfPair = pairFit(id, second.token().id);
  if (word == "a" || textOf(second.token().id) == "a") // It may be a variable.
    return fitOfOne >= kFitOfArticles && once.knownNeighbours() >= kNeighboursOfSmallWord &&
           !first.isNearVariableB() &&
           pairFit(second.token().id, second.nextId()) >= kPairFitAfterArticle;
  if (fitOfPair <= kPairFitOfSmallWord ||
      (taggedWord(id).tags & kFunctionWord & ~kPluralDeterminer))
    return once.knownNeighbours() >= kNeighboursOfSmallWord;
  if (fitOfPair > 0 || !second.next() || once.knownNeighbours() < kNeighboursOfOtherWord)
    return false;
  // Doubles that are meant are nearly all nouns.
  if (pairFit(grammarHeader().the, id) <= kPairFitOfNoNoun)
    return fitOfOne >= 0;
  return fitOfOne >= kFitOfOtherWord && gainOfDeleting(first, second, fitOfOne) >= kGainOfOtherWord;
}

bool isSafeToDelete(const Cursor &first, const Cursor &second, float fitOfOne) {
  WordId id = first.token().id;
  // Other words can end one phrase and start the next (`logged in in time`), or stand for a
  // similar word (`we we` for `when we`).
  bool isNeverDoubled = isAnyOf(textOf(id), {"the", "an", "of", "be", "are", "will"});
  bool leavesBlankAtLineEnd = second.startsLine() && second.token().word.endsSpan;
  // In `belongs the the list`, the first stands for a word that is missing.
  // So it may in `move on the the next`, where `on the` is a usual pair too.
  bool suitsPrevious = !first.previous() || (pairFit(first.previousId(), id) > 0 &&
                                             !TaggedCursor(first).previous().is("on"));
  return suitsPrevious && !first.isInColumns() && id == second.token().id && isNeverDoubled &&
         !leavesBlankAtLineEnd && second.next() && fitOfOne >= kFitOfSafeDeletion;
}

/// A finding never spans a line end, so it covers the second word and the blank after it.
Finding deletionOnNextLine(const Cursor &second) {
  Finding finding = second.finding();
  if (!second.token().word.endsSpan && at(second.text, finding.end) == ' ')
    finding.nameEnd = ++finding.end;
  finding.suggestions = {""};
  return finding;
}

Finding replacementOfBoth(const Cursor &first, const Cursor &second) {
  Finding finding = first.finding();
  finding.nameEnd = finding.end = second.token().word.end;
  if (first.token().id == second.token().id) {
    finding.suggestions = {std::string(first.written())};
    return finding;
  }
  // Of two articles, the second was written with the next word in mind.
  finding.suggestions = {first.inSameStyle(second.written())};
  if (textOf(first.token().id) == "the" || second.written() == "the")
    finding.suggestions.emplace_back(first.written());
  return finding;
}

std::optional<Finding> findRepeatedWord(const Cursor &first) {
  Cursor second = first.movedTo(*first.next());
  if (!standsInSentence(first, second))
    return std::nullopt;
  ContextPrediction once(first, 2);
  WordId id = second.token().id;
  float fitOfOne = std::max(once.fitOf(first.token().id), once.fitOf(id));
  Finding finding =
      second.startsLine() ? deletionOnNextLine(second) : replacementOfBoth(first, second);
  if (!isMistake(first, second, once, fitOfOne)) {
    // With fewer neighbours, or a noun that may be meant twice, it takes a better fit.
    if (isGoodEnglish(first, second) || pairFit(first.token().id, id) > 0)
      return std::nullopt;
    return graded(std::move(finding), fitOfOne + gainOfDeleting(first, second, fitOfOne),
                  {4, 2.4F});
  }
  if (isSafeToDelete(first, second, fitOfOne))
    markAsCertain(finding);
  return finding;
}

} // namespace

void findRepeatedWords(const Sentences &sentences, std::vector<Finding> &findings) {
  for (const Cursor &first : sentences.repeats)
    if (std::optional<Finding> finding = findRepeatedWord(first))
      findings.push_back(std::move(*finding));
}

} // namespace spelld::spell
