#include "spell/judge/sole_correction.h"

#include <algorithm>

namespace spelld::spell {
namespace {

/// Whether public projects corrected the word to something else at least half as often.
bool hasCommonOtherCorrection(std::string_view word, const Correction &best) {
  int chosen = 0, other = 0;
  for (const Replacement &known : knownCorrections(findWord(word))) {
    int &projects = textOf(known) == best.text ? chosen : other;
    projects = std::max<int>(projects, known.projects);
  }
  return other > 0 && 2 * other >= chosen;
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

/// Programmers make terms by putting a letter before a word, and names by joining words. A change
/// to either kind is safe only if other projects have made it.
bool mayConcernName(const Correction &best) {
  const CorrectionFeatures &features = best.features;
  return features.knownFix == 0 && (features.firstLetterDropped > 0 || features.projectWord > 0);
}

} // namespace

bool isSoleCorrection(std::string_view word, const Correction &best) {
  return !hasCommonOtherCorrection(word, best) && !mayBePossessive(word, best) &&
         !mayBeBritish(word, best) && !mayConcernName(best);
}

} // namespace spelld::spell
