#pragma once

#include "server/platform/absolute_path.h"
#include "spell/finding.h"

#include <string>
#include <string_view>
#include <vector>

namespace spelld::cli {

struct NewLine {
  /// From 1, in the content that git would commit. A filter may make that differ from the file.
  size_t number = 0;
  std::string text;
};

struct ChangedFile {
  platform::AbsolutePath path;
  /// Ascending. Empty for an untracked file, which is all new.
  std::vector<NewLine> newLines;
  /// Git's name for the content, if that is staged.
  std::string object;

  /// Removes the findings on lines that are not new. `text` is the file's.
  void keepNew(std::string_view text, std::vector<spell::Finding> &findings) const;
};

} // namespace spelld::cli
