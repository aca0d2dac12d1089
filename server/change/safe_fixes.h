// Plans fixes to text. A fix is applied with nobody looking only if all of these are known:
//
//   1. The file is source or a document.                            project/file_role.h
//   2. The place is running text, and the lexer is sure of that.    spell/syntax/certainty.h
//   3. Nothing depends on the mistake, or all of that changes too.  dependants.h, layout.h
//   4. Nothing suggests that the author meant it.                   spell/safety/author_intent.h
//   5. The correction is the only likely one.                       Finding::fixableUnseen
//
// A check establishes only the last. The others need the file's whole text or a search of the
// project, and are tested here. `--log=info` says why each fix was left.
#pragma once

#include "server/change/plan.h"
#include "server/config/configuration.h"
#include "spell/finding.h"
#include "spell/syntax/language.h"

#include <span>
#include <string>
#include <vector>

namespace spelld::change {

/// A saved file or an open buffer.
struct FileToFix {
  /// Empty for a buffer that has no file.
  AbsolutePath path;
  /// Empty for a saved file.
  std::string bufferId;
  text::TextFile content;
  const spell::Language *language = nullptr;
  /// Sorted.
  std::vector<spell::Finding> findings;
};

/// What surrounds the files that are to be fixed.
struct FixScope {
  /// Of their project. Never null.
  config::Configuration *configuration = nullptr;
  /// The files and folders to search for dependants: usually the project's root alone.
  std::vector<AbsolutePath> searched;
  /// Other open buffers, which are searched in place of their saved files and never changed.
  std::vector<FileToFix> buffers;
  /// Whether a link in any saved file may change along with its heading.
  bool mayEditOtherFiles = true;
  /// The user has asked for strings to be fixed too.
  bool fixesStrings = false;
  /// The user will review the result, and has asked for first suggestions that are only likely. The
  /// other four conditions still hold.
  bool takesLikelySuggestions = false;
};

/// Plans every fix that is safe, and removes the findings that those mend from `files`. The plans
/// have no doubts and share no file, so one may fail and leave the others right. If any finding
/// could be fixed, this reads the whole scope, and so blocks for a while. Any thread may call it.
std::vector<Plan> planSafeFixes(std::span<FileToFix> files, const FixScope &scope);

/// Plans a correction that the user has chosen, to a finding that is in no name. It keeps a table
/// aligned, and takes a heading's underline and links along; what it cannot keep is a doubt. It
/// reads the scope only for a heading.
Plan planFix(const FileToFix &file, const spell::Finding &finding, const std::string &replacement,
             const FixScope &scope);

} // namespace spelld::change
