#include "server/lsp/workspace_check.h"

#include "server/lsp/diagnostics.h"
#include "server/project/check_paths.h"
#include "server/project/committed_lines.h"
#include "server/project/git_head.h"

namespace spelld::lsp {
namespace {

using project::CheckedFile;

constexpr size_t kMaxWorkspaceDiagnostics = 50000;
/// Starting git costs more than checking a file, so it is asked about this many at once.
constexpr size_t kFilesInBatch = 128;

class Collector {
public:
  explicit Collector(const WorkspaceCheck &check) : check_(check) {}

  /// Checks the paths that have the editor's settings of one scope.
  void checkScope(const AbsolutePath &scope, const EditorChoices &choices) {
    project::CheckRequest request{.editorSettings = &choices.settings, .progress = check_.progress};
    for (const AbsolutePath &path : check_.paths)
      if (check_.choices.scopeOf(path) == scope)
        request.targets.push_back({path});
      else if (scope.isUnder(path))
        request.targets.push_back({scope});
    if (request.targets.empty() || !choices.isEnabled)
      return;
    request.isWanted = [&](const AbsolutePath &path) {
      return check_.choices.scopeOf(path) == scope;
    };
    const project::CheckOutcome outcome = project::checkPaths(request, [&](CheckedFile checked) {
      if (choices.changedLinesOnly)
        addChangedLinesOf(std::move(checked));
      else
        add(checked);
    });
    finishBatch();
    result.filesChecked += outcome.filesChecked;
    for (const config::ConfigProblem &problem : outcome.problems) {
      result.problems.push_back(problem.describe());
      if (problem.fatal && result.stoppedBy.empty())
        result.stoppedBy = problem.describe();
    }
    for (const project::PathError &error : outcome.errors)
      result.problems.push_back(error.path.string() + ": " + error.cause);
  }

  CheckWorkspaceResult result;

private:
  void add(const CheckedFile &checked) {
    const size_t count = std::min({checked.findings.size(), kMaxDiagnosticsPerFile, room_});
    result.truncated |= count < checked.findings.size();
    room_ -= count;
    if (count == 0)
      return;
    const LineTable lines(checked.file.text);
    result.files.push_back(
        {.uri = uriOf(checked.path),
         .diagnostics =
             toDiagnostics(std::span(checked.findings).first(count), checked.file.text,
                           protocol::PositionMapper(lines, check_.encoding), *checked.settings)});
  }

  void addChangedLinesOf(CheckedFile checked) {
    AbsolutePath root = config::findProjectRoot(checked.path).value_or(AbsolutePath());
    if (root != batchRoot_ || batch_.size() == kFilesInBatch)
      finishBatch();
    batchRoot_ = std::move(root);
    batch_.push_back(std::move(checked));
  }

  void finishBatch() {
    std::vector<AbsolutePath> paths;
    paths.reserve(batch_.size());
    for (const CheckedFile &checked : batch_)
      paths.push_back(checked.path);
    const auto committed = project::readCommitted(batchRoot_, paths);
    for (size_t at = 0; at < batch_.size(); ++at) {
      project::CommittedLines(committed[at])
          .hide(LineTable(batch_[at].file.text), batch_[at].findings);
      add(batch_[at]);
    }
    batch_.clear();
  }

  const WorkspaceCheck &check_;
  size_t room_ = kMaxWorkspaceDiagnostics;
  /// Files of one project that wait for their committed text.
  std::vector<CheckedFile> batch_;
  AbsolutePath batchRoot_;
};

} // namespace

CheckWorkspaceResult WorkspaceCheck::run() const {
  Collector collector(*this);
  for (const auto &[scope, chosen] : choices.byScope)
    collector.checkScope(scope, chosen);
  return std::move(collector.result);
}

} // namespace spelld::lsp
