// The judge takes a word that is used often for jargon. When only new lines are checked, that would
// let a change vouch for its own typo, so all the new uses of a word count as one.
#pragma once

#include "spell/lexicon/vocabulary.h"

#include <map>
#include <string>
#include <string_view>

namespace spelld::spell {

class NewUses {
public:
  /// Takes the summaries of one file, with its new lines and without them.
  void addFile(std::string_view withNewLines, std::string_view withoutNewLines);
  /// What to take off the project's counts, to leave one new use of each suspect.
  Vocabulary surplus() const;

private:
  std::map<std::string, Usage, std::less<>> uses_;
};

} // namespace spelld::spell
