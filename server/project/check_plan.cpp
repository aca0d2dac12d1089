#include "server/project/check_plan.h"

#include "server/platform/paths.h"

#include <llvm/Support/Errno.h>

#include <sys/stat.h>

namespace spelld::project {
namespace {

class Planner {
public:
  Planner(const CheckRequest &request, CheckOutcome &outcome)
      : request_(request), outcome_(outcome) {}

  CheckPlan plan() && {
    if (request_.useBaseline && request_.baseline)
      requestedBaseline_ = loadBaseline(*request_.baseline);
    for (const CheckRequest::Target &target : request_.targets)
      add(target);
    for (auto &[root, project] : plan_)
      removeRepeats(project.files);
    return std::move(plan_);
  }

private:
  void add(const CheckRequest::Target &target) {
    if (target.content)
      return addFile({{target.path, target.content->text.size()}, &*target.content, target.named});
    struct stat status;
    if ((target.named ? ::stat : ::lstat)(target.path.c_str(), &status) != 0)
      outcome_.errors.push_back({target.path, llvm::sys::StrError()});
    else if (target.named && S_ISDIR(status.st_mode))
      addFolder(target.path);
    else if (target.named || S_ISREG(status.st_mode))
      addFile({FileEntry::of(target.path, status), nullptr, target.named});
  }

  void addFile(PlannedFile file) {
    PlannedProject &project = projectOf(std::string(platform::folderOf(file.entry.path)));
    if (file.named || !isSkippedByPath(*project.configuration, file.entry.path))
      project.files.push_back(std::move(file));
  }

  void addFolder(const std::string &folder) {
    PlannedProject &project = projectOf(folder);
    Listing listing = listFilesToCheck(*project.configuration, folder);
    if (folder == project.configuration->root())
      project.listing = listing;
    for (FileEntry &file : listing.files)
      project.files.push_back({std::move(file)});
    std::ranges::move(listing.errors, std::back_inserter(outcome_.errors));
    for (const std::string &root : listing.nestedProjects)
      addFolder(root);
  }

  PlannedProject &projectOf(const std::string &folder) {
    PlannedProject *&project = projectsByFolder_[folder];
    if (!project) {
      const std::string root = config::findProjectRoot(folder).value_or("");
      project = &plan_[root];
      if (!project->configuration)
        configure(*project, root);
    }
    return *project;
  }

  void configure(PlannedProject &project, const std::string &root) {
    project.configuration = std::make_unique<config::Configuration>(
        root,
        config::Overrides{.useProjectWords = request_.useProjectWords, .strict = request_.strict});
    if (request_.editorSettings)
      project.configuration->setEditorSettings(*request_.editorSettings);
    project.baseline = requestedBaseline_;
    if (request_.useBaseline && !request_.baseline)
      if (const std::optional<std::string> path = project.configuration->baselinePath())
        project.baseline = loadBaseline(*path);
  }

  std::shared_ptr<const config::Baseline> loadBaseline(const std::string &path) {
    llvm::Expected<config::Baseline> baseline = config::Baseline::load(path);
    if (baseline)
      return std::make_shared<const config::Baseline>(std::move(*baseline));
    outcome_.problems.push_back(
        {.path = path, .message = llvm::toString(baseline.takeError()), .fatal = true});
    return nullptr;
  }

  /// Of the mentions of one path, keeps the one that brings content, or else one that names it.
  static void removeRepeats(std::vector<PlannedFile> &files) {
    const auto rank = [](const PlannedFile &file) {
      return std::tuple(std::string_view(file.entry.path), !file.content, !file.named);
    };
    if (!std::ranges::is_sorted(files, {}, rank))
      std::ranges::sort(files, {}, rank);
    const auto repeats = std::ranges::unique(
        files, {}, [](const PlannedFile &file) { return std::string_view(file.entry.path); });
    files.erase(repeats.begin(), repeats.end());
  }

  const CheckRequest &request_;
  CheckOutcome &outcome_;
  CheckPlan plan_;
  std::map<std::string, PlannedProject *> projectsByFolder_;
  std::shared_ptr<const config::Baseline> requestedBaseline_;
};

} // namespace

CheckPlan planCheck(const CheckRequest &request, CheckOutcome &outcome) {
  return Planner(request, outcome).plan();
}

} // namespace spelld::project
