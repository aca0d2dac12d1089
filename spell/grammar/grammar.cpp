#include "spell/grammar/grammar.h"

#include "spell/grammar/rules.h"

namespace spelld::spell {
namespace {

constexpr size_t kTokensPerScreen = 64;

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
  size_t count = std::min(kTokensPerScreen, passage.size() - begin);
  // Of each token with the one before it; 0 if they are no pair. One more follows the last token.
  std::array<uint64_t, kTokensPerScreen + 1> hashes;
  for (size_t i = 0; i <= count; ++i) {
    size_t index = begin + i;
    bool isPair = index > 0 && index < passage.size() && passage[index].word.afterBlank &&
                  !passage[index].code && isTrusted(passage[index].id);
    hashes[i] = isPair ? hashPair(passage[index - 1].id, passage[index].id) : 0;
    __builtin_prefetch(&cells[hashes[i] % kSuspicionCells]);
  }
  auto suspects = [&](uint64_t hash, PairSide side) {
    return hash != 0 && (~cells[hash % kSuspicionCells] & suspicionBitsOf(hash, side)) == 0;
  };
  Triggers triggers;
  for (size_t i = 0; i < count; ++i) {
    WordId id = passage[begin + i].id;
    WordId next = begin + i + 1 < passage.size() ? passage[begin + i + 1].id : kNoWord;
    if (suspects(hashes[i], PairSide::Second) || suspects(hashes[i + 1], PairSide::First))
      triggers.confusion |= uint64_t{1} << i;
    if (id == next || id == header.a || id == header.an ||
        (id == header.the && (next == header.a || next == header.an)))
      triggers.any |= uint64_t{1} << i;
  }
  triggers.any |= triggers.confusion;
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
