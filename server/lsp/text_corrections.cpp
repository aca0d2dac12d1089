// Most corrections are an edit inside the code action. One that something else may depend on is a
// command instead, which searches the project first and can ask the user. That is so for a word
// that may name a file, for a heading, which links may point to, and for a table cell with no room.
#include "server/lsp/text_corrections.h"

#include "server/change/layout.h"
#include "server/change/name_uses.h"
#include "server/lsp/command_arguments.h"
#include "server/lsp/rename_actions.h"
#include "spell/safety/headings.h"

#include <llvm/ADT/StringExtras.h>

#include <algorithm>

namespace spelld::lsp {
namespace {

using change::Edit;
using llvm::StringRef;
using protocol::CodeAction;
using protocol::Command;
using spell::Finding;

/// More would bury the other actions in the menu.
constexpr size_t kMaxReplacements = 6;

bool mayNameFile(change::UseClassifier &uses, const Finding &finding) {
  return finding.rule == spell::Rule::Spelling &&
         uses.mayNameFile(finding.nameBegin, finding.nameEnd);
}

bool isInHeading(Document &document, const Finding &finding) {
  return finding.context == spell::Context::Prose &&
         spell::headingAt(document.lexed(), finding.begin);
}

Command renameCommand(const Document &document, const Finding &finding, StringRef suggestion) {
  const std::string name(finding.nameIn(document.text()));
  std::string newName = name;
  newName.replace(finding.begin - finding.nameBegin, finding.end - finding.begin, suggestion);
  return {.command = kRenameCommand.str(),
          .argument = RenameArgument{.uri = document.uri(),
                                     .position = document.positions().positionOf(finding.nameBegin),
                                     .name = name,
                                     .newName = newName,
                                     .subject = RenameArgument::Subject::Text}};
}

Command correctCommand(const Document &document, const Finding &finding, StringRef suggestion) {
  return {.command = kCorrectCommand.str(),
          .argument =
              CorrectArgument{document.uri(), document.positions().positionOf(finding.begin),
                              std::string(finding.textIn(document.text())), suggestion.str()}};
}

/// Adds the edits that keep tables and underlines lined up. Removes from `corrections` those that
/// their column has no room for.
protocol::WorkspaceEdit editKeepingLayout(Document &document, std::vector<Edit> &corrections) {
  change::LayoutChange layout = change::keepLayout(document.lexed(), corrections);
  while (!layout.misfits.empty()) {
    for (const size_t index : llvm::reverse(layout.misfits))
      corrections.erase(corrections.begin() + index);
    layout = change::keepLayout(document.lexed(), corrections);
  }
  llvm::append_range(layout.edits, corrections);
  std::ranges::sort(layout.edits, {},
                    [](const Edit &edit) { return std::pair(edit.begin, edit.end); });
  std::vector<protocol::TextEdit> edits;
  edits.reserve(layout.edits.size());
  auto positions = document.positions();
  for (const Edit &edit : layout.edits)
    edits.push_back({positions.rangeOf(edit.begin, edit.end), edit.replacement});
  return document.editOf(std::move(edits));
}

/// Has no edit and no command yet.
CodeAction titledAction(const Document &document, const Finding &finding, StringRef suggestion) {
  const StringRef written = StringRef(finding.textIn(document.text())).trim();
  return {.title = suggestion.trim().empty() ? "Remove " + inQuotes(written)
                                             : "Change to " + inQuotes(suggestion.trim())};
}

/// The word without its escapes, in lower case: `Don\'t`, `don''t` and `don&apos;t` give `dont`.
std::string lettersOf(StringRef word) {
  std::string letters;
  for (; !word.empty(); word = word.drop_front()) {
    if (word.front() == '&' && word.contains(';'))
      word = word.substr(word.find(';'));
    else if (!StringRef(R"(\'"`)").contains(word.front()))
      letters += llvm::toLower(word.front());
  }
  return letters;
}

/// What stands for `finding`'s best suggestion at another place with the same mistake. Each place
/// has suggestions of its own, which are in its case and are escaped for its string.
std::optional<std::string> sameCorrectionAt(const Finding &other, const Finding &finding,
                                            std::string_view text) {
  const std::string &best = finding.suggestions.front();
  const std::string letters = lettersOf(best);
  for (const std::string &suggestion : other.suggestions)
    if (lettersOf(suggestion) == letters)
      return suggestion;
  // Hunspell was asked about `finding` alone. Its suggestion fits if it has nothing to escape.
  if (other.textIn(text) == finding.textIn(text) && letters == StringRef(best).lower())
    return best;
  return std::nullopt;
}

/// Leaves out names, and the places whose correction is a command.
std::vector<Edit> correctionsOfSameMistake(Document &document, const Finding &finding) {
  const std::string_view text = document.text();
  change::UseClassifier uses(document.draft());
  std::map<std::string_view, bool> isIdentifier;
  std::vector<Edit> corrections;
  for (const Finding &other : document.findings()) {
    if (other.context == spell::Context::Identifier || other.rule != finding.rule ||
        !StringRef(other.textIn(text)).equals_insensitive(finding.textIn(text)) ||
        mayNameFile(uses, other) || isInHeading(document, other))
      continue;
    if (other.nameIn(text) != other.textIn(text)) {
      const auto [known, isNew] = isIdentifier.try_emplace(other.nameIn(text));
      if (isNew)
        known->second = concernsIdentifier(document, other);
      if (known->second)
        continue;
    }
    if (std::optional<std::string> correction = sameCorrectionAt(other, finding, text))
      corrections.push_back({other.begin, other.end, std::move(*correction)});
  }
  return corrections;
}

std::optional<CodeAction> changeAll(Document &document, const Finding &finding) {
  if (finding.rule != spell::Rule::Spelling || finding.suggestions.empty())
    return std::nullopt;
  std::vector<Edit> corrections = correctionsOfSameMistake(document, finding);
  protocol::WorkspaceEdit edit = editKeepingLayout(document, corrections);
  if (corrections.size() < 2 || std::ranges::count(corrections, finding.begin, &Edit::begin) == 0)
    return std::nullopt;
  return CodeAction{.title = "Change all " + std::to_string(corrections.size()) +
                             " in this file to " + inQuotes(finding.suggestions.front()),
                    .edit = std::move(edit)};
}

} // namespace

std::vector<CodeAction> textCorrections(Document &document, const Finding &finding) {
  change::UseClassifier uses(document.draft());
  const bool isRename = !finding.meansOtherName && mayNameFile(uses, finding);
  const bool isHeading = isInHeading(document, finding);
  std::vector<CodeAction> actions;
  for (const std::string &suggestion :
       llvm::ArrayRef(finding.suggestions).take_front(kMaxReplacements)) {
    CodeAction action = titledAction(document, finding, suggestion);
    action.isPreferred = actions.empty();
    std::vector<Edit> fitting = {{finding.begin, finding.end, suggestion}};
    protocol::WorkspaceEdit edit = editKeepingLayout(document, fitting);
    if (isRename)
      action.command = renameCommand(document, finding, suggestion);
    else if (isHeading || fitting.empty())
      action.command = correctCommand(document, finding, suggestion);
    else
      action.edit = std::move(edit);
    actions.push_back(std::move(action));
  }
  if (std::optional<CodeAction> all = changeAll(document, finding))
    actions.push_back(std::move(*all));
  return actions;
}

} // namespace spelld::lsp
