#include "server/project/known_findings.h"

#include "server/platform/file_system.h"
#include "server/platform/log.h"

namespace spelld::project {

using platform::AbsolutePath;

void KnownFindings::hide(const AbsolutePath &path, std::string_view text,
                         std::vector<spell::Finding> &findings) {
  if (findings.empty() || baseline_->lists(path))
    return baseline_->hide(path, text, findings);
  if (const std::optional<AbsolutePath> former = formerPathOf(path, text, findings)) {
    platform::logDebug("the baseline knows ", path, " as ", *former);
    baseline_->hide(*former, text, findings);
  }
}

void KnownFindings::forgetMoves() {
  std::scoped_lock lock(mutex_);
  isCurrent_ = false;
}

std::optional<AbsolutePath>
KnownFindings::formerPathOf(const AbsolutePath &path, std::string_view text,
                            const std::vector<spell::Finding> &findings) {
  std::scoped_lock lock(mutex_);
  if (!std::exchange(isCurrent_, true)) {
    std::vector<AbsolutePath> gone = baseline_->paths();
    std::erase_if(gone, [](const AbsolutePath &listed) { return platform::exists(listed); });
    const bool hasMovedAgain = std::ranges::any_of(
        moves_.formerPaths, [](const auto &move) { return !platform::exists(move.first); });
    if (gone != gone_ || hasMovedAgain)
      moves_ = findMovedFiles(root_, gone);
    gone_ = std::move(gone);
  }
  if (const auto move = moves_.formerPaths.find(path); move != moves_.formerPaths.end())
    return move->second;
  // CI often has a clone without history, and an editor moves a file without telling git.
  return baseline_->findSameLines(moves_.unexplained, text, findings);
}

} // namespace spelld::project
