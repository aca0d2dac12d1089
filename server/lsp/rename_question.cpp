#include "server/lsp/rename_question.h"

#include "server/lsp/client.h"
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

Question questionAbout(const RenameArgument &rename, const change::Plan &plan,
                       const std::optional<std::string> &unfinishedServer) {
  SPELLD_ASSERT(!plan.doubts.empty());
  const std::string name = inQuotes(rename.name);
  const std::string newName = inQuotes(rename.newName);
  const bool reachesFurther = plan.has(change::Doubt::Kind::UnexpectedUses);
  std::vector<std::string> lines = {reachesFurther
                                        ? "Replace " + name + " with " + newName + " everywhere?"
                                        : "Rename " + name + " to " + newName + " anyway?"};
  if (unfinishedServer)
    lines.push_back("The index of " + *unfinishedServer +
                    " is unfinished, so it may not know every use.");
  llvm::append_range(lines, plan.describeDoubts());
  return {llvm::join(llvm::map_range(lines, asPlainText), "\n"),
          reachesFurther ? "Replace everywhere" : "Rename anyway"};
}

} // namespace spelld::lsp
