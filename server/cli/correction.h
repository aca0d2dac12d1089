#pragma once

#include "server/change/rename.h"
#include "server/cli/commands.h"
#include "server/project/check_paths.h"

#include <llvm/Support/raw_ostream.h>

namespace spelld::cli {

/// Plans the correction of one finding that the user chooses: a rename if the word is part of an
/// identifier or of a file's name, and otherwise a fix to text.
class Correction {
public:
  /// Searches the project if it may be a rename. `file` and `selection` must outlive the object.
  Correction(const project::CheckedFile &file, spell::Finding finding, const Selection &selection);

  bool isRename() const { return isRename_; }
  /// Lists what a rename would change, or says why there can be none. It counts all the uses, and
  /// shows the first `mostUses`.
  void showReach(llvm::raw_ostream &out, size_t mostUses = SIZE_MAX) const;

  /// The plan that puts `replacement` in place of the word.
  change::Plan plan(const std::string &replacement) const;
  /// A file that `plan` edits, but that `showReach` did not show as it is now.
  std::optional<platform::AbsolutePath> findUnseenChange(const change::Plan &plan) const;
  /// A rename replaces whole names. These are its edits cut down to the word, so that the other
  /// findings in the name are not lost.
  std::vector<change::Edit> editsToWord(const change::FileChange &file) const;

private:
  const project::CheckedFile &file_;
  const Selection &selection_;
  spell::Finding finding_;
  change::RenameRequest request_;
  change::Plan preview_;
  bool isRename_ = false;
};

/// Adds Hunspell's suggestions where ours may lack the right one, and keeps as many as one digit
/// can choose from.
void addSlowSuggestions(const project::CheckedFile &file, spell::Finding &finding);

/// Says what a plan that has been applied has renamed.
void showRenamed(const change::Plan &plan, bool isRename, llvm::raw_ostream &out);

} // namespace spelld::cli
