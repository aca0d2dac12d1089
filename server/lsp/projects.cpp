#include "server/lsp/projects.h"

#include "server/lsp/file_progress.h"
#include "server/platform/paths.h"

#include <llvm/Support/FileSystem.h>

namespace spelld::lsp {
namespace {

/// Past this many changed files, as after a checkout, indexing again in the background is cheaper
/// than reading each on the checking thread.
constexpr size_t kMaxRefreshedFiles = 32;
/// Projects with no open file that keep their index, for a user who goes back and forth.
constexpr size_t kMaxIdleProjects = 2;

} // namespace

bool Project::contains(std::string_view path) const {
  return !root().empty() && platform::isWithin(path, root());
}

Projects::Projects(EventLoop &checker, Client &client, std::function<void(const Project &)> changed)
    : checker_(checker), client_(client), changed_(std::move(changed)) {}

Projects::~Projects() {
  for (const auto &[root, project] : projects_)
    *project->abandoned = true;
}

std::shared_ptr<Project> Projects::projectOf(const std::string &path) {
  const std::string root = rootOf(path);
  if (const auto known = projects_.find(root); known != projects_.end())
    return known->second;
  const auto isIdle = [](const auto &entry) { return entry.second.use_count() == 1; };
  if (std::ranges::count_if(projects_, isIdle) > static_cast<ptrdiff_t>(kMaxIdleProjects))
    std::erase_if(projects_, isIdle);
  auto project = std::make_shared<Project>(root);
  project->configuration->setEditorSettings(editorSettings_);
  loadBaseline(*project);
  return projects_[root] = project;
}

std::string Projects::rootOf(const std::string &path) const {
  if (path.empty())
    return folders.empty() ? "" : rootOf(folders.front());
  if (std::optional<std::string> root = config::findProjectRoot(path))
    return *root;
  std::string innermost;
  for (const std::string &folder : folders)
    if (platform::isWithin(path, folder) && folder.size() > innermost.size())
      innermost = folder;
  return innermost;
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
  if (reindex == Reindex::Yes && (project->indexed || project->indexing))
    startIndexing(project);
}

void Projects::loadBaseline(Project &project) {
  const std::optional<std::string> path = project.configuration->baselinePath();
  if (!path)
    project.baseline.reset();
  else if (llvm::Expected<config::Baseline> baseline = config::Baseline::load(*path))
    project.baseline = std::move(*baseline);
  else
    client_.show(MessageType::Error,
                 "spelld: " + *path + ": " + llvm::toString(baseline.takeError()));
}

void Projects::showProblems(Project &project) {
  for (const config::ConfigProblem &problem : project.configuration->takeProblems())
    client_.show(problem.fatal ? MessageType::Error : MessageType::Warning,
                 "spelld: " + problem.describe());
}

void Projects::ensureIndexed(const std::shared_ptr<Project> &project) {
  if (!project->indexed && !project->indexing)
    startIndexing(project);
}

void Projects::whenIndexed(Project &project, Task task) {
  if (project.indexed)
    task();
  else
    project.awaitingIndex.push_back(std::move(task));
}

void Projects::startIndexing(const std::shared_ptr<Project> &project) {
  if (project->root().empty())
    return;
  *project->abandoned = true;
  auto abandoned = project->abandoned = std::make_shared<std::atomic<bool>>(false);
  if (!std::exchange(project->indexing, true))
    project->progress = client_.beginProgress("Indexing words");
  project->indexingStart = std::chrono::system_clock::now();
  project->stalePaths.clear();
  indexer_.post([this, token = project->progress, abandoned, configuration = project->configuration,
                 weakProject = std::weak_ptr(project)] {
    project::ProjectIndex index;
    if (!*abandoned)
      index = project::ProjectIndex::build(
          *configuration, fileProgress(checker_, client_, token, [&] { return !*abandoned; }));
    checker_.post([this, token, abandoned, weakProject, index = std::move(index)]() mutable {
      const std::shared_ptr<Project> project = weakProject.lock();
      if (project && *abandoned)
        return;
      if (project)
        finishIndexing(project, std::move(index));
      client_.endProgress(token);
    });
  });
}

void Projects::finishIndexing(const std::shared_ptr<Project> &project,
                              project::ProjectIndex index) {
  project->index = std::move(index);
  project->indexed = true;
  project->indexing = false;
  changed_(*project);
  for (Task &task : std::exchange(project->awaitingIndex, {}))
    task();
  if (!project->refreshing)
    refreshStalePaths(project);
}

void Projects::fileOpened(const Project &project, const std::string &path) {
  // File times are coarser than the clock.
  constexpr std::chrono::seconds kMargin(2);
  llvm::sys::fs::file_status status;
  if (!llvm::sys::fs::status(path, status) &&
      status.getLastModificationTime() + kMargin > project.indexingStart)
    fileChanged(path);
}

void Projects::fileChanged(const std::string &path) {
  if (llvm::StringRef(path).contains("/.git/"))
    return;
  for (const auto &[root, project] : projects_) {
    if (!project->contains(path) || !(project->indexed || project->indexing))
      continue;
    project->stalePaths.insert(path);
    if (!std::exchange(project->refreshing, true))
      checker_.post([this, project = project] { refreshStalePaths(project); });
  }
}

/// Reads one file for each turn of the loop, so that keystrokes get in between.
void Projects::refreshStalePaths(const std::shared_ptr<Project> &project, bool changed) {
  if (!project->indexing && project->stalePaths.size() > kMaxRefreshedFiles)
    startIndexing(project);
  project->refreshing = !project->indexing && !project->stalePaths.empty();
  if (!project->refreshing) {
    if (changed)
      changed_(*project);
    return;
  }
  const auto path = project->stalePaths.extract(project->stalePaths.begin());
  changed |= project->index.refresh(*project->configuration, path.value());
  checker_.post([this, project, changed] { refreshStalePaths(project, changed); });
}

} // namespace spelld::lsp
