#include "server/cli/changed_texts.h"

#include "server/cli/printable.h"
#include "server/config/column_limit.h"
#include "server/platform/environment.h"
#include "support/lines.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <algorithm>

namespace spelld::cli {
namespace {

size_t columnsOf(llvm::StringRef line, size_t tabWidth) {
  tabWidth = std::max<size_t>(tabWidth, 1);
  for (size_t columns = 0;;) {
    const auto [piece, rest] = line.split('\t');
    const bool isPrintable = printable(piece) == piece;
    columns += isPrintable ? displayWidth(piece) : countCodePoints(piece);
    if (piece.size() == line.size())
      return columns;
    columns += tabWidth - columns % tabWidth;
    line = rest;
  }
}

void findLongLines(const ChangedTexts::File &file, std::vector<std::string> &found) {
  const std::optional<config::ColumnLimit> limit =
      config::findColumnLimit(file.newPath, spell::languageOf(file.newPath.string(), file.after));
  if (!limit)
    return;
  // An edit stays within its line, so the lines pair up.
  const std::vector<std::string_view> before = linesOf(file.before.text);
  const std::vector<std::string_view> after = linesOf(file.after);
  for (size_t line = 0; line < std::min(before.size(), after.size()); ++line) {
    if (before[line] == after[line])
      continue;
    const size_t columns = columnsOf(after[line], limit->tabWidth);
    if (columns > limit->columns && columnsOf(before[line], limit->tabWidth) <= limit->columns)
      found.push_back(printableAtLineStart(platform::shownPath(file.newPath)) + ":" +
                      std::to_string(line + 1) + ": " + std::to_string(columns) +
                      " columns, and the limit is " + std::to_string(limit->columns));
  }
}

} // namespace

void ChangedTexts::add(const change::Plan &plan) {
  for (const change::FileChange &edited : plan.files) {
    platform::AbsolutePath first = edited.path;
    for (const change::Move &move : llvm::reverse(moves_))
      first = change::pathAfter({{move.to, move.from}}, first);
    File &file = files_.try_emplace(first, File{edited.path, edited.original}).first->second;
    file.after = change::applyEdits(edited.original.text, edited.edits);
  }
  if (plan.moves.empty())
    return;
  llvm::append_range(moves_, plan.moves);
  for (File &file : llvm::make_second_range(files_))
    file.newPath = change::pathAfter(plan.moves, file.newPath);
}

void noteLongLines(const ChangedTexts &changed, Console &console) {
  std::vector<std::string> found;
  for (const ChangedTexts::File &file : llvm::make_second_range(changed.files()))
    findLongLines(file, found);
  if (!found.empty())
    console.note("The fixes push " + counted(found.size(), "line") + " past the column limit:");
  for (const std::string &line : found)
    console.note(line);
}

} // namespace spelld::cli
