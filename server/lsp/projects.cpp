#include "server/lsp/projects.h"

#include "server/config/project_root.h"
#include "server/platform/log.h"

namespace spelld::lsp {
namespace {

/// Past this many changed files, as after a checkout, indexing again in the background is cheaper
/// than reading each on the checking thread.
constexpr size_t kMaxRefreshedFiles = 32;
/// Projects with no open file that keep their index, for a user who goes back and forth.
constexpr size_t kMaxIdleProjects = 2;

} // namespace

Projects::Projects(platform::Worker &checker, Client &client, ProgressReporter &progress,
                   std::function<void(const Project &)> changed)
    : checker_(checker), client_(client), progress_(progress), changed_(std::move(changed)) {}

Projects::~Projects() {
  for (const auto &[root, project] : projects_)
    *project->abandoned = true;
}

std::shared_ptr<Project> Projects::projectOf(const AbsolutePath &path) {
  const AbsolutePath root = rootOf(path);
  if (const auto known = projects_.find(root); known != projects_.end())
    return known->second;
  const auto isIdle = [](const auto &entry) { return entry.second.use_count() == 1; };
  if (std::ranges::count_if(projects_, isIdle) > static_cast<ptrdiff_t>(kMaxIdleProjects))
    std::erase_if(projects_, isIdle);
  auto project = std::make_shared<Project>(root);
  project->configuration->setEditorSettings(editorSettings_);
  project->isEnabled = isEnabled_;
  loadBaseline(*project);
  return projects_[root] = project;
}

AbsolutePath Projects::rootOf(const AbsolutePath &path) const {
  if (path.empty())
    return folders_.empty() ? AbsolutePath() : rootOf(folders_.front());
  if (std::optional<AbsolutePath> root = config::findProjectRoot(path))
    return *root;
  AbsolutePath innermost;
  for (const AbsolutePath &folder : folders_)
    if (path.isWithin(folder) && (innermost.empty() || folder.isWithin(innermost)))
      innermost = folder;
  return innermost;
}

void Projects::addFolder(const AbsolutePath &folder) {
  if (folder.empty())
    return;
  platform::logInfo("workspace folder: ", folder);
  folders_.push_back(folder);
}

void Projects::setEditorSettings(json::Value settings) {
  if (settings == editorSettings_)
    return;
  editorSettings_ = std::move(settings);
  for (const auto &[root, project] : projects_) {
    project->configuration->setEditorSettings(editorSettings_);
    settingsChanged(project, Reindex::Yes);
  }
}

void Projects::setEnabled(bool isEnabled) {
  if (std::exchange(isEnabled_, isEnabled) == isEnabled)
    return;
  for (const auto &[root, project] : projects_) {
    project->isEnabled = isEnabled;
    changed_(*project);
  }
}

void Projects::reloadSettings(Reindex reindex) {
  for (const auto &[root, project] : projects_) {
    if (project->configuration->reloadIfChanged())
      settingsChanged(project, reindex);
    showProblems(*project);
  }
}

void Projects::settingsChanged(const std::shared_ptr<Project> &project, Reindex reindex) {
  loadBaseline(*project);
  changed_(*project);
  showProblems(*project);
  // Other paths may be excluded now.
  if (reindex == Reindex::Yes && (project->isIndexed || project->isIndexing))
    startIndexing(project);
}

void Projects::loadBaseline(Project &project) {
  const std::optional<AbsolutePath> path = project.configuration->baselinePath();
  if (!path)
    project.baseline.reset();
  else if (llvm::Expected<config::Baseline> baseline = config::Baseline::load(*path))
    project.baseline = std::move(*baseline);
  else
    client_.show(MessageType::Error,
                 "spelld: " + path->string() + ": " + llvm::toString(baseline.takeError()));
}

void Projects::showProblems(Project &project) {
  for (const config::ConfigProblem &problem : project.configuration->takeProblems())
    client_.show(problem.fatal ? MessageType::Error : MessageType::Warning,
                 "spelld: " + problem.describe());
}

void Projects::ensureIndexed(const std::shared_ptr<Project> &project) {
  if (!project->isIndexed && !project->isIndexing)
    startIndexing(project);
}

void Projects::whenIndexed(Project &project, platform::Task task) {
  if (project.isIndexed)
    task();
  else
    project.awaitingIndex.push_back(std::move(task));
}

void Projects::startIndexing(const std::shared_ptr<Project> &project) {
  if (project->root().empty())
    return;
  *project->abandoned = true;
  auto abandoned = project->abandoned = std::make_shared<std::atomic<bool>>(false);
  if (!std::exchange(project->isIndexing, true))
    project->progressToken = progress_.begin("Indexing words");
  project->indexingStart = platform::currentFileTime();
  project->stalePaths.clear();
  indexer_.post([this, token = project->progressToken, abandoned,
                 configuration = project->configuration, weakProject = std::weak_ptr(project)] {
    project::ProjectIndex index;
    if (!*abandoned)
      index = project::ProjectIndex::build(
          *configuration, progress_.fileCounter(token, [&] { return !*abandoned; }));
    checker_.post([this, token, abandoned, weakProject, index = std::move(index)]() mutable {
      const std::shared_ptr<Project> project = weakProject.lock();
      if (project && *abandoned)
        return;
      if (project)
        finishIndexing(project, std::move(index));
      progress_.end(token);
    });
  });
}

void Projects::finishIndexing(const std::shared_ptr<Project> &project,
                              project::ProjectIndex index) {
  project->index = std::move(index);
  platform::logInfo("indexed ", project->root());
  project->isIndexed = true;
  project->isIndexing = false;
  changed_(*project);
  for (platform::Task &task : std::exchange(project->awaitingIndex, {}))
    task();
  if (!project->isRefreshing)
    refreshStalePaths(project);
}

void Projects::fileOpened(const Project &project, const AbsolutePath &path) {
  // File times are coarser than the clock.
  constexpr std::chrono::nanoseconds kMargin = std::chrono::seconds(2);
  const auto status = platform::statusOf(path);
  if (status && status->modified + kMargin.count() > project.indexingStart)
    fileChanged(path);
}

void Projects::onDidChangeWatchedFiles(const protocol::DidChangeWatchedFilesParams &params) {
  reloadSettings();
  for (const protocol::FileEvent &change : params.changes)
    fileChanged(fileOf(change.uri));
}

void Projects::fileChanged(const AbsolutePath &path) {
  if (llvm::StringRef(path.string()).contains("/.git/"))
    return;
  for (const auto &[root, project] : projects_) {
    if (!project->contains(path) || !(project->isIndexed || project->isIndexing))
      continue;
    project->stalePaths.insert(path);
    if (!std::exchange(project->isRefreshing, true))
      checker_.post([this, project = project] { refreshStalePaths(project); });
  }
}

/// Reads one file for each turn of the loop, so that keystrokes get in between.
void Projects::refreshStalePaths(const std::shared_ptr<Project> &project, bool changed) {
  if (!project->isIndexing && project->stalePaths.size() > kMaxRefreshedFiles)
    startIndexing(project);
  project->isRefreshing = !project->isIndexing && !project->stalePaths.empty();
  if (!project->isRefreshing) {
    if (changed)
      changed_(*project);
    return;
  }
  const auto path = project->stalePaths.extract(project->stalePaths.begin());
  changed |= project->index.refresh(*project->configuration, path.value());
  checker_.post([this, project, changed] { refreshStalePaths(project, changed); });
}

} // namespace spelld::lsp
