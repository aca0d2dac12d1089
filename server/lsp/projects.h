#pragma once

#include "server/config/baseline.h"
#include "server/lsp/file_uri.h"
#include "server/lsp/progress.h"
#include "server/platform/file_system.h"
#include "server/project/project_index.h"

#include <map>
#include <set>

namespace spelld::lsp {

/// What the files under one root share. The root is empty for files that are judged alone.
struct Project {
  explicit Project(const AbsolutePath &root)
      : configuration(std::make_shared<config::Configuration>(root)), isIndexed(root.empty()) {}
  ~Project() { *abandoned = true; }

  const AbsolutePath &root() const { return configuration->root(); }
  bool contains(const AbsolutePath &path) const { return path.isWithin(root()); }

  /// Shared with the indexing thread.
  std::shared_ptr<config::Configuration> configuration;
  std::optional<config::Baseline> baseline;
  project::ProjectIndex index;
  /// The first indexing has ended.
  bool isIndexed;
  /// False while the user has switched spelling off. Then none of its documents is checked.
  bool isEnabled = true;

  // Only the class Projects uses the rest.

  /// Tells the newest indexing that its result is no longer wanted.
  std::shared_ptr<std::atomic<bool>> abandoned = std::make_shared<std::atomic<bool>>(false);
  platform::FileTime indexingStart = 0;
  bool isIndexing = false;
  /// An indexing that replaces an unfinished one keeps its token, so the user sees one progress
  /// bar.
  std::string progressToken;
  bool isRefreshing = false;
  /// Files that have changed since the index read them.
  std::set<AbsolutePath> stalePaths;
  std::vector<platform::Task> awaitingIndex;
};

/// Keeps the settings and the index of each project up to date. Used on the checking thread.
class Projects {
public:
  /// `changed` is called when a project's settings, baseline or index have changed.
  Projects(platform::Worker &checker, Client &client, ProgressReporter &progress,
           std::function<void(const Project &)> changed);
  ~Projects();

  /// `path` is empty for text with no file. A project that nobody points to may be dropped.
  std::shared_ptr<Project> projectOf(const AbsolutePath &path);
  /// Starts the first indexing, unless it has been started.
  void ensureIndexed(const std::shared_ptr<Project> &project);
  /// Calls `task` when the first indexing has ended.
  void whenIndexed(Project &project, platform::Task task);

  /// The editor's workspace folders. An empty path, as from a URI that is no file's, is not added.
  void addFolder(const AbsolutePath &folder);
  void removeFolder(const AbsolutePath &folder) { std::erase(folders_, folder); }
  const std::vector<AbsolutePath> &folders() const { return folders_; }

  const json::Value &editorSettings() const { return editorSettings_; }
  void setEditorSettings(json::Value settings);
  void setEnabled(bool isEnabled);

  void onDidChangeWatchedFiles(const protocol::DidChangeWatchedFilesParams &params);
  /// Follows a file that was saved, created or deleted.
  void fileChanged(const AbsolutePath &path);
  /// With no watcher, a file that is opened may have changed since it was indexed.
  void fileOpened(const Project &project, const AbsolutePath &path);
  enum class Reindex : bool { No, Yes };
  /// Takes up edits to configuration files, word lists and baselines.
  void reloadSettings(Reindex reindex = Reindex::Yes);
  void showProblems(Project &project);

private:
  AbsolutePath rootOf(const AbsolutePath &path) const;
  void settingsChanged(const std::shared_ptr<Project> &project, Reindex reindex);
  void loadBaseline(Project &project);
  void startIndexing(const std::shared_ptr<Project> &project);
  void finishIndexing(const std::shared_ptr<Project> &project, project::ProjectIndex index);
  void refreshStalePaths(const std::shared_ptr<Project> &project, bool changed = false);

  platform::Worker &checker_;
  Client &client_;
  ProgressReporter &progress_;
  std::function<void(const Project &)> changed_;
  json::Value editorSettings_ = json::Object();
  bool isEnabled_ = true;
  std::vector<AbsolutePath> folders_;
  platform::Worker indexer_;
  std::map<AbsolutePath, std::shared_ptr<Project>> projects_;
};

} // namespace spelld::lsp
