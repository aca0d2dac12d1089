#include "server/change/merged_renames.h"

#include "server/change/rename_search.h"

#include <llvm/ADT/STLExtras.h>

#include <algorithm>

namespace spelld::change {

std::optional<std::string> MergedRenames::findClash(const RenameRequest &request,
                                                    const Plan &plan) const {
  if (const auto other = oldNames_.find(request.newName); other != oldNames_.end())
    return inQuotes(other->second) + " becomes " + inQuotes(request.newName) + " too";
  for (const FileChange &file : plan.files) {
    const auto earlier = files_.find(file.path);
    if (earlier != files_.end() && earlier->second.original.text != file.original.text)
      return showPath(request, file.path) + " has changed since it was read";
    for (const Edit &edit : file.edits)
      if (touches(file.path, edit.begin, edit.end))
        return "Another rename changes the same text in " + showPath(request, file.path);
  }
  for (const Move &move : plan.moves)
    if (moves_.contains(move.from) || llvm::is_contained(llvm::make_second_range(moves_), move.to))
      return "Another rename clashes with that of " + showPath(request, move.from);
  return std::nullopt;
}

void MergedRenames::add(const RenameRequest &request, const std::vector<Edit> &words, Plan plan) {
  oldNames_.emplace(request.newName, request.name);
  for (const Move &move : plan.moves)
    moves_.emplace(move.from, move.to);
  for (FileChange &file : plan.files) {
    const std::vector<Edit> ofNames = std::exchange(file.edits, {});
    std::vector<Edit> &edits = files_.try_emplace(file.path, file).first->second.edits;
    for (const Edit &edit : ofNames) {
      const bool isAsRequested =
          edit.replacement == request.newName &&
          file.original.text.compare(edit.begin, edit.end - edit.begin, request.name) == 0;
      if (!isAsRequested)
        edits.push_back(edit);
      else
        for (const Edit &word : words)
          edits.push_back({edit.begin + word.begin, edit.begin + word.end, word.replacement});
    }
    std::ranges::sort(edits, {}, &Edit::begin);
  }
}

std::vector<Move> MergedRenames::moves() const {
  std::vector<Move> moves;
  // A folder sorts before what it holds, and must be moved after it.
  for (const auto &[from, to] : llvm::reverse(moves_))
    moves.push_back({from, to});
  return moves;
}

bool MergedRenames::touches(const AbsolutePath &path, uint32_t begin, uint32_t end) const {
  const auto file = files_.find(path);
  if (file == files_.end())
    return false;
  const std::vector<Edit> &edits = file->second.edits;
  const auto next = std::ranges::upper_bound(edits, begin, {}, &Edit::end);
  return next != edits.end() && next->begin < end;
}

} // namespace spelld::change
