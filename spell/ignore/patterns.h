#pragma once

#include "spell/finding.h"

#include <string_view>
#include <vector>

namespace spelld::spell {

/// The user's regular expressions for text that is not to be reported.
class IgnorePatterns {
public:
  /// Removes the findings that a match in `text` touches. Costs nothing without patterns.
  void apply(std::string_view text, std::vector<Finding> &findings) const;
};

} // namespace spelld::spell
