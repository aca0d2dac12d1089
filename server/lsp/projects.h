#pragma once

#include "server/config/baseline.h"
#include "server/lsp/client.h"
#include "server/lsp/event_loop.h"
#include "server/project/project_index.h"

#include <map>
#include <set>

namespace spelld::lsp {

/// What the files under one root share. The root is empty for files that are judged alone.
struct Project {
  explicit Project(const std::string &root)
      : configuration(std::make_shared<config::Configuration>(root)), indexed(root.empty()) {}
  ~Project() { *abandoned = true; }

  const std::string &root() const { return configuration->root(); }
  bool contains(std::string_view path) const;

  /// Shared with the indexing thread.
  std::shared_ptr<config::Configuration> configuration;
  std::optional<config::Baseline> baseline;
  project::ProjectIndex index;
  /// The first indexing has ended.
  bool indexed;

  // The rest is for Projects alone.

  /// Tells the newest indexing that its result is no longer wanted.
  std::shared_ptr<std::atomic<bool>> abandoned = std::make_shared<std::atomic<bool>>(false);
  std::chrono::system_clock::time_point indexingStart;
  bool indexing = false;
  /// One token serves an indexing and those that overtake it.
  std::string progress;
  bool refreshing = false;
  /// Files that have changed since the index read them.
  std::set<std::string> stalePaths;
  std::vector<Task> awaitingIndex;
};

/// Keeps the settings and the index of each project up to date. Used on the checking thread.
class Projects {
public:
  /// `changed` is called when a project's settings, baseline or index have.
  Projects(EventLoop &checker, Client &client, std::function<void(const Project &)> changed);
  ~Projects();

  /// `path` is empty for text with no file. Only the caller's pointer is sure to keep it open.
  std::shared_ptr<Project> projectOf(const std::string &path);
  /// Starts the first indexing, unless it has been started.
  void ensureIndexed(const std::shared_ptr<Project> &project);
  /// Calls `task` when the first indexing has ended.
  void whenIndexed(Project &project, Task task);

  std::vector<std::string> folders;
  const json::Value &editorSettings() const { return editorSettings_; }
  void setEditorSettings(json::Value settings);

  /// Follows a file that was saved, created or deleted.
  void fileChanged(const std::string &path);
  /// With no watcher, a file that is opened may have changed since it was indexed.
  void fileOpened(const Project &project, const std::string &path);
  enum class Reindex : bool { No, Yes };
  /// Takes up edits to configuration files, word lists and baselines.
  void reloadSettings(Reindex reindex = Reindex::Yes);
  void showProblems(Project &project);

private:
  std::string rootOf(const std::string &path) const;
  void settingsChanged(const std::shared_ptr<Project> &project, Reindex reindex);
  void loadBaseline(Project &project);
  void startIndexing(const std::shared_ptr<Project> &project);
  void finishIndexing(const std::shared_ptr<Project> &project, project::ProjectIndex index);
  void refreshStalePaths(const std::shared_ptr<Project> &project, bool changed = false);

  EventLoop &checker_;
  Client &client_;
  std::function<void(const Project &)> changed_;
  json::Value editorSettings_ = json::Object();
  Worker indexer_;
  std::map<std::string, std::shared_ptr<Project>> projects_;
};

} // namespace spelld::lsp
