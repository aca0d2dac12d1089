#include "server/project/files_to_check.h"

#include "server/platform/file_system.h"
#include "server/platform/log.h"

namespace spelld::project {
namespace {

class FileGatherer {
public:
  FileGatherer(const CheckRequest &request, CheckOutcome &outcome)
      : request_(request), outcome_(outcome) {}

  ProjectsToCheck gather() && {
    if (request_.useBaseline && request_.baseline)
      requestedBaseline_ = loadBaseline(*request_.baseline);
    for (const CheckRequest::Target &target : request_.targets)
      add(target);
    for (auto &[root, project] : projects_) {
      removeRepeats(project.files);
      if (request_.isWanted)
        std::erase_if(project.files,
                      [&](const FileToCheck &file) { return !request_.isWanted(file.entry.path); });
    }
    return std::move(projects_);
  }

private:
  void add(const CheckRequest::Target &target) {
    if (target.content)
      return addFile({{target.path, target.content->text.size()}, &*target.content, target.named});
    const auto status =
        target.named ? platform::statusOf(target.path) : platform::linkStatusOf(target.path);
    if (!status)
      outcome_.errors.push_back({target.path, status.error().message()});
    else if (target.named && status->type == platform::FileType::Folder)
      addFolder(target.path);
    else if (target.named || status->type == platform::FileType::Regular)
      addFile({FileEntry::of(target.path, *status), nullptr, target.named});
    else
      platform::logDebug("skipping ", target.path, ": it is not a regular file");
  }

  void addFile(FileToCheck file) {
    ProjectToCheck &project = projectOf(file.entry.path.parent());
    if (file.named || !isSkippedByPath(*project.configuration, file.entry.path))
      project.files.push_back(std::move(file));
  }

  void addFolder(const AbsolutePath &folder) {
    ProjectToCheck &project = projectOf(folder);
    Listing listing = listFilesToCheck(*project.configuration, folder);
    platform::logInfo("files found under ", folder, ": ", listing.files.size());
    project.folders.push_back(folder);
    if (folder == project.configuration->root())
      project.listing = listing;
    for (FileEntry &file : listing.files)
      project.files.push_back({std::move(file)});
    std::ranges::move(listing.errors, std::back_inserter(outcome_.errors));
    for (const AbsolutePath &root : listing.nestedProjects)
      addFolder(root);
  }

  ProjectToCheck &projectOf(const AbsolutePath &folder) {
    ProjectToCheck *&project = projectsByFolder_[folder];
    if (!project) {
      const AbsolutePath root = config::findProjectRoot(folder).value_or(AbsolutePath());
      project = &projects_[root];
      if (!project->configuration)
        configure(*project, root);
    }
    return *project;
  }

  void configure(ProjectToCheck &project, const AbsolutePath &root) {
    project.configuration = std::make_unique<config::Configuration>(
        root, config::Overrides{.useProjectWords = request_.useProjectWords,
                                .strict = request_.strict,
                                .onlyRules = request_.onlyRules,
                                .useDirectives = request_.useDirectives});
    if (request_.editorSettings)
      project.configuration->setEditorSettings(*request_.editorSettings);
    std::shared_ptr<const config::Baseline> baseline = requestedBaseline_;
    if (request_.useBaseline && !request_.baseline)
      if (const std::optional<AbsolutePath> path = project.configuration->baselinePath())
        baseline = loadBaseline(*path);
    if (baseline)
      project.baseline = std::make_unique<KnownFindings>(std::move(baseline), root);
  }

  std::shared_ptr<const config::Baseline> loadBaseline(const AbsolutePath &path) {
    llvm::Expected<config::Baseline> baseline = config::Baseline::load(path);
    if (baseline)
      return std::make_shared<const config::Baseline>(std::move(*baseline));
    outcome_.problems.push_back(
        {.path = path, .message = llvm::toString(baseline.takeError()), .fatal = true});
    return nullptr;
  }

  /// Several targets may lead to one file. Keeps the entry that has content, or else a named one.
  static void removeRepeats(std::vector<FileToCheck> &files) {
    const auto rank = [](const FileToCheck &file) {
      return std::tuple(std::string_view(file.entry.path.string()), !file.content, !file.named);
    };
    if (!std::ranges::is_sorted(files, {}, rank))
      std::ranges::sort(files, {}, rank);
    const auto repeats = std::ranges::unique(files, {}, [](const FileToCheck &file) {
      return std::string_view(file.entry.path.string());
    });
    files.erase(repeats.begin(), repeats.end());
  }

  const CheckRequest &request_;
  CheckOutcome &outcome_;
  ProjectsToCheck projects_;
  std::map<AbsolutePath, ProjectToCheck *> projectsByFolder_;
  std::shared_ptr<const config::Baseline> requestedBaseline_;
};

} // namespace

ProjectsToCheck gatherFilesToCheck(const CheckRequest &request, CheckOutcome &outcome) {
  return FileGatherer(request, outcome).gather();
}

} // namespace spelld::project
