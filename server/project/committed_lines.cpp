#include "server/project/committed_lines.h"

#include "support/lines.h"

#include <llvm/Support/JSON.h>
#include <llvm/Support/xxhash.h>

#include <algorithm>
#include <bit>
#include <functional>
#include <map>
#include <set>

namespace spelld::project {
namespace {

uint64_t hashOf(std::string_view line) { return llvm::xxh3_64bits(llvm::StringRef(line)); }

uint64_t hashOfPair(uint64_t first, uint64_t second) { return std::rotl(first, 1) ^ second; }

} // namespace

CommittedLines::CommittedLines(const std::optional<std::string> &text)
    : isCommitted_(text.has_value()) {
  if (!text)
    return;
  uint64_t previous = hashOf("");
  for (const std::string_view line : linesOf(*text)) {
    const uint64_t hash = hashOf(line);
    ++copies_[hash];
    pairs_[hashOfPair(previous, hash)] = true;
    previous = hash;
  }
  pairs_[hashOfPair(previous, hashOf(""))] = true;
}

CommittedLines CommittedLines::ofNotebook(const std::optional<std::string> &json) {
  if (!json)
    return CommittedLines(json);
  // Jupyter writes each line of a cell as a JSON string, on a line of its own.
  std::string cells;
  for (const std::string_view line : linesOf(*json)) {
    const llvm::StringRef literal = llvm::StringRef(line).trim().rtrim(',');
    if (!literal.starts_with("\""))
      continue;
    if (const auto value = llvm::expectedToOptional(llvm::json::parse(literal)))
      cells += value->getAsString().value_or("").rtrim("\r\n").str() + "\n";
  }
  return CommittedLines(cells);
}

void CommittedLines::hide(const LineTable &lines, std::vector<spell::Finding> &findings) const {
  std::map<uint64_t, std::vector<uint32_t>> linesByText;
  std::optional<uint32_t> previous;
  for (const spell::Finding &finding : findings)
    if (const uint32_t line = lines.lineAt(finding.begin); line != previous) {
      linesByText[hashOf(lines.lineText(line))].push_back(line);
      previous = line;
    }

  std::set<uint32_t> old;
  for (auto &[hash, alike] : linesByText) {
    // If an old line has been copied, the original is the one that kept its neighbours.
    if (const uint32_t copies = copies_.get(hash); alike.size() > copies) {
      std::ranges::stable_sort(alike, std::greater<>(),
                               [&](uint32_t line) { return oldNeighboursOf(lines, line); });
      alike.resize(copies);
    }
    old.insert(alike.begin(), alike.end());
  }
  std::erase_if(findings, [&](const spell::Finding &finding) {
    return finding.context == spell::Context::Path ? isCommitted_
                                                   : old.contains(lines.lineAt(finding.begin));
  });
}

int CommittedLines::oldNeighboursOf(const LineTable &lines, uint32_t line) const {
  const uint64_t before = hashOf(line > 0 ? lines.lineText(line - 1) : "");
  const uint64_t own = hashOf(lines.lineText(line));
  const uint64_t after = hashOf(line + 1 < lines.lineCount() ? lines.lineText(line + 1) : "");
  return (pairs_.get(hashOfPair(before, own)) ? 1 : 0) +
         (pairs_.get(hashOfPair(own, after)) ? 1 : 0);
}

} // namespace spelld::project
