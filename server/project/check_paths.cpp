// Texts are never kept: a file is scanned as the index reads it, judged once the index is whole,
// and read again only if it has findings. A file that has not changed has its scan in the cache.
#include "server/project/check_paths.h"

#include "server/platform/log.h"
#include "server/platform/ordered_work.h"
#include "server/platform/parallel.h"
#include "server/project/files_to_check.h"
#include "server/project/path_findings.h"
#include "server/project/scan_cache.h"
#include "server/project/skipped_content.h"
#include "spell/checker.h"
#include "spell/judge/new_uses.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/xxhash.h>

#include <atomic>
#include <future>
#include <map>

namespace spelld::project {
namespace {

/// How much text is read ahead of the file that is being reported.
constexpr uint64_t kReadAhead = uint64_t{1} << 20;

/// One file on its way from being found to being reported. Used by one thread at a time.
struct FileCheck {
  const FileToCheck *file;
  const ProjectToCheck *project;
  /// Null for a file that was found in a folder.
  const CheckRequest::Target *target;
  /// Its place among the project's files.
  size_t number;
  /// Set once the file has been scanned.
  std::shared_ptr<const config::Settings> settings;
  uint64_t textHash = 0;
  std::optional<spell::Scan> scan;
  std::vector<spell::Finding> findings;
  std::vector<spell::Finding> pathFindings;
  std::optional<std::string> error;

  const AbsolutePath &path() const { return file->entry.path; }

  /// Gives nothing if the file is skipped or unreadable.
  std::optional<text::TextFile> read() {
    const bool isWanted = file->named || project->configuration->settingsFor(path())->chosenRole;
    if (file->content)
      return isWanted || !isSkippedByContent(path().string(), file->content->text)
                 ? std::optional(*file->content)
                 : std::nullopt;
    llvm::Expected<std::optional<text::TextFile>> text =
        isWanted ? text::readTextFile(path()) : readUnlessSkipped(path());
    if (text)
      return std::move(*text);
    error = llvm::toString(text.takeError());
    return std::nullopt;
  }

  spell::Summary scanText(std::string_view text) {
    platform::logDebug("scanning ", path());
    settings = project->configuration->settingsFor(path());
    textHash = llvm::xxh3_64bits(llvm::StringRef(text));
    spell::ScannedFile scanned =
        spell::scanFile(text, spell::languageOf(path().string(), text), settings->options);
    scan = std::move(scanned.scan);
    return std::move(scanned.summary);
  }

  /// Finds the file's scan in the cache, or makes it.
  ScanCache::Entry takeScan(const ProjectIndex &index, ScanCache &cache) {
    if (file->named || file->content)
      return makeScan(index);
    const auto current = settings ? settings : project->configuration->settingsFor(path());
    auto entry = scan ? std::nullopt : cache.find(number, file->entry, *current);
    if (entry && !entry->scan)
      return {};
    if (entry && entry->isCounted == index.counts(path())) {
      settings = current;
      textHash = entry->textHash;
      return std::move(*entry);
    }
    entry = makeScan(index);
    if (!error)
      cache.add(number, file->entry, settings ? *settings : *current, *entry);
    return std::move(*entry);
  }

  /// The index has scanned and counted most files already. Of any other, the judge needs the words
  /// that the project's vocabulary lacks.
  ScanCache::Entry makeScan(const ProjectIndex &index) {
    spell::Summary summary;
    if (!scan) {
      const std::optional<text::TextFile> text = read();
      if (!text)
        return {};
      summary = scanText(text->text);
    }
    const bool isCounted = index.counts(path());
    return {std::exchange(scan, std::nullopt), textHash, isCounted,
            isCounted ? "" : std::move(summary)};
  }

  /// `undiscounted` is given if `checker` leaves out what new lines say for their own words.
  void judge(const spell::Checker &checker, const spell::Checker *undiscounted,
             const ProjectIndex &index, ScanCache &cache) {
    const ScanCache::Entry scanned = takeScan(index, cache);
    if (!scanned.scan)
      return;
    platform::logDebug("checking ", path());
    findings = checker.judge(*scanned.scan, settings->options, scanned.uncounted);
    // A word that new lines repeat may yet be new jargon, so it is reported but not fixed unseen.
    if (undiscounted && !findings.empty()) {
      const auto others = undiscounted->judge(*scanned.scan, settings->options, scanned.uncounted);
      for (spell::Finding &finding : findings) {
        const auto same =
            std::ranges::equal_range(others, finding.begin, {}, &spell::Finding::begin);
        finding.fixableUnseen &= std::ranges::any_of(same, &spell::Finding::fixableUnseen);
      }
    }
  }

  CheckedFile finish() {
    std::optional<text::TextFile> text = read();
    if (!text)
      return {};
    const spell::Language &language = spell::languageOf(path().string(), text->text);
    // The findings' offsets mean nothing in a file that was saved meanwhile.
    if (llvm::xxh3_64bits(text->text) != textHash)
      findings = spell::checkText(text->text, language, settings->options);
    else
      spell::finishFindings(text->text, language, settings->options, findings);
    std::map<AbsolutePath, std::vector<spell::Finding>> byOwner;
    for (spell::Finding &finding : llvm::concat<spell::Finding>(pathFindings, findings))
      byOwner[ownerOf(finding, path())].push_back(std::move(finding));
    findings.clear();
    for (auto &[owner, owned] : byOwner) {
      if (project->baseline)
        project->baseline->hide(owner, text->text, owned);
      std::ranges::move(owned, std::back_inserter(findings));
    }
    return {path(), std::move(*text), settings, std::move(findings)};
  }
};

/// Counts each file that is read, for the index or to be checked, once.
class ProgressCounter {
public:
  ProgressCounter(const Progress &progress, size_t checks) : progress_(progress), total_(checks) {}

  /// Returns false once the caller has given up.
  bool countFile(size_t leftInStep = 0) {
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

/// Scans those of `checks` that the index has to read anyway.
ProjectIndex indexProject(const ProjectToCheck &project, std::span<FileCheck> checks,
                          ProgressCounter &counter) {
  const Progress progress = [&](size_t done, size_t total) {
    return counter.countFile(total - done);
  };
  const Summarizer summarize = [&](const AbsolutePath &path, std::string_view text) {
    const auto check = std::ranges::lower_bound(checks, path, {}, &FileCheck::path);
    return check != checks.end() && check->path() == path && !check->file->content
               ? check->scanText(text)
               : spell::summarize(text, spell::languageOf(path.string(), text));
  };
  if (!project.configuration->root().empty())
    return ProjectIndex::buildUnsaved(*project.configuration, progress, summarize, {},
                                      project.listing);
  std::vector<FileEntry> saved;
  for (const FileToCheck &file : project.files)
    if (!file.content)
      saved.push_back(file.entry);
  return ProjectIndex::ofFiles(std::move(saved), progress, summarize);
}

void countUnsavedText(ProjectIndex &index, std::span<FileCheck> checks) {
  std::vector<ProjectIndex::UnsavedFile> unsaved;
  for (FileCheck &check : checks)
    if (check.file->content && index.counts(check.path()))
      if (const std::optional<text::TextFile> text = check.read())
        unsaved.push_back({check.path(), check.scanText(text->text)});
  index.countInstead(unsaved);
}

/// Gives nothing unless only new lines are checked.
std::optional<spell::Vocabulary> surplusOfNewLines(const ProjectIndex &index,
                                                   std::span<FileCheck> checks) {
  std::optional<spell::NewUses> uses;
  for (FileCheck &check : checks) {
    if (!check.target || !check.target->newLines || !index.counts(check.path()))
      continue;
    const std::optional<text::TextFile> text = check.read();
    if (!text)
      continue;
    const std::vector<size_t> &newLines = *check.target->newLines;
    std::string old;
    size_t number = 0;
    for (const llvm::StringRef line : llvm::split(text->text, '\n'))
      if (!newLines.empty() && !std::ranges::binary_search(newLines, ++number))
        old.append(line).push_back('\n');
    const spell::Language &language = spell::languageOf(check.path().string(), text->text);
    (uses ? *uses : uses.emplace())
        .addFile(spell::summarize(text->text, language), spell::summarize(old, language));
  }
  return uses ? std::optional(uses->surplus()) : std::nullopt;
}

/// Judges the files of one project, and holds what they are judged against.
class ProjectJudge {
public:
  ProjectJudge(const CheckRequest &request, const ProjectToCheck &project,
               std::span<FileCheck> checks, ProgressCounter &counter)
      : cache_(request.useProject && !project.configuration->root().empty()
                   ? std::span(project.folders)
                   : std::span<const AbsolutePath>(),
               request.editorSettings != nullptr, checks.size()),
        index_(request.useProject ? indexProject(project, checks, counter) : ProjectIndex()) {
    countUnsavedText(index_, checks);
    surplus_ = surplusOfNewLines(index_, checks);
    checker_.emplace(index_.vocabulary(), surplus_ ? &*surplus_ : nullptr, cache_.knownJargon());
    const spell::Checker undiscounted(index_.vocabulary());
    // Writing the index runs beside the files. It comes first because it takes longest.
    platform::forEachInParallel(1 + checks.size(), [&](size_t at, unsigned) {
      if (at == 0)
        index_.saveCopy();
      else if (FileCheck &check = checks[at - 1];
               !counter.givenUp() && (check.scan || counter.countFile()))
        check.judge(*checker_, surplus_ ? &undiscounted : nullptr, index_, cache_);
    });
    PathChecker paths(*checker_, project.configuration->root());
    for (FileCheck &check : checks)
      if (check.settings)
        check.pathFindings = paths.check(check.path(), *check.settings,
                                         check.target ? check.target->namesToCheck : SIZE_MAX);
  }

  bool hasScansToSave() const { return cache_.isWorthSaving(); }
  void saveScans() const { cache_.save(checker_->knownJargon()); }

private:
  ScanCache cache_;
  ProjectIndex index_;
  std::optional<spell::Vocabulary> surplus_;
  std::optional<spell::Checker> checker_;
};

void reportInOrder(std::span<FileCheck> checks, const std::function<void(CheckedFile)> &report) {
  std::vector<FileCheck *> waiting;
  for (FileCheck &check : checks)
    if (!check.findings.empty() || !check.pathFindings.empty())
      waiting.push_back(&check);
  std::ranges::sort(waiting, {}, &FileCheck::path);

  struct Finishing {
    FileCheck *check;
    CheckedFile checked;
  };
  platform::OrderedWork<Finishing> work(
      [](Finishing &task) { task.checked = task.check->finish(); });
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
  const ProjectsToCheck projects = gatherFilesToCheck(request, outcome);
  std::map<AbsolutePath, const CheckRequest::Target *> targets;
  for (const CheckRequest::Target &target : request.targets)
    targets.emplace(target.path, &target);
  std::vector<FileCheck> checks;
  for (const auto &[root, project] : projects)
    for (const FileToCheck &file : project.files) {
      const auto target = targets.find(file.entry.path);
      checks.push_back({&file, &project, target == targets.end() ? nullptr : target->second,
                        static_cast<size_t>(&file - project.files.data())});
    }

  ProgressCounter counter(request.progress, checks.size());
  std::span<FileCheck> rest = checks;
  // Scans are saved while the next project is judged, or while the findings are reported.
  std::future<void> saving;
  for (const auto &[root, project] : projects) {
    if (!project.files.empty()) {
      auto judge = std::make_unique<ProjectJudge>(request, project,
                                                  rest.first(project.files.size()), counter);
      if (!counter.givenUp() && judge->hasScansToSave())
        saving = std::async(std::launch::async, [judge = std::move(judge)] { judge->saveScans(); });
    }
    rest = rest.subspan(project.files.size());
    std::ranges::move(project.configuration->takeProblems(), std::back_inserter(outcome.problems));
  }
  const bool isConfigured = std::ranges::none_of(outcome.problems, &config::ConfigProblem::fatal);
  if (!counter.givenUp() && isConfigured)
    reportInOrder(checks, report);

  for (const FileCheck &check : checks) {
    if (check.error)
      outcome.errors.push_back({check.path(), *check.error});
    else if (check.settings && isConfigured)
      ++outcome.filesChecked;
  }
  std::ranges::sort(outcome.errors, {}, &PathError::path);
  return outcome;
}

} // namespace spelld::project
