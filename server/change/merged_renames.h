#pragma once

#include "server/change/rename.h"

#include <map>

namespace spelld::change {

/// Joins renames that were planned apart, for the same saved files, into one plan.
class MergedRenames {
public:
  /// Why the rename does not go with those that were added, as a sentence without its full stop.
  std::optional<std::string> findClash(const RenameRequest &request, const Plan &plan) const;
  /// `words` are the edits that turn the old name into the new one. The merged plan edits only
  /// those words, so that a caller can follow the other findings in the name.
  void add(const RenameRequest &request, const std::vector<Edit> &words, Plan plan);

  const std::map<AbsolutePath, FileChange> &files() const { return files_; }
  /// In the order of a plan's moves.
  std::vector<Move> moves() const;
  /// Whether the bytes from `begin` to `end` of a saved file change.
  bool touches(const AbsolutePath &path, uint32_t begin, uint32_t end) const;

private:
  std::map<AbsolutePath, FileChange> files_;
  /// From the old path to the new one.
  std::map<AbsolutePath, AbsolutePath> moves_;
  /// From the new name to the old one.
  std::map<std::string, std::string> oldNames_;
};

} // namespace spelld::change
