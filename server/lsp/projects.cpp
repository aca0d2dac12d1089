#include "server/lsp/projects.h"

#include "server/config/project_root.h"
#include "server/platform/log.h"
#include "server/project/git_head.h"

namespace spelld::lsp {
namespace {

/// Past this many changed files, as after a checkout, indexing again in the background is cheaper
/// than reading each on the checking thread.
constexpr size_t kMaxRefreshedFiles = 32;
/// Projects with no open file that keep their index, for a user who goes back and forth.
constexpr size_t kMaxIdleProjects = 2;

} // namespace

Projects::Projects(platform::Worker &checker, Client &client, ProgressReporter &progress,
                   std::function<void(const Project &)> changed,
                   std::function<void()> workspaceChanged)
    : checker_(checker), client_(client), progress_(progress), changed_(std::move(changed)),
      workspaceChanged_(std::move(workspaceChanged)) {}

Projects::~Projects() {
  for (const auto &[key, project] : projects_)
    *project->abandoned = true;
}

std::shared_ptr<Project> Projects::projectOf(const AbsolutePath &path) {
  if (path.empty() && !folders_.empty())
    return projectOf(folders_.front());
  const AbsolutePath root = rootOf(path);
  const AbsolutePath scope = choices_.scopeOf(path);
  if (const auto known = projects_.find({root, scope}); known != projects_.end())
    return known->second;
  const auto isIdle = [](const auto &entry) { return entry.second.use_count() == 1; };
  if (std::ranges::count_if(projects_, isIdle) > static_cast<ptrdiff_t>(kMaxIdleProjects))
    std::erase_if(projects_, isIdle);
  auto project = std::make_shared<Project>(root);
  project->choices = choices_.at(scope);
  project->configuration->setEditorSettings(project->choices.settings);
  project->headStamp = project::stampOfHead(root);
  loadBaseline(*project);
  return projects_[{root, scope}] = project;
}

AbsolutePath Projects::rootOf(const AbsolutePath &path) const {
  if (path.empty())
    return {};
  if (std::optional<AbsolutePath> root = config::findProjectRoot(path))
    return *root;
  AbsolutePath innermost;
  for (const AbsolutePath &folder : folders_)
    if (path.isWithin(folder) && (innermost.empty() || folder.isWithin(innermost)))
      innermost = folder;
  return innermost;
}

void Projects::addFolder(const std::string &uri) {
  const AbsolutePath folder = fileOf(uri);
  if (folder.empty())
    return;
  platform::logInfo("workspace folder: ", folder);
  folders_.push_back(folder);
  uris_[folder] = uri;
}

void Projects::removeFolder(const std::string &uri) {
  const AbsolutePath folder = fileOf(uri);
  std::erase(folders_, folder);
  uris_.erase(folder);
}

void Projects::setChoices(WorkspaceChoices choices) {
  if (choices.byScope == choices_.byScope)
    return;
  choices_ = std::move(choices);
  workspaceChanged_();
  for (const auto &[key, project] : projects_) {
    const EditorChoices &chosen = choices_.at(key.second);
    const EditorChoices before = std::exchange(project->choices, chosen);
    if (before.settings != chosen.settings) {
      project->configuration->setEditorSettings(chosen.settings);
      settingsChanged(project, Reindex::Yes);
    } else if (before != chosen) {
      changed_(*project);
    }
  }
}

void Projects::followBranches() {
  for (const auto &[key, project] : projects_) {
    std::string stamp = project::stampOfHead(project->root());
    if (stamp == project->headStamp)
      continue;
    platform::logInfo("HEAD has moved in ", project->root());
    project->headStamp = std::move(stamp);
    changed_(*project);
    if (project->isIndexed || project->isIndexing)
      startIndexing(project);
  }
}

void Projects::reloadSettings(Reindex reindex) {
  for (const auto &[key, project] : projects_) {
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
    project.baseline.emplace(std::make_shared<config::Baseline>(std::move(*baseline)),
                             project.root());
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
  workspaceChanged_();
  for (const auto &[key, project] : projects_) {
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
