// A bare verb after a form of `be` or `have`, where a participle belongs: `must be compute`.
#include "spell/rules/evidence/confusion_evidence.h"
#include "spell/rules/evidence/likely_confusion.h"
#include "spell/rules/rule.h"

namespace spelld::spell {

void findMissingParticiples(const Sentences &sentences, std::vector<Finding> &findings) {
  for (const Cursor &cursor : sentences.confusableWords)
    if (auxiliaryBefore(cursor))
      if (auto confusion = likeliestConfusion(cursor);
          confusion && confusion->lacksParticiple && confusion->odds >= kLeastOddsOfParticiple)
        findings.push_back(cursor.finding(std::move(confusion->suggestions)));
}

} // namespace spelld::spell
