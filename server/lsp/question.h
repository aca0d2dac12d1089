#pragma once

#include "server/change/plan.h"

#include <map>
#include <string>
#include <vector>

namespace spelld::lsp {

/// Puts all the doubts of a plan under `firstLines`, of which the first is the question itself.
std::string questionAbout(const change::Plan &plan, std::vector<std::string> firstLines);

/// The doubts that the user has accepted. A change is planned again after each question, because
/// files may have changed meanwhile, and the new plan may have doubts that the user has not seen.
class AcceptedDoubts {
public:
  void add(const std::vector<change::Doubt> &doubts);
  /// Whether no doubt is of a new kind, or concerns more places than the question counted.
  bool cover(const std::vector<change::Doubt> &doubts) const;

private:
  std::map<change::Doubt::Kind, size_t> counts_;
};

} // namespace spelld::lsp
