#pragma once

#include "spell/judge/verdict_cache.h"
#include "support/keyed_table.h"

#include <string>
#include <unordered_map>

namespace spelld::spell {

/// How edits changed the word counts of a draft. An edit scans a whole block again, and most of the
/// words that it takes away it adds again, so the changes are summed before they are acted on.
class CountChanges {
public:
  /// Notes that the words of a summary were added (`sign` is 1) or taken away (-1).
  void note(std::string_view summary, int sign);
  void noteEverythingChanged() { everythingChanged_ = true; }

  /// Judges again each word whose verdict read a count that has changed, and forgets the changes.
  void refresh(VerdictCache &verdicts, const ProjectView &project);

private:
  KeyedTable<int32_t> trustedWords_;
  std::unordered_map<std::string, Usage> suspects_;
  bool everythingChanged_ = true;
};

} // namespace spelld::spell
