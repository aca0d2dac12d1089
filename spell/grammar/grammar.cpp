#include "spell/grammar/grammar.h"

#include "spell/grammar/rules.h"

#include <utility>

namespace spelld::spell {
namespace {

/// These and the one after them take a bit each of one number.
constexpr size_t kTokensPerScreen = 63;

/// One bit for each token.
struct Triggers {
  uint64_t any = 0;
  uint64_t confusion = 0;
};

/// Every word of text passes through here. Most of its time would go in waiting for the filter, so
/// a first loop only asks for the cells, and the processor fetches them all at once.
Triggers screen(Passage passage, size_t begin) {
  const GrammarHeader &header = grammarHeader();
  const auto *cells = grammarSection<uint64_t>(header.suspicions);
  const WordId trustedWords = tableHeader().trustedWords;
  // One more token follows, to make a pair with the last.
  const Passage tokens =
      passage.subspan(begin, std::min(kTokensPerScreen + 1, passage.size() - begin));
  std::array<uint64_t, kTokensPerScreen + 1> hashes;
  WordId previous = begin > 0 ? passage[begin - 1].id : kNoWord;
  for (size_t i = 0; i < tokens.size(); ++i) {
    hashes[i] = hashPair(std::exchange(previous, tokens[i].id), tokens[i].id);
    __builtin_prefetch(&cells[hashes[i] % kSuspicionCells]);
  }

  // Each pair of a token and the one before it sets the bits of the two.
  Triggers triggers;
  for (size_t i = 0; i < tokens.size(); ++i) {
    const Token &token = tokens[i];
    const uint64_t bit = uint64_t{1} << i, bitBefore = bit >> 1;
    if (token.id == header.a || token.id == header.an)
      triggers.any |= bit | (i > 0 && tokens[i - 1].id == header.the ? bitBefore : 0);
    if (i > 0 && token.id == tokens[i - 1].id)
      triggers.any |= bitBefore;
    const uint64_t missing = ~cells[hashes[i] % kSuspicionCells];
    const bool suspectsFirst = (missing & suspicionBitsOf(hashes[i], PairSide::First)) == 0;
    const bool suspectsSecond = (missing & suspicionBitsOf(hashes[i], PairSide::Second)) == 0;
    if ((suspectsFirst || suspectsSecond) && begin + i > 0 && token.word.afterBlank &&
        !token.code && token.id < trustedWords)
      triggers.confusion |= (suspectsFirst ? bitBefore : 0) | (suspectsSecond ? bit : 0);
  }
  triggers.any = (triggers.any | triggers.confusion) % (uint64_t{1} << kTokensPerScreen);
  return triggers;
}

class PassageChecker {
public:
  PassageChecker(const Options &options, bool allowsUnseenFixes, std::vector<Finding> &findings)
      : options_(options), allowsUnseenFixes_(allowsUnseenFixes), findings_(findings) {}

  void check(const Spot &spot, bool mayBeConfused) {
    const Token &token = spot.token();
    if (spot.index < firstUnchecked_ || !isWordOfSentence(token))
      return;
    if (const Token *next = spot.next(); next && areRepeats(token.id, next->id)) {
      report(findRepeatedWord(spot), spot);
      // Whatever else looks wrong with the two comes of their meeting.
      firstUnchecked_ = spot.index + 2;
      return;
    }
    if (grammarOf(token.id).role == WordRole::Article)
      report(findWrongArticle(spot), spot);
    if (mayBeConfused)
      report(findConfusion(spot), spot);
  }

private:
  void report(std::optional<Finding> finding, const Spot &spot) {
    if (!finding || !options_.enables(finding->rule) || overlapsEarlier(*finding, spot.passage) ||
        holdsAcceptedWord(*finding, spot))
      return;
    finding->fixableUnseen &= allowsUnseenFixes_;
    findings_.push_back(std::move(*finding));
  }

  bool overlapsEarlier(const Finding &finding, Passage passage) const {
    for (auto earlier = findings_.rbegin();
         earlier != findings_.rend() && earlier->end > passage.front().word.begin; ++earlier)
      if (earlier->begin < finding.end && finding.begin < earlier->end)
        return true;
    return false;
  }

  bool holdsAcceptedWord(const Finding &finding, const Spot &spot) const {
    for (const Token &token : spot.passage.subspan(spot.index)) {
      if (token.word.begin >= finding.end)
        break;
      if (token.word.begin >= finding.begin &&
          options_.words.accepts(token.textIn(spot.text), token.nameIn(spot.text)))
        return true;
    }
    return false;
  }

  const Options &options_;
  bool allowsUnseenFixes_;
  std::vector<Finding> &findings_;
  size_t firstUnchecked_ = 0;
};

} // namespace

void checkGrammar(std::string_view text, Passage passage, const Options &options,
                  bool allowsUnseenFixes, std::vector<Finding> &findings) {
  if (passage.size() < 2 || passage.front().context == Context::Identifier ||
      !options.checks(passage.front().context))
    return;
  PassageChecker checker(options, allowsUnseenFixes, findings);
  for (size_t begin = 0; begin < passage.size(); begin += kTokensPerScreen) {
    Triggers triggers = screen(passage, begin);
    for (uint64_t left = triggers.any; left != 0; left &= left - 1) {
      int bit = std::countr_zero(left);
      checker.check({text, passage, begin + bit}, (triggers.confusion >> bit & 1) != 0);
    }
  }
}

} // namespace spelld::spell
