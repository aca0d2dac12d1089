#pragma once

#include "spell/judge/verdict.h"
#include "support/memo.h"

#include <functional>
#include <string>

namespace spelld::spell {

/// Judges each distinct suspect once. The caller passes the same view of the project each time, and
/// calls `judgeAgain` when the counts in that view change.
class VerdictCache {
public:
  /// `strict` is the level of the options that the verdicts will serve. Caches for different views
  /// can share `analyses`, since those do not depend on the project.
  explicit VerdictCache(bool strict, Memo<WordAnalysis> *analyses = nullptr)
      : strict_(strict), analyses_(analyses) {}

  /// The verdict keeps its address until it is removed. Thread-safe, unlike the other members.
  const Verdict &verdictOn(const std::string &word, const ProjectView &project);

  using Filter = std::function<bool(const std::string &word, const Verdict &verdict)>;
  void judgeAgain(const Filter &isStale, const ProjectView &project);
  void removeIf(const Filter &isUnused) { verdicts_.removeIf(isUnused); }
  void forEach(const auto &visit) { verdicts_.forEach(visit); }
  size_t size() const { return verdicts_.size(); }

private:
  Verdict judge(const std::string &word, const ProjectView &project);

  bool strict_;
  Memo<WordAnalysis> *analyses_;
  Memo<Verdict> verdicts_;
};

} // namespace spelld::spell
