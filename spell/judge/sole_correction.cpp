#include "spell/judge/sole_correction.h"

#include <algorithm>
#include <array>

namespace spelld::spell {
namespace {

/// How many public projects corrected a word to our correction, and to the commonest other one.
struct Precedents {
  int ours = 0;
  int other = 0;
};

Precedents precedentsOf(std::string_view word, const Correction &best) {
  Precedents precedents;
  for (const Replacement &known : knownCorrections(findWord(word))) {
    int &projects = textOf(known) == best.text ? precedents.ours : precedents.other;
    projects = std::max<int>(projects, known.projects);
  }
  return precedents;
}

/// `womens` may be `women` with a letter too many, or `women's` without its apostrophe.
bool mayBePossessive(std::string_view word, const Correction &best) {
  return word.ends_with('s') && !word.ends_with("ss") &&
         word.substr(0, word.size() - 1) == best.text;
}

/// The table lacks the British form of some technical words, such as `rasterising`.
bool mayBeBritish(std::string_view word, const Correction &best) {
  const auto [typed, meant] = std::ranges::mismatch(word, best.text);
  const std::string_view typedRest(typed, word.end()), meantRest(meant, best.text.end());
  return (typedRest.starts_with('s') && meantRest.starts_with('z') &&
          typedRest.substr(1) == meantRest.substr(1)) ||
         (typedRest.starts_with("ur") && typedRest.substr(1) == meantRest &&
          typed != word.begin() && typed[-1] == 'o');
}

bool isPrefixAndWord(std::string_view word, std::string_view prefix, size_t shortestRoot) {
  return word.starts_with(prefix) && word.size() >= prefix.size() + shortestRoot &&
         entryOf(findWord(word.substr(prefix.size()))).english;
}

/// Any verb can take `re`, so `readded` may be `re-added` whatever others have corrected it to.
bool mayMeanAgain(std::string_view word) {
  constexpr size_t kShortestRoot = 3;
  return isPrefixAndWord(word, "re", kShortestRoot);
}

bool mayBePrefixed(std::string_view word) {
  constexpr size_t kShortestRoot = 4;
  return std::ranges::any_of(std::array{"un", "de", "pre"}, [&](std::string_view prefix) {
    return isPrefixAndWord(word, prefix, kShortestRoot);
  });
}

/// These often have a second reading, so their correction is trusted only if other projects have
/// made it: a short word, which is one slip from many; a word with a prefix, or with one letter
/// before it (`ccontiguous`); a word with few letters for its slips; and one of the project's own
/// names.
bool needsPrecedent(std::string_view word, const Correction &best) {
  constexpr size_t kLongestShortWord = 4;
  const size_t slips = 1 + best.features.twoEdits + 2 * best.features.threeEdits;
  return word.size() <= kLongestShortWord * slips || mayBePrefixed(word) ||
         best.features.firstLetterDropped > 0 || best.features.projectWord > 0;
}

} // namespace

bool isSoleCorrection(std::string_view word, const Correction &best, float bestChance) {
  // `reated` is one slip from both `related` and `created`. Only other projects can settle that.
  constexpr float kChanceOfUnrivalled = 0.99F;
  constexpr int kPrecedentsOverRival = 2;
  const auto [ours, other] = precedentsOf(word, best);
  const bool hasCommonOther = other > 0 && 2 * other >= ours;
  const bool hasRival = bestChance < kChanceOfUnrivalled && ours < kPrecedentsOverRival;
  return !hasCommonOther && !hasRival && (ours > 0 || !needsPrecedent(word, best)) &&
         !mayMeanAgain(word) && !mayBePossessive(word, best) && !mayBeBritish(word, best);
}

} // namespace spelld::spell
