#pragma once

#include "server/change/plan.h"
#include "server/cli/console.h"

#include <map>

namespace spelld::cli {

/// What a series of plans does to each file, taken together.
class ChangedTexts {
public:
  struct File {
    platform::AbsolutePath newPath;
    text::TextFile before;
    std::string after;
  };

  /// The plan is for the files as the earlier ones leave them.
  void add(const change::Plan &plan);
  /// The files that are edited, by the paths that they had at first.
  const std::map<platform::AbsolutePath, File> &files() const { return files_; }
  const std::vector<change::Move> &moves() const { return moves_; }

private:
  std::map<platform::AbsolutePath, File> files_;
  std::vector<change::Move> moves_;
};

/// Lists the lines that were within their project's column limit, and now are not.
void noteLongLines(const ChangedTexts &changed, Console &console);

} // namespace spelld::cli
