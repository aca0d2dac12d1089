#include "server/lsp/rename_actions.h"

#include "server/change/name_uses.h"
#include "server/lsp/command_arguments.h"

#include <llvm/ADT/StringExtras.h>

namespace spelld::lsp {
namespace {

using change::findUses;
using protocol::CodeAction;
using Reach = RenameArgument::Reach;

/// Later corrections are seldom right, and each takes a search of the document.
constexpr size_t kMaxRenames = 3;

bool fitsInName(std::string_view word) {
  return !word.empty() && word.find("’") == std::string_view::npos &&
         std::ranges::all_of(
             word, [](char c) { return llvm::isAlnum(c) || c == '_' || !llvm::isASCII(c); });
}

/// The name with `suggestion` in place of the finding, and its other mistakes corrected too.
std::string correctedName(Document &document, const spell::Finding &finding,
                          std::string_view suggestion) {
  const std::string_view text = document.text();
  std::string name;
  uint32_t copied = finding.nameBegin;
  for (const spell::Finding &part : std::ranges::equal_range(document.findings(), finding.nameBegin,
                                                             {}, &spell::Finding::nameBegin)) {
    const bool isChosen = part.begin == finding.begin;
    const bool isSure = part.confidence != spell::Confidence::Possible &&
                        !part.suggestions.empty() && fitsInName(part.suggestions.front());
    if (part.begin < copied || (!isChosen && !isSure))
      continue;
    name += text.substr(copied, part.begin - copied);
    name += isChosen ? suggestion : part.suggestions.front();
    copied = part.end;
  }
  return name.append(text.substr(copied, finding.nameEnd - copied));
}

/// Nothing while the project is still being indexed.
std::optional<size_t> otherFilesUsing(const ActionContext &context, std::string_view name) {
  const Document &document = context.document;
  const Project &project = *document.project();
  if (document.path().empty())
    return 0;
  if (!project.isIndexed)
    return std::nullopt;
  size_t files = project.index.vocabulary().filesUsing(name);
  if (files > 0 && document.isCountedAsUsing(name))
    --files;
  for (const auto &[uri, other] : context.openDocuments)
    if (&other != &document && other.isEdited() && project.contains(other.path()) &&
        !findUses(other.draft(), name).empty() && !other.isCountedAsUsing(name))
      ++files;
  return files;
}

std::string describeReach(std::optional<size_t> otherFiles) {
  if (!otherFiles)
    return " in every file that uses it";
  return " in " + std::to_string(*otherFiles + 1) + " files (this one and " +
         std::to_string(*otherFiles) + (*otherFiles == 1 ? " other)" : " others)");
}

CodeAction renameAction(const ActionContext &context, RenameArgument rename,
                        std::optional<size_t> otherFiles) {
  const Document &document = context.document;
  CodeAction action{.title = "Rename " + inQuotes(rename.name) + " to " + inQuotes(rename.newName)};
  if (spell::isKeyword(document.draft().language(), rename.newName)) {
    action.disabledReason = inQuotes(rename.newName) + " is a keyword";
  } else if (!context.hasRenameProvider &&
             hasIdentifier(findUses(document.draft(), rename.newName))) {
    action.disabledReason = inQuotes(rename.newName) + " is already in use";
  } else if (!context.hasRenameProvider && otherFiles != 0) {
    action.title += describeReach(otherFiles);
    rename.reach = Reach::Everywhere;
  } else {
    action.isPreferred = true;
  }
  action.command = protocol::Command{.command = kRenameCommand.str(), .argument = rename};
  return action;
}

} // namespace

bool concernsIdentifier(const Document &document, const spell::Finding &finding) {
  return finding.context == spell::Context::Identifier ||
         (finding.rule == spell::Rule::Spelling &&
          hasIdentifier(findUses(document.draft(), finding.nameIn(document.text()))));
}

std::vector<CodeAction> renameActions(const ActionContext &context, const spell::Finding &finding) {
  Document &document = context.document;
  const std::string name(finding.nameIn(document.text()));
  const protocol::Position position = document.positions().positionOf(finding.nameBegin);
  const std::optional<size_t> otherFiles =
      context.hasRenameProvider ? 0 : otherFilesUsing(context, name);
  std::vector<CodeAction> actions;
  for (const std::string &suggestion : finding.suggestions) {
    if (!fitsInName(suggestion) || actions.size() == kMaxRenames)
      continue;
    CodeAction action = renameAction(
        context, {document.uri(), position, name, correctedName(document, finding, suggestion)},
        otherFiles);
    action.isPreferred &= actions.empty();
    actions.push_back(std::move(action));
  }
  return actions;
}

} // namespace spelld::lsp
