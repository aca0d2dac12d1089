#pragma once

#include "server/lsp/command_arguments.h"
#include "server/lsp/projects.h"

#include <atomic>
#include <chrono>
#include <map>
#include <memory>
#include <optional>

namespace spelld::lsp {

/// Checks the workspace's saved files, and can keep the client's list of their findings true. A
/// change in one file can alter the findings of any other, so the whole check runs again, which the
/// cache makes cheap, and the client is told what differs. Used on the checking thread.
class WorkspaceList {
public:
  WorkspaceList(platform::Worker &checker, Client &client, ProgressReporter &progress,
                Projects &projects)
      : checker_(checker), client_(client), progress_(progress), projects_(projects) {}
  ~WorkspaceList() { *abandoned_ = true; }

  void onCheck(const CheckWorkspaceArgument &argument, const Callback<CheckWorkspaceResult> &reply);
  void onForget(const protocol::NoParams &, const Callback<protocol::NoParams> &reply);
  /// Says that a file, a setting or a workspace folder may have changed.
  void noteChange();

private:
  using Clock = std::chrono::steady_clock;
  struct Kept {
    /// Empty for all workspace folders.
    std::vector<AbsolutePath> paths;
    /// The diagnostics that the client has, by URI.
    std::map<std::string, json::Value> files;
    std::string stoppedBy;
    /// Only a project that is held has its settings files and its branch watched.
    std::vector<std::shared_ptr<Project>> projects;
  };

  void start(const std::vector<AbsolutePath> &paths, project::Progress progress,
             std::function<void(const CheckWorkspaceResult &)> done);
  void scheduleRefresh();
  void refresh();
  /// Makes `result` the list, and tells the client what differs.
  void publish(const CheckWorkspaceResult &result);

  platform::Worker &checker_;
  Client &client_;
  ProgressReporter &progress_;
  Projects &projects_;
  std::optional<Kept> kept_;
  /// How many changes there have been, and how many of them the list has taken in.
  uint64_t changes_ = 0;
  uint64_t changesListed_ = 0;
  /// A refresh is waiting or running.
  bool isRefreshing_ = false;
  Clock::time_point restUntil_;
  /// Tells a running refresh that its list is no longer kept.
  std::shared_ptr<std::atomic<bool>> abandoned_ = std::make_shared<std::atomic<bool>>(false);
  platform::Worker worker_;
};

} // namespace spelld::lsp
