#include "server/cli/correction.h"

#include "server/change/name_uses.h"
#include "server/cli/console.h"
#include "server/cli/excerpt.h"
#include "server/cli/fix_run.h"
#include "server/cli/printable.h"
#include "server/config/project_root.h"
#include "server/platform/environment.h"
#include "server/project/path_findings.h"

#include <algorithm>

namespace spelld::cli {
namespace {

using platform::AbsolutePath;
using platform::shownPath;
using OriginKind = change::RenameOrigin::Kind;

change::RenameRequest requestFor(const project::CheckedFile &file, const spell::Finding &finding,
                                 const Selection &selection) {
  const bool isIdentifier = finding.context == spell::Context::Identifier;
  std::string_view name = finding.nameIn(file.file.text);
  // Imports name a file without its extension.
  if (finding.context == spell::Context::Path)
    name = name.substr(0, name.find('.', finding.pathWordBegin - (finding.path.rfind('/') + 1)));
  change::RenameRequest request{
      .name = std::string(name),
      .origin = {.kind = isIdentifier ? OriginKind::Identifier : OriginKind::Text,
                 .path = file.path,
                 .offset = finding.nameBegin},
      .root = config::findProjectRoot(file.path).value_or(AbsolutePath()),
      // `showReach` lists the uses and the files before the user answers.
      .expected = change::RenameRequest::Expected::Everywhere,
      .expectsMoves = true};
  if (finding.context == spell::Context::Path)
    request.origin = {.kind = OriginKind::FileName, .path = project::ownerOf(finding, file.path)};
  if (request.root.empty())
    for (const std::string &typed : selection.paths)
      request.extraPaths.push_back(platform::resolveTypedPath(typed));
  return request;
}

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
      request_(requestFor(file, finding_, selection)) {
  const bool isName = request_.origin.kind != OriginKind::Text;
  if (finding_.meansOtherName || (!isName && !mayNameFile(file, finding_)))
    return;
  preview_ = change::previewRename(request_);
  isRename_ = isName || preview_.refusal || !preview_.moves.empty() || !preview_.doubts.empty();
}

void Correction::showReach(llvm::raw_ostream &out) const {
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
  for (const change::FileChange &file : preview_.files) {
    const std::string path = shownPath(file.path);
    PositionFinder positions(file.original.text);
    for (const change::Edit &edit : file.edits)
      out << "  " << describePlace(path, positions.at(edit.begin)) << ": "
          << Excerpt(file.original.text, edit.begin, edit.end) << '\n';
  }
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
  const size_t word = finding_.context == spell::Context::Path
                          ? finding_.pathWordBegin - (finding_.path.rfind('/') + 1)
                          : finding_.begin - finding_.nameBegin;
  request.newName = request.name;
  request.newName.replace(word, finding_.textIn(file_.file.text).size(), replacement);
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

} // namespace spelld::cli
