#pragma once

#include "server/config/baseline.h"
#include "server/project/moved_files.h"

#include <memory>
#include <mutex>

namespace spelld::project {

/// A baseline as it applies to a project today, in which files may have moved. Thread-safe.
class KnownFindings {
public:
  /// `root` is empty if there is no project.
  KnownFindings(std::shared_ptr<const config::Baseline> baseline, platform::AbsolutePath root)
      : baseline_(std::move(baseline)), root_(std::move(root)) {}

  /// Removes the known findings of the file at `path`, which holds `text`. It may run git, but only
  /// if the baseline lists a file that is gone.
  void hide(const platform::AbsolutePath &path, std::string_view text,
            std::vector<spell::Finding> &findings);
  /// Has the next call look again for files that are gone.
  void forgetMoves();

private:
  std::optional<platform::AbsolutePath> formerPathOf(const platform::AbsolutePath &path,
                                                     std::string_view text,
                                                     const std::vector<spell::Finding> &findings);

  const std::shared_ptr<const config::Baseline> baseline_;
  const platform::AbsolutePath root_;

  std::mutex mutex_;
  bool isCurrent_ = false;
  /// The baseline's paths that no longer exist, and what became of them.
  std::vector<platform::AbsolutePath> gone_;
  MovedFiles moves_;
};

} // namespace spelld::project
