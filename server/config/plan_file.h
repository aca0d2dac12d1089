// The file that `spelld plan` prints and `spelld fix --plan` reads. docs/planning.md describes it.
#pragma once

#include "server/config/value.h"

#include <string>
#include <string_view>
#include <vector>

namespace spelld::config {

/// What to do about one word.
struct Decision {
  enum class Action { Fix, Accept, Skip };

  Action action = Action::Skip;
  std::string word;
  /// Only for `Fix`. An empty one deletes the word.
  std::string correction;
  /// From 1.
  unsigned line = 0;
};

struct PlanFile {
  /// The arguments of the `spelld plan` that made it, from its first line.
  std::vector<std::string> arguments;
  /// No two are about the same word.
  std::vector<Decision> decisions;
  std::vector<SyntaxError> errors;
};

PlanFile parsePlanFile(std::string_view text);

/// A plan lists misspellings, so it is never checked, searched or corrected. `head` is the start of
/// a file, or all of it.
bool isPlanFile(std::string_view head);

// These give one line each, without its end.
std::string formatPlanHeader(const std::vector<std::string> &arguments);
std::string formatDecision(const Decision &decision);
/// The comment from which a `fix` line without an arrow takes its correction. `remark` has no
/// brackets.
std::string formatProposal(std::string_view word, std::string_view correction,
                           std::string_view remark);

} // namespace spelld::config
