// Texts are never kept: a file is scanned as the index reads it, judged once the index is whole,
// and read again only if it has findings.
#include "server/project/check_paths.h"

#include "server/platform/ordered_work.h"
#include "server/platform/parallel.h"
#include "server/project/check_plan.h"
#include "server/project/skipped_content.h"
#include "spell/checker.h"

#include <llvm/Support/xxhash.h>

#include <atomic>

namespace spelld::project {
namespace {

/// How much text is read ahead of the file that is being reported.
constexpr uint64_t kReadAhead = uint64_t{1} << 20;

/// One file on its way from being planned to being reported. Used by one thread at a time.
struct Job {
  const PlannedFile *file;
  const PlannedProject *project;
  /// Set once the file has been scanned.
  std::shared_ptr<const config::Settings> settings;
  uint64_t textHash = 0;
  std::optional<spell::Scan> scan;
  std::vector<spell::Finding> findings;
  std::optional<std::string> error;

  const std::string &path() const { return file->entry.path; }

  /// Gives nothing if the file is skipped or unreadable.
  std::optional<platform::TextFile> read() {
    if (file->content)
      return file->named || !isSkippedByContent(path(), file->content->text)
                 ? std::optional(*file->content)
                 : std::nullopt;
    llvm::Expected<std::optional<platform::TextFile>> text =
        file->named ? platform::readTextFile(path()) : readUnlessSkipped(path());
    if (text)
      return std::move(*text);
    error = llvm::toString(text.takeError());
    return std::nullopt;
  }

  spell::Summary scanText(std::string_view text) {
    settings = project->configuration->settingsFor(path());
    textHash = llvm::xxh3_64bits(llvm::StringRef(text));
    spell::ScannedFile scanned =
        spell::scanFile(text, spell::languageOf(path(), text), settings->options);
    scan = std::move(scanned.scan);
    return std::move(scanned.summary);
  }

  void judge(const spell::Checker &checker, const ProjectIndex &index) {
    spell::Summary uncounted;
    // A file that the index scanned is counted, but for one that has no words at all.
    if (!scan) {
      const std::optional<platform::TextFile> text = read();
      if (!text)
        return;
      uncounted = scanText(text->text);
      if (index.counts(path()))
        uncounted.clear();
    }
    findings = checker.judge(*scan, settings->options, uncounted);
    scan.reset();
  }

  CheckedFile finish() {
    std::optional<platform::TextFile> text = read();
    if (!text)
      return {};
    // The findings' offsets mean nothing in a file that was saved meanwhile.
    if (llvm::xxh3_64bits(text->text) != textHash)
      findings =
          spell::checkText(text->text, spell::languageOf(path(), text->text), settings->options);
    else
      spell::removeIgnored(text->text, settings->options, findings);
    if (project->baseline)
      project->baseline->hide(path(), text->text, findings);
    return {path(), std::move(*text), settings, std::move(findings)};
  }
};

/// Counts each file that is read, for the index or to be checked, once.
class Meter {
public:
  Meter(const Progress &progress, size_t jobs) : progress_(progress), total_(jobs) {}

  bool tick(size_t leftInStep = 0) {
    const size_t done = ++done_;
    if (progress_ && !progress_(done, std::max(total_, done + leftInStep)))
      givenUp_ = true;
    return !givenUp_;
  }
  bool givenUp() const { return givenUp_; }

private:
  const Progress &progress_;
  const size_t total_;
  std::atomic<size_t> done_ = 0;
  std::atomic<bool> givenUp_ = false;
};

/// Scans those of `jobs` that the index has to read anyway.
ProjectIndex indexProject(const PlannedProject &project, std::span<Job> jobs, Meter &meter) {
  const Progress progress = [&](size_t done, size_t total) { return meter.tick(total - done); };
  const Summarizer summarize = [&](const std::string &path, std::string_view text) {
    const auto job = std::ranges::lower_bound(jobs, path, {}, &Job::path);
    return job != jobs.end() && job->path() == path && !job->file->content
               ? job->scanText(text)
               : spell::summarize(text, spell::languageOf(path, text));
  };
  if (!project.configuration->root().empty())
    return ProjectIndex::buildUnsaved(*project.configuration, progress, summarize, {},
                                      project.listing);
  std::vector<FileEntry> saved;
  for (const PlannedFile &file : project.files)
    if (!file.content)
      saved.push_back(file.entry);
  return ProjectIndex::ofFiles(std::move(saved), progress, summarize);
}

void countUnsavedText(ProjectIndex &index, std::span<Job> jobs) {
  std::vector<ProjectIndex::Substitute> substitutes;
  for (Job &job : jobs)
    if (job.file->content && index.counts(job.path()))
      if (const std::optional<platform::TextFile> text = job.read())
        substitutes.push_back({job.path(), job.scanText(text->text)});
  index.substitute(substitutes);
}

void judgeProject(const PlannedProject &project, std::span<Job> jobs, bool useProject,
                  Meter &meter) {
  if (jobs.empty())
    return;
  ProjectIndex index = useProject ? indexProject(project, jobs, meter) : ProjectIndex();
  countUnsavedText(index, jobs);
  const spell::Checker checker(index.vocabulary());
  // Writing the cache is one more job, and the first because it is the longest.
  platform::forEachInParallel(1 + jobs.size(), [&](size_t at, unsigned) {
    if (at == 0)
      index.saveCopy();
    else if (Job &job = jobs[at - 1]; !meter.givenUp() && (job.scan || meter.tick()))
      job.judge(checker, index);
  });
}

void reportInOrder(std::span<Job> jobs, const std::function<void(CheckedFile)> &report) {
  std::vector<Job *> waiting;
  for (Job &job : jobs)
    if (!job.findings.empty())
      waiting.push_back(&job);
  std::ranges::sort(waiting, {}, &Job::path);

  struct Finishing {
    Job *job;
    CheckedFile checked;
  };
  platform::OrderedWork<Finishing> work([](Finishing &task) { task.checked = task.job->finish(); });
  uint64_t ahead = 0;
  for (size_t added = 0, taken = 0; taken < waiting.size(); ++taken) {
    for (; added < waiting.size() && ahead < kReadAhead; ++added) {
      ahead += waiting[added]->file->entry.size;
      work.add({waiting[added]});
    }
    ahead -= waiting[taken]->file->entry.size;
    if (CheckedFile checked = work.take().checked; !checked.findings.empty())
      report(std::move(checked));
  }
}

} // namespace

CheckOutcome checkPaths(const CheckRequest &request,
                        const std::function<void(CheckedFile)> &report) {
  CheckOutcome outcome;
  const CheckPlan plan = planCheck(request, outcome);
  std::vector<Job> jobs;
  for (const auto &[root, project] : plan)
    for (const PlannedFile &file : project.files)
      jobs.push_back({&file, &project});

  Meter meter(request.progress, jobs.size());
  std::span<Job> rest = jobs;
  for (const auto &[root, project] : plan) {
    judgeProject(project, rest.first(project.files.size()), request.useProject, meter);
    rest = rest.subspan(project.files.size());
    std::ranges::move(project.configuration->takeProblems(), std::back_inserter(outcome.problems));
  }
  const bool isConfigured = std::ranges::none_of(outcome.problems, &config::ConfigProblem::fatal);
  if (!meter.givenUp() && isConfigured)
    reportInOrder(jobs, report);

  for (const Job &job : jobs) {
    if (job.error)
      outcome.errors.push_back({job.path(), *job.error});
    else if (job.settings && isConfigured)
      ++outcome.filesChecked;
  }
  std::ranges::sort(outcome.errors, {}, &PathError::path);
  return outcome;
}

} // namespace spelld::project
