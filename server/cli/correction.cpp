#include "server/cli/correction.h"

#include "server/change/finding_rename.h"
#include "server/change/name_uses.h"
#include "server/cli/console.h"
#include "server/cli/excerpt.h"
#include "server/cli/fix_run.h"
#include "server/cli/mistakes.h"
#include "server/cli/printable.h"
#include "server/config/dictionaries.h"
#include "server/platform/environment.h"
#include "spell/checker.h"

#include <algorithm>

namespace spelld::cli {
namespace {

using platform::AbsolutePath;
using platform::shownPath;
using OriginKind = change::RenameOrigin::Kind;

bool mayNameFile(const project::CheckedFile &file, const spell::Finding &finding) {
  const std::string &text = file.file.text;
  return finding.rule == spell::Rule::Spelling &&
         change::mayNameFile(text, spell::languageOf(file.path.string(), text), finding.nameBegin,
                             finding.nameEnd);
}

} // namespace

Correction::Correction(const project::CheckedFile &file, spell::Finding finding,
                       const Selection &selection)
    : file_(file), selection_(selection), finding_(std::move(finding)),
      request_(change::renameRequestFor(file, finding_, resolvedPaths(selection))) {
  const bool isName = request_.origin.kind != OriginKind::Text;
  if (finding_.meansOtherName || (!isName && !mayNameFile(file, finding_)))
    return;
  preview_ = change::previewRename(request_);
  isRename_ = isName || preview_.refusal || !preview_.moves.empty() || !preview_.doubts.empty();
}

void Correction::showReach(llvm::raw_ostream &out, size_t mostUses) const {
  if (!isRename_)
    return;
  const std::string name = printable(request_.name);
  if (preview_.refusal) {
    out << "'" << name << "' cannot be renamed. " << printable(preview_.refusal->reason) << ".\n";
    return;
  }
  size_t uses = 0;
  for (const change::FileChange &file : preview_.files)
    uses += file.edits.size();
  out << "A correction renames every use of '" << name << "', " << uses << " in "
      << counted(preview_.files.size(), "file") << ":\n";
  size_t shown = 0;
  for (const change::FileChange &file : preview_.files) {
    const std::string path = shownPath(file.path);
    PositionFinder positions(file.original.text);
    for (const change::Edit &edit : file.edits)
      if (shown++ < mostUses)
        out << "  " << describePlace(path, positions.at(edit.begin)) << ": "
            << Excerpt(file.original.text, edit.begin, edit.end) << '\n';
  }
  if (uses > mostUses)
    out << "  and " << uses - mostUses << " more\n";
  for (const change::Move &move : preview_.moves)
    out << "It also renames " << printable(shownPath(move.from)) << ".\n";
}

change::Plan Correction::plan(const std::string &replacement) const {
  if (!isRename_) {
    config::Configuration configuration(request_.root);
    return change::planFix(fileToFix(file_), finding_, replacement,
                           fixScopeOf(configuration, selection_));
  }
  change::RenameRequest request = request_;
  request.newName = change::applyEdits(request.name, {change::editToName(finding_, replacement)});
  return change::planRename(request);
}

std::optional<AbsolutePath> Correction::findUnseenChange(const change::Plan &plan) const {
  for (const change::FileChange &file : plan.files) {
    const auto seen = std::ranges::find(preview_.files, file.path, &change::FileChange::path);
    if (isRename_ && (seen == preview_.files.end() || seen->original.text != file.original.text))
      return file.path;
  }
  return std::nullopt;
}

std::vector<change::Edit> Correction::editsToWord(const change::FileChange &file) const {
  std::vector<change::Edit> edits = file.edits;
  if (!isRename_)
    return edits;
  const std::string &text = file.original.text;
  for (change::Edit &edit : edits) {
    const auto canShrink = [&] { return edit.begin < edit.end && !edit.replacement.empty(); };
    for (uint32_t left = finding_.begin - finding_.nameBegin;
         left > 0 && canShrink() && text[edit.begin] == edit.replacement.front(); --left) {
      ++edit.begin;
      edit.replacement.erase(0, 1);
    }
    for (uint32_t left = finding_.nameEnd - finding_.end;
         left > 0 && canShrink() && text[edit.end - 1] == edit.replacement.back(); --left) {
      --edit.end;
      edit.replacement.pop_back();
    }
  }
  return edits;
}

void addSlowSuggestions(const project::CheckedFile &file, spell::Finding &finding) {
  constexpr size_t kMaxChoices = 9;
  std::vector<std::string> &suggestions = finding.suggestions;
  const spell::Options &options = file.settings->options;
  const bool mayLackTheRightOne = suggestions.empty() || !options.textDictionaries.empty() ||
                                  finding.confidence == spell::Confidence::Possible;
  if (mayBeAccepted(finding) && mayLackTheRightOne)
    llvm::append_range(suggestions, spell::moreSuggestions(finding, file.file.text, options,
                                                           config::bundledEnglish()));
  suggestions.resize(std::min(suggestions.size(), kMaxChoices));
}

void showRenamed(const change::Plan &plan, bool isRename, llvm::raw_ostream &out) {
  if (isRename)
    out << "Renamed in " << counted(plan.files.size(), "file") << ".\n";
  for (const change::Move &move : plan.moves)
    out << "Renamed " << printable(shownPath(move.from)) << " to " << printable(move.to.fileName())
        << ".\n";
}

} // namespace spelld::cli
