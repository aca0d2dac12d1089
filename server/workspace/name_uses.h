#pragma once

#include "spell/draft.h"

#include <string_view>
#include <vector>

namespace spelld::workspace {

/// A place that a rename should change.
struct NameUse {
  enum class Kind {
    Identifier,
    Mention, ///< In a comment or prose, where changing it cannot change what a program does.
    Other,   ///< In a string, or a file of unknown type.
  };
  uint32_t offset = 0;
  Kind kind = Kind::Other;
};

/// The uses of a whole name, in order. Leaves out URLs and `#include` lines, whose targets would
/// keep their names.
std::vector<NameUse> findUses(std::string_view text, const spell::Language &language,
                              std::string_view name);
/// The same, lexing only the lines that hold the name.
std::vector<NameUse> findUses(const spell::Draft &draft, std::string_view name);

bool hasIdentifier(const std::vector<NameUse> &uses);

} // namespace spelld::workspace
