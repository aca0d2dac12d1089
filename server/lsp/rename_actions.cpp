#include "server/lsp/rename_actions.h"

#include "server/change/name_uses.h"
#include "server/lsp/renamer.h"

#include <llvm/ADT/StringExtras.h>

namespace spelld::lsp {
namespace {

using change::findUses;
using change::NameUse;
using Reach = RenameRequest::Reach;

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
std::optional<size_t> otherFilesUsing(const RenameOffer &offer, std::string_view name) {
  const Document &document = offer.document;
  const Project &project = *document.project();
  if (document.path().empty())
    return 0;
  if (!project.indexed)
    return std::nullopt;
  size_t files = project.index.vocabulary().filesUsing(name);
  if (files > 0 && document.isCountedAsUsing(name))
    --files;
  for (const auto &[uri, other] : offer.openDocuments)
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

protocol::WorkspaceEdit editWithin(const Document &document, const RenameRequest &request) {
  std::vector<protocol::TextEdit> edits;
  auto positions = document.positions();
  for (const NameUse &use : findUses(document.draft(), request.name))
    edits.push_back(
        {positions.rangeOf(use.offset, use.offset + request.name.size()), request.newName});
  return document.editOf(std::move(edits));
}

Action renameAction(const RenameOffer &offer, RenameRequest request,
                    std::optional<size_t> otherFiles) {
  const Document &document = offer.document;
  Action action{.title = "Rename " + inQuotes(request.name) + " to " + inQuotes(request.newName),
                .command = kRenameCommand};
  if (spell::isKeyword(document.draft().language(), request.newName)) {
    action.disabled = inQuotes(request.newName) + " is a keyword";
  } else if (offer.hasProvider) {
    action.preferred = true;
  } else if (hasIdentifier(findUses(document.draft(), request.newName))) {
    action.disabled = inQuotes(request.newName) + " is already in use";
  } else if (otherFiles != 0) {
    action.title += describeReach(otherFiles);
    request.reach = Reach::Everywhere;
  } else {
    action.preferred = true;
    // In a project, the command must first search the other files for both names.
    if (!offer.client.renames() && !document.project()->contains(document.path())) {
      action.edit = editWithin(document, request);
      action.command = "";
    }
  }
  action.argument = request.toJson();
  return action;
}

} // namespace

bool concernsIdentifier(const Document &document, const spell::Finding &finding) {
  return finding.context == spell::Context::Identifier ||
         (finding.rule == spell::Rule::Spelling &&
          hasIdentifier(findUses(document.draft(), finding.nameIn(document.text()))));
}

std::vector<Action> renameActions(const RenameOffer &offer, const spell::Finding &finding) {
  Document &document = offer.document;
  const std::string name(finding.nameIn(document.text()));
  const protocol::Position position = document.positions().positionOf(finding.nameBegin);
  const std::optional<size_t> otherFiles = offer.hasProvider ? 0 : otherFilesUsing(offer, name);
  std::vector<Action> actions;
  for (const std::string &suggestion : finding.suggestions) {
    if (!fitsInName(suggestion) || actions.size() == kMaxRenames)
      continue;
    Action action = renameAction(
        offer, {document.uri(), position, name, correctedName(document, finding, suggestion)},
        otherFiles);
    action.preferred &= actions.empty();
    actions.push_back(std::move(action));
  }
  return actions;
}

} // namespace spelld::lsp
