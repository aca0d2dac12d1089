// Which correct words get written for which others.
#pragma once

#include <map>
#include <string>
#include <unordered_set>
#include <vector>

namespace spelld::tables {

/// The forms of one word. A form is empty if the word lacks it.
struct Inflections {
  std::string base;
  std::string past;
  std::string participle;
  std::string inS;
  std::string inIng;
};

/// Takes each of `words` as a base, and finds its regular forms among them. Sorted by base.
std::vector<Inflections> findInflections(const std::unordered_set<std::string> &words,
                                         const std::string &dataFolder);

/// Why one word may be written for another.
struct Likeness {
  /// The projects that made this correction.
  int fixes = 0;
  bool oneSlip = false;
  /// They are forms of one word.
  bool inflection = false;
  /// The one meant is the participle of the one typed.
  bool participle = false;
};

/// Keyed by the word typed and the word meant.
using Confusables = std::map<std::pair<std::string, std::string>, Likeness>;

/// Pairs up `words`. A pair from the misspellings in `dataFolder` needs only its correction there.
Confusables findConfusables(const std::unordered_set<std::string> &words,
                            const std::string &dataFolder);

} // namespace spelld::tables
