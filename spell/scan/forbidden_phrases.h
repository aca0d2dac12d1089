#pragma once

#include "spell/finding.h"
#include "spell/lexicon/user_words.h"

#include <span>
#include <vector>

namespace spelld::spell {

/// The forbidden phrases in the running text of one passage, whose spans these are. The findings
/// are sorted and do not overlap. Of a phrase that runs over a line end, one line's part is the
/// finding.
std::vector<Finding> findForbiddenPhrases(std::string_view text, std::span<const Span> spans,
                                          const UserWords &words);

} // namespace spelld::spell
