#include "server/cli/excerpt.h"
#include "server/cli/plan_header.h"
#include "server/cli/printable.h"
#include "server/cli/proposals.h"
#include "server/cli/selection.h"
#include "server/config/plan_file.h"
#include "spell/rules/table.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <algorithm>
#include <set>

namespace spelld::cli {
namespace {

using Action = config::Decision::Action;

constexpr const char *kInstructions = R"(#
# Edit this file, then run `spelld fix --plan=FILE`. Add `--dry-run` to see the patch first.
#
#   fix WORD -> CORRECTION   corrects every finding of the word, each in its own case
#   fix WORD                 the same, with the correction in the comment above it
#   accept WORD              adds the word to .spelld-words.txt
#   skip WORD                leaves it, as deleting the line does
#
# To leave strings and names for later, start with `spelld plan --context=comment,prose`.
)";

struct Section {
  Concern concern;
  const char *heading;
};

constexpr Section kSections[] = {
    {Concern::None, "Comments and prose"},
    {Concern::DoubtfulText, "Comments and prose that need a look"},
    {Concern::String, "Strings. A fix changes what a program prints or compares"},
    {Concern::Name, "Names. A fix renames them in the whole project, with files of that name"},
    {Concern::PublicName, "Public names. A fix breaks the code outside the project that uses them"},
    {Concern::UnknownWord, "Unknown words. Those in several files are probably jargon"},
};

Action actionFor(const Proposal &proposal) {
  if (proposal.concern == Concern::None && proposal.correction)
    return Action::Fix;
  const std::vector<FindingInFile> &findings = proposal.mistake->findings;
  const bool isInSeveralFiles = findings.front().file != findings.back().file;
  return proposal.concern == Concern::UnknownWord && isInSeveralFiles ? Action::Accept
                                                                      : Action::Skip;
}

/// The finding's line, cut down to the words around it.
std::string contextOf(const FindingInFile &found) {
  constexpr size_t kBytesOnEachSide = 45;
  const spell::Finding &finding = *found.finding;
  if (finding.context == spell::Context::Path)
    return printable(finding.path);
  const Excerpt excerpt(found.file->file.text, finding.begin, finding.end);
  llvm::StringRef before = llvm::StringRef(excerpt.before).ltrim();
  llvm::StringRef after = llvm::StringRef(excerpt.after).rtrim();
  const size_t cutBefore = before.size() > kBytesOnEachSide
                               ? before.find(' ', before.size() - kBytesOnEachSide)
                               : llvm::StringRef::npos;
  const size_t cutAfter = after.find(' ', kBytesOnEachSide);
  return (cutBefore == llvm::StringRef::npos ? before.str()
                                             : "..." + before.substr(cutBefore).str()) +
         excerpt.marked + after.take_front(cutAfter).str() +
         (cutAfter == llvm::StringRef::npos ? "" : " ...");
}

/// "2 in comments; likely; article". Most mistakes are certain misspellings, and need neither
/// remark.
std::string summarize(const Mistake &mistake) {
  spell::Confidence lowest = spell::Confidence::Certain;
  std::set<spell::Rule> rules;
  for (const FindingInFile &found : mistake.findings) {
    lowest = std::min(lowest, found.finding->confidence);
    rules.insert(found.finding->rule);
  }
  std::string summary = mistake.describeCounts();
  if (lowest != spell::Confidence::Certain)
    (summary += "; ") += spell::nameOf(lowest);
  for (const spell::Rule rule : rules)
    if (rule != spell::Rule::Spelling)
      (summary += "; ") += spell::nameOf(rule);
  return summary;
}

/// The distinct identifiers and names of files that hold the word.
std::string listNames(const Mistake &mistake) {
  constexpr size_t kMostNames = 6;
  std::set<llvm::StringRef> names;
  for (const FindingInFile &found : mistake.findings)
    if (found.finding->context == spell::Context::Identifier ||
        found.finding->context == spell::Context::Path)
      names.insert(found.name());
  const size_t shown = std::min(names.size(), kMostNames);
  return llvm::join(names.begin(), std::next(names.begin(), shown), ", ") +
         (shown < names.size() ? " and " + std::to_string(names.size() - shown) + " more" : "");
}

void printLeft(const Proposal &proposal, llvm::raw_ostream &out) {
  constexpr size_t kMostReasons = 3;
  std::set<std::string_view> reasons;
  for (const Proposal::Remark &left : proposal.left) {
    if (reasons.size() == kMostReasons || !reasons.insert(left.text).second)
      continue;
    const auto count = std::ranges::count(proposal.left, left.text, &Proposal::Remark::text);
    out << "#   a fix leaves " << placeOf(left.found)
        << (count > 1 ? " and " + std::to_string(count - 1) + " more" : "") << ": "
        << printable(left.text) << ".\n";
  }
}

void print(const Proposal &proposal, llvm::raw_ostream &out) {
  const std::string counts = summarize(*proposal.mistake);
  const Action action = actionFor(proposal);
  out << '\n'
      << printable(proposal.correction
                       ? config::formatProposal(proposal.word, *proposal.correction, counts)
                       : "# " + proposal.word + " (" + counts + ")")
      << "\n#   " << placeOf(proposal.example.found) << ": " << contextOf(proposal.example.found)
      << '\n';
  if (!proposal.example.text.empty())
    out << "#   but " << printable(proposal.example.text) << '\n';
  if (!proposal.alternatives.empty())
    out << "#   or else: " << printable(llvm::join(proposal.alternatives, ", ")) << '\n';
  if (const std::string names = listNames(*proposal.mistake); !names.empty())
    out << "#   names: " << printable(names) << '\n';
  printLeft(proposal, out);
  out << printableJson(
             config::formatDecision({action, proposal.word, proposal.correction.value_or("")}))
      << '\n';
}

} // namespace

ExitStatus run(const PlanCommand &command, Console &console) {
  if (llvm::is_contained(command.selection.paths, "-")) {
    console.error("standard input cannot be fixed; name a file or a folder");
    return ExitStatus::Failed;
  }
  std::vector<project::CheckedFile> files;
  const Tally tally = checkSelection(command.selection, console, [&](project::CheckedFile file) {
    files.push_back(std::move(file));
  });
  if (tally.filesChecked == 0 && !console.errors().empty())
    return ExitStatus::Failed;
  const std::vector<Mistake> mistakes = groupMistakes(files);
  const std::vector<Proposal> proposals = propose(mistakes, command.selection);

  llvm::raw_ostream &out = console.out();
  out << printableJson(config::formatPlanHeader(argumentsFor(command.selection))) << '\n'
      << kInstructions;
  for (const Section &section : kSections) {
    if (std::ranges::count(proposals, section.concern, &Proposal::concern) > 0)
      out << "\n# ==== " << section.heading << " ====\n";
    for (const Proposal &proposal : proposals)
      if (proposal.concern == section.concern)
        print(proposal, out);
  }
  console.note("Found " + counted(mistakes.size(), "distinct mistake") + " in " +
               counted(tally.findings, "finding") + "; the plan proposes to fix " +
               std::to_string(std::ranges::count(proposals, Action::Fix, actionFor)) + ".");
  return ExitStatus::Clean;
}

} // namespace spelld::cli
