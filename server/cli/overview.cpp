#include "server/cli/overview.h"

#include "server/platform/environment.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <algorithm>

namespace spelld::cli {
namespace {

using platform::AbsolutePath;
using Counts = std::map<std::string, size_t>;

/// Fewer findings can be read one by one.
constexpr size_t kLargeRun = 50;
constexpr size_t kMostListed = 6;

/// "a 30, b 12, and 9 in 4 other words".
std::string listLargest(const Counts &counts, const std::string &noun) {
  std::vector<std::pair<std::string, size_t>> rows(counts.begin(), counts.end());
  std::ranges::stable_sort(rows, std::greater(), &std::pair<std::string, size_t>::second);
  std::vector<std::string> items;
  size_t rest = 0;
  for (const auto &[name, count] : rows) {
    if (items.size() < kMostListed)
      items.push_back(name + " " + std::to_string(count));
    else
      rest += count;
  }
  if (rest > 0)
    items.push_back("and " + std::to_string(rest) + " in " +
                    counted(rows.size() - kMostListed, "other " + noun));
  return llvm::join(items, ", ");
}

/// Adds up the counts at the highest level at which the folders part.
Counts sumByTopFolder(const std::map<AbsolutePath, size_t> &byFolder) {
  AbsolutePath common = byFolder.begin()->first;
  for (const AbsolutePath &folder : llvm::make_first_range(byFolder))
    while (!common.empty() && !folder.isWithin(common))
      common = common.parent();
  Counts sums;
  for (const auto &[folder, count] : byFolder) {
    AbsolutePath top = folder;
    while (top != common && top.parent() != common)
      top = top.parent();
    sums[platform::shownPath(top) + "/"] += count;
  }
  return sums;
}

} // namespace

void Overview::add(const project::CheckedFile &file) {
  findings_ += file.findings.size();
  byFolder_[file.path.parent()] += file.findings.size();
  for (const spell::Finding &finding : file.findings)
    ++byWord_[spell::UserWords::keyOf(finding.textIn(file.file.text))];
}

void Overview::note(Console &console) const {
  if (findings_ < kLargeRun)
    return;
  Counts quoted;
  for (const auto &[word, count] : byWord_)
    quoted["'" + word + "'"] = count;
  console.note("  By folder: " + listLargest(sumByTopFolder(byFolder_), "folder") + ".");
  console.note("  By word: " + listLargest(quoted, "word") + ".");
  console.note("  Next: decide once for each of the " + counted(byWord_.size(), "word") +
               ", with `spelld plan > plan.txt` and `spelld fix --plan=plan.txt`.");
  console.note("  Or set them aside, with `spelld check --write-baseline=.spelld-baseline.txt`.");
}

} // namespace spelld::cli
