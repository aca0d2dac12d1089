#include "server/cli/changed_file.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SmallVector.h>
#include <llvm/ADT/StringSet.h>

#include <algorithm>

namespace spelld::cli {
namespace {

/// Tells which findings of a file are in new lines.
class NewLineTest {
public:
  NewLineTest(const std::vector<NewLine> &newLines, llvm::StringRef text) : newLines_(newLines) {
    // Git's lines end in LF alone.
    text.split(lines_, '\n');
    // Git's text is not comparable with ours if it is UTF-16, or encrypted.
    numbersFit_ =
        llvm::all_of(newLines,
                     [&](const NewLine &line) {
                       return line.number <= lines_.size() &&
                              lines_[line.number - 1].trim() == llvm::StringRef(line.text).trim();
                     }) ||
        llvm::any_of(newLines,
                     [](const NewLine &line) { return llvm::StringRef(line.text).contains('\0'); });
    if (!numbersFit_)
      matchByText();
  }

  bool isNew(size_t lineNumber, std::string_view word) const {
    if (numbersFit_)
      return std::ranges::binary_search(newLines_, lineNumber, {}, &NewLine::number);
    return newTexts_.contains(lines_[lineNumber - 1].trim()) ||
           llvm::StringRef(rewritten_).contains(word);
  }

private:
  /// A clean filter has dropped, added or rewritten lines, so git's numbers are not the file's.
  void matchByText() {
    llvm::StringSet<> saved;
    for (const llvm::StringRef line : lines_)
      saved.insert(line.trim());
    for (const NewLine &line : newLines_) {
      if (const llvm::StringRef text = llvm::StringRef(line.text).trim(); saved.contains(text))
        newTexts_.insert(text);
      else
        rewritten_ += line.text + '\n';
    }
  }

  const std::vector<NewLine> &newLines_;
  llvm::SmallVector<llvm::StringRef, 0> lines_;
  bool numbersFit_ = true;
  /// The new lines that the file has too, and those that only git's content has.
  llvm::StringSet<> newTexts_;
  std::string rewritten_;
};

} // namespace

void ChangedFile::keepNew(std::string_view text, std::vector<spell::Finding> &findings) const {
  if (newLines.empty())
    return;
  const NewLineTest test(newLines, text);
  size_t line = 1;
  size_t offset = 0;
  std::vector<spell::Finding> kept;
  for (spell::Finding &finding : findings) {
    line += llvm::count(text.substr(offset, finding.begin - offset), '\n');
    offset = finding.begin;
    if (test.isNew(line, finding.textIn(text)))
      kept.push_back(std::move(finding));
  }
  findings = std::move(kept);
}

} // namespace spelld::cli
