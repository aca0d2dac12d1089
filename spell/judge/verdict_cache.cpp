#include "spell/judge/verdict_cache.h"

namespace spelld::spell {

const Verdict &VerdictCache::verdictOn(const std::string &word, const ProjectView &project) {
  return verdicts_.get(word, [&] { return judge(word, project); });
}

void VerdictCache::judgeAgain(const Filter &isStale, const ProjectView &project) {
  verdicts_.forEach([&](const std::string &word, Verdict &verdict) {
    if (isStale(word, verdict))
      verdict = judge(word, project);
  });
}

Verdict VerdictCache::judge(const std::string &word, const ProjectView &project) {
  const auto analyze = [&] { return WordAnalysis(word); };
  Verdict verdict =
      analyses_ ? judgeWord(analyses_->get(word, analyze), project) : judgeWord(analyze(), project);
  // Corrections take much room, and only the strict level shows those of jargon.
  if (!strict_ && !verdict.couldBeLikelySlip())
    verdict.corrections = std::vector<Correction>();
  return verdict;
}

} // namespace spelld::spell
