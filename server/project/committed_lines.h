#pragma once

#include "spell/finding.h"
#include "support/keyed_table.h"
#include "support/line_table.h"

#include <optional>
#include <string>
#include <vector>

namespace spelld::project {

/// The lines that a file had when it was last committed. Lines are known by their text and not by
/// their place, so an edit needs no new diff, and a line that was only moved is still old.
class CommittedLines {
public:
  /// `text` is absent for a file that is new.
  explicit CommittedLines(const std::optional<std::string> &text);
  /// The lines of all the cells of a notebook, from the text of its file.
  static CommittedLines ofNotebook(const std::optional<std::string> &json);

  /// Removes the findings in old lines of a text that now has `lines`, and those in an old path.
  void hide(const LineTable &lines, std::vector<spell::Finding> &findings) const;

private:
  /// How many of the two lines around this one were its neighbours before.
  int oldNeighboursOf(const LineTable &lines, uint32_t line) const;

  bool isCommitted_;
  /// How often each line stood in the text, by its hash.
  KeyedTable<uint32_t> copies_;
  /// True for the hash of two lines that followed one another.
  KeyedTable<bool> pairs_;
};

} // namespace spelld::project
