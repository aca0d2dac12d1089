// A correct word that was written for a similar one: `greater then`, `read form the`.
#include "spell/rules/evidence/likely_confusion.h"
#include "spell/rules/rule.h"

namespace spelld::spell {

void findConfusions(const Sentences &sentences, std::vector<Finding> &findings) {
  // At these log odds the rule is right about 97 times in 100.
  constexpr float kLeastOdds = 2.3F;
  for (const Cursor &cursor : sentences.confusableWords)
    if (auto confusion = likeliestConfusion(cursor);
        confusion && !confusion->lacksParticiple && confusion->odds >= kLeastOdds)
      findings.push_back(cursor.finding(std::move(confusion->suggestions)));
}

} // namespace spelld::spell
