#include "server/cli/open_findings.h"

#include "server/cli/fix_run.h"
#include "server/platform/file_system.h"

namespace spelld::cli {

OpenFindings::OpenFindings(Selection &selection, ChangedTexts &changed, Console &console)
    : selection_(selection), changed_(changed) {
  checkSelection(selection, console, [&](project::CheckedFile file) {
    if (file.settings->allowsFixes)
      files_.push_back(std::move(file));
  });
}

size_t OpenFindings::count() const {
  size_t count = 0;
  for (const project::CheckedFile &file : files_)
    count += file.findings.size();
  return count;
}

llvm::Error OpenFindings::apply(const change::Plan &plan, const platform::AbsolutePath &origin,
                                const Correction *correction) {
  // Paths are compared first, while they all exist.
  std::vector<std::pair<project::CheckedFile *, std::vector<change::Edit>>> edited;
  for (const change::FileChange &change : plan.files)
    for (project::CheckedFile &file : files_)
      if (file.file.text == change.original.text && platform::isSameFile(file.path, change.path))
        edited.emplace_back(&file, correction ? correction->editsToWord(change) : change.edits);

  if (llvm::Error error = applyAndFollow(plan, origin, selection_, changed_))
    return error;
  for (const auto &[file, edits] : edited) {
    file->file.text = change::applyEdits(file->file.text, edits);
    change::followEdits(file->findings, edits);
  }
  for (project::CheckedFile &file : files_)
    file.path = change::pathAfter(plan.moves, file.path);
  return llvm::Error::success();
}

bool wasRenamed(const project::CheckedFile &file, const spell::Finding &finding) {
  const std::string name(finding.nameIn(file.file.text));
  return finding.context == spell::Context::Path &&
         (file.path.string() + "/").find("/" + name + "/") == std::string::npos;
}

} // namespace spelld::cli
