#pragma once

#include "server/lsp/editor_choices.h"
#include "server/lsp/file_uri.h"
#include "server/lsp/progress.h"
#include "server/platform/file_system.h"
#include "server/project/known_findings.h"
#include "server/project/project_index.h"

#include <map>
#include <set>

namespace spelld::lsp {

/// What the files under one root share. The root is empty for files that are judged alone. A
/// workspace folder that has editor settings of its own gets a Project of its own for that root.
struct Project {
  explicit Project(const AbsolutePath &root)
      : configuration(std::make_shared<config::Configuration>(root)), isIndexed(root.empty()) {}
  ~Project() { *abandoned = true; }

  const AbsolutePath &root() const { return configuration->root(); }
  bool contains(const AbsolutePath &path) const { return path.isWithin(root()); }

  /// Shared with the indexing thread.
  std::shared_ptr<config::Configuration> configuration;
  std::optional<project::KnownFindings> baseline;
  project::ProjectIndex index;
  /// The first indexing has ended.
  bool isIndexed;
  EditorChoices choices;
  /// Changes when git's HEAD moves.
  std::string headStamp;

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
  /// `changed` is called when a project's settings, baseline, index or HEAD have changed, and
  /// `workspaceChanged` as soon as any file or any of the editor's settings is known to have.
  Projects(platform::Worker &checker, Client &client, ProgressReporter &progress,
           std::function<void(const Project &)> changed, std::function<void()> workspaceChanged);
  ~Projects();

  /// `path` is empty for text with no file. A project that nobody points to may be dropped.
  std::shared_ptr<Project> projectOf(const AbsolutePath &path);
  /// Starts the first indexing, unless it has been started.
  void ensureIndexed(const std::shared_ptr<Project> &project);
  /// Calls `task` when the first indexing has ended.
  void whenIndexed(Project &project, platform::Task task);

  /// The editor's workspace folders. A URI that is no file's is not added.
  void addFolder(const std::string &uri);
  void removeFolder(const std::string &uri);
  const std::vector<AbsolutePath> &folders() const { return folders_; }
  /// As the editor spells it, which may be through a link.
  const std::string &uriOfFolder(const AbsolutePath &folder) const { return uris_.at(folder); }

  const WorkspaceChoices &choices() const { return choices_; }
  void setChoices(WorkspaceChoices choices);

  void onDidChangeWatchedFiles(const protocol::DidChangeWatchedFilesParams &params);
  /// Follows a file that was saved, created or deleted.
  void fileChanged(const AbsolutePath &path);
  /// With no watcher, a file that is opened may have changed since it was indexed.
  void fileOpened(const Project &project, const AbsolutePath &path);
  enum class Reindex : bool { No, Yes };
  /// Takes up edits to configuration files, word lists and baselines.
  void reloadSettings(Reindex reindex = Reindex::Yes);
  void showProblems(Project &project);
  /// Indexes a project again if its HEAD has moved, since some clients tell of no changed files.
  void followBranches();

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
  std::function<void()> workspaceChanged_;
  WorkspaceChoices choices_;
  std::vector<AbsolutePath> folders_;
  std::map<AbsolutePath, std::string> uris_;
  platform::Worker indexer_;
  /// By root, and by the scope of the editor's settings.
  std::map<std::pair<AbsolutePath, AbsolutePath>, std::shared_ptr<Project>> projects_;
};

} // namespace spelld::lsp
