#pragma once

#include "spell/judge/verdict.h"

#include <string>
#include <unordered_map>
#include <vector>

namespace spelld::spell {

/// The verdicts on the suspects of one draft, each kept until its evidence changes.
class VerdictCache {
public:
  struct Entry {
    Study study;
    Verdict verdict;
    /// How many of the draft's blocks hold the word.
    int holders = 0;
    bool stale = true;
  };

  /// The entry stays where it is until `release` is called as often as `hold`.
  Entry *hold(const std::string &word);
  void release(Entry *entry);

  /// Notes that the words of a summary were added (1) or taken away (-1).
  void noteChange(std::string_view summary, int sign);
  void noteEverythingChanged() { everythingChanged_ = true; }
  /// Judges again each word whose evidence changed.
  void update(const ProjectView &project);

private:
  void markStale();

  std::unordered_map<std::string, Entry> entries_;
  bool anyStale_ = false;
  int sizeClass_ = 0;

  /// Most of what an edit takes away it adds again, so changes are summed before they are acted on.
  KeyedTable<int32_t> trustedChanges_;
  std::unordered_map<std::string, Usage> suspectChanges_;
  bool everythingChanged_ = false;
};

} // namespace spelld::spell
