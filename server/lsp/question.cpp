#include "server/lsp/question.h"

#include "support/assert.h"

#include <llvm/ADT/StringExtras.h>

#include <algorithm>

namespace spelld::lsp {
namespace {

/// The line holds source text, which must be shown as text. An editor in a terminal would act on a
/// control character, and VS Code would turn `[label](command:name)` into a link that runs a
/// command.
std::string asPlainText(std::string line) {
  std::ranges::replace_if(line, [](char c) { return llvm::isASCII(c) && !llvm::isPrint(c); }, ' ');
  for (size_t at = 0; (at = line.find("](", at)) != std::string::npos; ++at) {
    const llvm::StringRef scheme = llvm::StringRef(line).substr(at + 2).take_while(llvm::isAlpha);
    if (!scheme.empty() && line[at + 2 + scheme.size()] == ':')
      line.insert(at + 1, " ");
  }
  return line;
}

} // namespace

std::string questionAbout(const change::Plan &plan, std::vector<std::string> firstLines) {
  SPELLD_ASSERT(!plan.doubts.empty() && !firstLines.empty());
  llvm::append_range(firstLines, plan.describeDoubts());
  return llvm::join(llvm::map_range(firstLines, asPlainText), "\n");
}

void AcceptedDoubts::add(const std::vector<change::Doubt> &doubts) {
  for (const change::Doubt &doubt : doubts)
    counts_[doubt.kind] = std::max(counts_[doubt.kind], doubt.count);
}

bool AcceptedDoubts::cover(const std::vector<change::Doubt> &doubts) const {
  return std::ranges::all_of(doubts, [&](const change::Doubt &doubt) {
    const auto accepted = counts_.find(doubt.kind);
    return accepted != counts_.end() && doubt.count <= accepted->second;
  });
}

} // namespace spelld::lsp
