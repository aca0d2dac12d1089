// A change of several files cannot be made in one step, and a kill may come between two steps. So
// all of it is first written to a journal, which is removed when the last step is done.
//
// The journal does not record progress. The files themselves tell it: each is replaced atomically,
// so it has either its old or its new hash, and a moved file is under one name or the other.
#pragma once

#include "server/change/plan.h"

#include <llvm/Support/Error.h>

#include <optional>
#include <string_view>
#include <vector>

namespace spelld::change {

constexpr std::string_view kJournalName = ".spelld-journal";

struct Journal {
  /// A file's text before or after the change, and the edits that turn it into the other.
  struct Version {
    uint64_t hash = 0;
    std::vector<Edit> edits;

    bool matches(std::string_view text) const;
  };
  struct File {
    AbsolutePath path;
    Version before;
    Version after;
  };

  /// Of the journal itself. All that it changes is under the same folder.
  /// Empty if no folder holds all the files, as when they are on several drives.
  AbsolutePath path;
  std::vector<File> files;
  std::vector<Move> moves;

  /// It lies in `folder`, or further up if the plan reaches outside that.
  static Journal of(const Plan &plan, AbsolutePath folder);
  /// Errors name their cause but not the path.
  static llvm::Expected<Journal> load(const AbsolutePath &path);
  llvm::Error save() const;
};

/// The nearest journal in `path` or in a folder above it.
std::optional<AbsolutePath> findJournal(AbsolutePath path);

} // namespace spelld::change
