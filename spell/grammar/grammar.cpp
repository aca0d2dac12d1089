#include "spell/grammar/grammar.h"

#include "spell/grammar/rules.h"

#include <utility>

namespace spelld::spell {
namespace {

/// They take a bit each of one number.
constexpr size_t kTokensPerScreen = 64;

/// Every word of text passes through here. Gives one bit for each of `tokens` that ends a pair that
/// some rule may want to look at. Its two tokens may be of different passages.
uint64_t screen(std::span<const Token> tokens, WordId previous) {
  const GrammarHeader &header = grammarHeader();
  const WordId a = header.a, an = header.an;
  // A first loop only asks for the filter's cells, and the processor fetches them all at once.
  std::array<uint64_t, kTokensPerScreen> hashes;
  uint64_t marked = 0;
  for (size_t i = 0; i < tokens.size(); ++i) {
    const WordId id = tokens[i].id;
    hashes[i] = hashPair(previous, id);
    __builtin_prefetch(&suspicionCellOf(hashes[i]));
    marked |= uint64_t((id == a) | (id == an) | (id == previous)) << i;
    previous = id;
  }
  for (size_t i = 0; i < tokens.size(); ++i)
    if (suspicionsOf(hashes[i]) != 0)
      marked |= uint64_t{1} << i;
  return marked;
}

class PassageChecker {
public:
  PassageChecker(std::string_view text, const Options &options, bool allowsUnseenFixes,
                 std::vector<Finding> &findings)
      : text_(text), options_(options), allowsUnseenFixes_(allowsUnseenFixes), findings_(findings) {
  }

  /// Looks at a token and the one before it. The tokens come in order.
  void notePair(Passage passage, const Token &second) {
    if (passage.size() < 2 || !options_.checks(second.context))
      return;
    const GrammarHeader &header = grammarHeader();
    const Spot spot{text_, passage, static_cast<size_t>(&second - passage.data())};
    const bool isArticle = second.id == header.a || second.id == header.an;
    unsigned suspicions = 0;
    if (spot.index > 0) {
      const Token &first = passage[spot.index - 1];
      if (second.word.afterBlank && !second.code && isTrusted(second.id))
        suspicions = suspicionsOf(hashPair(first.id, second.id));
      const bool mayBeConfused = (suspicions & bitOf(PairSide::First)) != 0;
      if (mayBeConfused || first.id == second.id || (isArticle && first.id == header.the))
        note(spot.movedTo(first), mayBeConfused);
    }
    if (const bool mayBeConfused = (suspicions & bitOf(PairSide::Second)) != 0;
        mayBeConfused || isArticle)
      note(spot, mayBeConfused);
  }

  void checkNoted() {
    if (noted_)
      check(*noted_, notedMayBeConfused_);
    noted_.reset();
    notedMayBeConfused_ = false;
  }

private:
  /// A token is in two pairs, so it is checked only when a later one is noted.
  void note(const Spot &spot, bool mayBeConfused) {
    if (noted_ && &noted_->token() != &spot.token())
      checkNoted();
    noted_ = spot;
    notedMayBeConfused_ |= mayBeConfused;
  }

  void check(const Spot &spot, bool mayBeConfused) {
    const Token &token = spot.token();
    if (&token == repeat_ || !isWordOfSentence(token))
      return;
    if (const Token *next = spot.next(); next && areRepeats(token.id, next->id)) {
      report(findRepeatedWord(spot), spot);
      // Whatever else looks wrong with the two comes of their meeting.
      repeat_ = next;
      return;
    }
    if (grammarOf(token.id).role == WordRole::Article)
      report(findWrongArticle(spot), spot);
    if (mayBeConfused)
      report(findConfusion(spot), spot);
  }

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

  std::string_view text_;
  const Options &options_;
  bool allowsUnseenFixes_;
  std::vector<Finding> &findings_;
  std::optional<Spot> noted_;
  bool notedMayBeConfused_ = false;
  /// The second word of the last repeat.
  const Token *repeat_ = nullptr;
};

} // namespace

void checkGrammar(std::string_view text, Passages passages, const Options &options,
                  bool allowsUnseenFixes, std::vector<Finding> &findings) {
  PassageChecker checker(text, options, allowsUnseenFixes, findings);
  WordId previous = kNoWord;
  for (std::span<const Token> rest = passages.tokens(); !rest.empty();) {
    const std::span tokens = rest.first(std::min(rest.size(), kTokensPerScreen));
    for (uint64_t marked = screen(tokens, previous); marked != 0; marked &= marked - 1) {
      const Token &token = tokens[std::countr_zero(marked)];
      checker.notePair(passages.around(token), token);
    }
    previous = tokens.back().id;
    rest = rest.subspan(tokens.size());
  }
  checker.checkNoted();
}

} // namespace spelld::spell
