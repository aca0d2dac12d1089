#include "spell/draft/count_changes.h"

#include <algorithm>
#include <utility>

namespace spelld::spell {
namespace {

/// With more changed words than this, judging everything again is as quick as finding what they
/// affect.
constexpr size_t kMostChangesToTrace = 64;

} // namespace

void CountChanges::note(std::string_view summary, int sign) {
  if (everythingChanged_)
    return;
  readSummary(
      summary, [&](WordId id, int32_t count) { trustedWords_[id] += sign * count; },
      [&](std::string_view word, const Usage &usage) {
        suspects_[std::string(word)].add(usage, sign);
      },
      [](uint64_t, const NameUsage &) {});
}

void CountChanges::refresh(VerdictCache &verdicts, const ProjectView &project) {
  std::vector<WordKey> changedKeys;
  std::vector<std::string> changedSuspects;
  for (const auto &[id, change] : std::exchange(trustedWords_, {}).entries)
    if (change != 0)
      changedKeys.push_back(id);
  for (const auto &[word, change] : std::exchange(suspects_, {}))
    if (change.counts != Usage{}.counts) {
      changedKeys.push_back(suspectKey(word));
      changedSuspects.push_back(word);
    }

  const bool everything =
      std::exchange(everythingChanged_, false) || changedKeys.size() > kMostChangesToTrace;
  if (!everything && changedKeys.empty())
    return;
  const auto isStale = [&](const std::string &word, const Verdict &verdict) {
    // A suspect may be the word itself, or may have become a correction for it.
    const auto isSimilar = [&](const std::string &suspect) {
      return SuspectIndex::couldBeSimilar(suspect, word);
    };
    return everything ||
           std::ranges::find_first_of(verdict.countsRead, changedKeys) !=
               verdict.countsRead.end() ||
           std::ranges::any_of(changedSuspects, isSimilar);
  };
  verdicts.judgeAgain(isStale, project);
}

} // namespace spelld::spell
