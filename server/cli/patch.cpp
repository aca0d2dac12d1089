#include "server/cli/patch.h"

#include "server/project/git.h"

#include <algorithm>
#include <span>
#include <vector>

namespace spelld::cli {
namespace {

/// As many as `diff -u` shows.
constexpr size_t kContextLines = 3;

using Lines = std::span<const std::string_view>;

/// Each line keeps its LF, the only line end that patches know.
std::vector<std::string_view> splitLines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
    text.remove_prefix(lines.back().size());
  }
  return lines;
}

void appendLines(std::string &patch, char mark, Lines lines) {
  for (const std::string_view line : lines) {
    (patch += mark) += line;
    if (!line.ends_with('\n'))
      patch += "\n\\ No newline at end of file\n";
  }
}

std::string hunkHeader(size_t first, size_t linesBefore, size_t linesAfter) {
  const std::string start = std::to_string(first + 1) + ",";
  return "@@ -" + start + std::to_string(linesBefore) + " +" + start + std::to_string(linesAfter) +
         " @@\n";
}

void appendHunk(std::string &patch, size_t first, Lines before, Lines after) {
  patch += hunkHeader(first, before.size(), after.size());
  for (size_t begin = 0, end = 0; begin < before.size(); begin = end) {
    const bool same = before[begin] == after[begin];
    while (end < before.size() && (before[end] == after[end]) == same)
      ++end;
    appendLines(patch, same ? ' ' : '-', before.subspan(begin, end - begin));
    if (!same)
      appendLines(patch, '+', after.subspan(begin, end - begin));
  }
}

void appendHunks(std::string &patch, Lines before, Lines after) {
  for (size_t line = 0; line < before.size(); ++line) {
    if (before[line] == after[line])
      continue;
    const size_t first = line - std::min(line, kContextLines);
    // Changes whose context would touch share a hunk.
    for (size_t next = line; next < before.size() && next <= line + 2 * kContextLines + 1; ++next)
      if (before[next] != after[next])
        line = next;
    const size_t count = std::min(line + kContextLines + 1, before.size()) - first;
    appendHunk(patch, first, before.subspan(first, count), after.subspan(first, count));
  }
}

std::string formatEdits(const std::string &oldPath, const std::string &newPath,
                        std::string_view before, std::string_view after) {
  std::string patch = "--- " + project::quotePatchPath("a/" + oldPath) + "\n+++ " +
                      project::quotePatchPath("b/" + newPath) + "\n";
  const std::vector<std::string_view> oldLines = splitLines(before);
  const std::vector<std::string_view> newLines = splitLines(after);
  if (oldLines.size() == newLines.size()) {
    appendHunks(patch, oldLines, newLines);
  } else {
    // The lines cannot be paired, so one hunk replaces them all. That happens if the last line was
    // deleted, or if half of a changed UTF-16 letter looks like LF.
    patch += hunkHeader(0, oldLines.size(), newLines.size());
    appendLines(patch, '-', oldLines);
    appendLines(patch, '+', newLines);
  }
  return patch;
}

/// Only the `---` and `+++` lines mark the end of a path with a tab.
std::string pathInHeader(const std::string &path) {
  return llvm::StringRef(project::quotePatchPath(path)).rtrim('\t').str();
}

} // namespace

std::string formatPatch(const std::string &path, std::string_view before, std::string_view after) {
  // With no `diff --git` line, git reads the paths from the folder that it is run in.
  return formatEdits(path, path, before, after);
}

std::string formatRenamePatch(const std::string &oldPath, const std::string &newPath,
                              std::string_view before, std::string_view after) {
  return "diff --git " + pathInHeader("a/" + oldPath) + " " + pathInHeader("b/" + newPath) +
         "\nrename from " + pathInHeader(oldPath) + "\nrename to " + pathInHeader(newPath) + "\n" +
         (before == after ? "" : formatEdits(oldPath, newPath, before, after));
}

} // namespace spelld::cli
