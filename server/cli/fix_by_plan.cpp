#include "server/cli/fix_by_plan.h"

#include "server/cli/changed_texts.h"
#include "server/cli/check_command.h"
#include "server/cli/fix_run.h"
#include "server/cli/mistakes.h"
#include "server/cli/plan_header.h"
#include "server/cli/preview.h"
#include "server/config/plan_file.h"
#include "server/config/word_file.h"
#include "server/platform/environment.h"
#include "server/platform/standard_streams.h"

#include <llvm/ADT/STLExtras.h>

#include <map>
#include <set>

namespace spelld::cli {
namespace {

using Action = config::Decision::Action;

llvm::Expected<text::TextFile> readPlanText(const std::string &typed) {
  if (typed != "-")
    return text::readTextFile(platform::resolveTypedPath(typed));
  platform::Result<std::string> input = platform::readStandardInput(text::kMaxFileSize);
  if (!input)
    return llvm::errorCodeToError(input.error());
  return text::decodeText(std::move(*input));
}

class PlanRun {
public:
  PlanRun(const FixCommand &command, Console &console)
      : command_(command), console_(console),
        planName_(*command.plan == "-" ? "standard input" : *command.plan) {}

  ExitStatus run() {
    const bool isRead = readPlan();
    if (isRead)
      matchFindings();
    // As for any fix, a path that cannot be read does not hold up the others.
    if (!isRead || hasBadLine_ || (tally_.filesChecked == 0 && !console_.errors().empty())) {
      console_.note("Nothing was changed.");
      return ExitStatus::Failed;
    }
    const change::ChosenPlans chosen = corrections_.plan(selection_, settleAsPlanned);
    return command_.dryRun ? preview(chosen) : apply(chosen);
  }

private:
  void refuseLine(unsigned line, const std::string &problem) {
    hasBadLine_ = true;
    console_.error(planName_ + ":" + std::to_string(line) + ": " + problem);
  }

  bool readPlan() {
    llvm::Expected<text::TextFile> file = readPlanText(*command_.plan);
    if (!file) {
      console_.error(file.takeError(), planName_);
      return false;
    }
    plan_ = config::parsePlanFile(file->text);
    if (auto selection = withRecordedArguments(command_.selection, plan_.arguments))
      selection_ = std::move(*selection);
    else
      refuseLine(1, llvm::toString(selection.takeError()));
    for (const config::SyntaxError &error : plan_.errors)
      refuseLine(error.line, error.message);
    return !hasBadLine_;
  }

  void matchFindings() {
    tally_ = checkSelection(selection_, console_,
                            [&](project::CheckedFile file) { files_.push_back(std::move(file)); });
    std::map<std::string, Mistake> mistakes;
    for (const Mistake &mistake : groupMistakes(files_))
      mistakes[mistake.key] = mistake;
    std::vector<const config::Decision *> unmatched;
    for (const config::Decision &decision : plan_.decisions) {
      const Mistake &mistake = mistakes[spell::UserWords::keyOf(decision.word)];
      if (decision.action == Action::Accept)
        noteAccepted(decision, mistake);
      else if (decision.action == Action::Fix && mistake.findings.empty())
        unmatched.push_back(&decision);
      else if (decision.action == Action::Fix)
        corrections_.add(mistake, decision.word, decision.correction);
    }
    if (!unmatched.empty() && console_.errors().empty())
      console_.warning(planName_ + ":" + std::to_string(unmatched.front()->line) +
                       ": no finding has the word '" + unmatched.front()->word + "'" +
                       (unmatched.size() == 1
                            ? ""
                            : ", nor that of " + counted(unmatched.size() - 1, "later line")));
  }

  void noteAccepted(const config::Decision &decision, const Mistake &mistake) {
    const size_t settled = llvm::count_if(
        mistake.findings, [](const FindingInFile &found) { return mayBeAccepted(*found.finding); });
    if (!config::isValidEntry(decision.word))
      return refuseLine(decision.line, "only a single word can be accepted; use `skip`");
    if (settled == 0 && !mistake.findings.empty())
      return refuseLine(decision.line, "'" + decision.word +
                                           "' is not reported as misspelled, so it cannot be "
                                           "accepted; use `skip`");
    // Each project that has the word needs it in its own list.
    std::set<platform::AbsolutePath> roots;
    for (const FindingInFile &found : mistake.findings)
      roots.insert(config::findProjectRoot(found.file->path).value_or(platform::workingFolder()));
    if (roots.empty())
      roots.insert(projectFolderOf(platform::resolveTypedPath(selection_.paths.front())));
    for (const platform::AbsolutePath &root : roots)
      acceptedByRoot_[root].push_back(decision.word);
    ++acceptedWords_;
    acceptedFindings_ += settled;
  }

  /// One line for each word and reason.
  void explainLeft(const change::ChosenPlans &chosen) {
    std::set<std::pair<std::string, std::string_view>> explained;
    for (const auto &[fix, reason] : chosen.left)
      if (const FindingInFile found{fix.file, fix.finding};
          explained.emplace(found.key(), reason).second)
        console_.note(placeOf(found) + ": '" + std::string(found.word()) + "' is not fixed. " +
                      reason + ".");
  }

  std::string describeAccepted(const char *verb) const {
    return acceptedWords_ == 0 ? "" : verb + counted(acceptedWords_, "word");
  }

  ExitStatus preview(const change::ChosenPlans &chosen) {
    ChangedTexts changed;
    for (const change::Plan &plan : chosen.plans)
      changed.add(plan);
    printPatch(changed, console_);
    explainLeft(chosen);
    noteLongLines(changed, console_);
    const size_t fixed = corrections_.size() - chosen.left.size();
    console_.note("Would fix " + counted(fixed, "finding") + " in " +
                  counted(changed.files().size(), "file") + describeAccepted(", accept ") +
                  " and leave " + std::to_string(tally_.findings - fixed - acceptedFindings_) +
                  ".");
    return tally_.status();
  }

  ExitStatus apply(const change::ChosenPlans &chosen) {
    ChangedTexts changed;
    // Later plans count on the renames in the first, so a failure stops the run.
    for (const change::Plan &plan : chosen.plans) {
      if (plan.moves.empty() && isAppliedAlready(plan))
        continue;
      const auto &first = plan.files.empty() ? plan.moves.front().from : plan.files.front().path;
      if (llvm::Error error = applyAndFollow(plan, first, selection_, changed)) {
        console_.error(std::move(error));
        console_.note("Stopped after changing " + counted(changed.files().size(), "file") +
                      ". The same command applies the rest of the plan.");
        return ExitStatus::Failed;
      }
    }
    for (const auto &[root, words] : acceptedByRoot_)
      if (auto added = config::addWords(config::projectWordFile(root), words); !added)
        console_.error(added.takeError(), platform::shownPath(config::projectWordFile(root)));

    const Tally left = reportSelection(selection_, command_.format, console_.out(), console_);
    explainLeft(chosen);
    noteLongLines(changed, console_);
    console_.note("Fixed " + counted(corrections_.size() - chosen.left.size(), "finding") + " in " +
                  counted(changed.files().size(), "file") + describeAccepted(", and accepted ") +
                  "; " + std::to_string(left.findings) + " left." +
                  (chosen.left.empty()
                       ? ""
                       : " `spelld fix --interactive` asks about what the plan could not fix."));
    return left.status();
  }

  const FixCommand &command_;
  Console &console_;
  const std::string planName_;
  config::PlanFile plan_;
  bool hasBadLine_ = false;
  Selection selection_;
  Tally tally_;
  std::vector<project::CheckedFile> files_;
  Corrections corrections_;
  std::map<platform::AbsolutePath, std::vector<std::string>> acceptedByRoot_;
  size_t acceptedWords_ = 0;
  size_t acceptedFindings_ = 0;
};

} // namespace

ExitStatus fixByPlan(const FixCommand &command, Console &console) {
  return PlanRun(command, console).run();
}

} // namespace spelld::cli
