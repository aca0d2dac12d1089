#include "server/lsp/quick_fixes.h"

#include "server/change/name_uses.h"
#include "server/lsp/command_arguments.h"
#include "server/lsp/diagnostics.h"
#include "server/lsp/directive_edits.h"

#include <llvm/ADT/StringExtras.h>

namespace spelld::lsp {
namespace {

using llvm::StringRef;
using protocol::CodeAction;
using protocol::TextEdit;
using spell::Finding;
using Scope = AddWordArgument::Scope;

/// More would bury the other actions in the menu.
constexpr size_t kMaxReplacements = 6;

bool mayNameFile(const Document &document, const Finding &finding) {
  return finding.rule == spell::Rule::Spelling &&
         change::mayNameFile(document.draft(), finding.nameBegin, finding.nameEnd);
}

/// If a file has that name, correcting only this text would break the include, import or path. So
/// the correction is a rename, which looks for such a file first.
protocol::Command renameOfText(const Document &document, const Finding &finding,
                               std::string_view suggestion) {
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

void addReplacements(const Document &document, const Finding &finding,
                     std::vector<CodeAction> &actions) {
  const protocol::Range range = document.positions().rangeOf(finding.begin, finding.end);
  const StringRef written = StringRef(finding.textIn(document.text())).trim();
  const bool isRename = mayNameFile(document, finding);
  bool isBest = true;
  for (StringRef suggestion : llvm::ArrayRef(finding.suggestions).take_front(kMaxReplacements)) {
    CodeAction &action = actions.emplace_back();
    action.title = suggestion.trim().empty() ? "Remove " + inQuotes(written)
                                             : "Change to " + inQuotes(suggestion.trim());
    action.isPreferred = std::exchange(isBest, false);
    if (isRename)
      action.command = renameOfText(document, finding, suggestion);
    else
      action.edit = document.editOf({{range, suggestion.str()}});
  }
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

/// Each occurrence gets the same word from among its own suggestions, which are in its case and are
/// escaped for its string. Names and paths are left to a rename.
void addReplacementOfAll(Document &document, const Finding &finding,
                         std::vector<CodeAction> &actions) {
  if (finding.rule != spell::Rule::Spelling || finding.suggestions.empty() ||
      mayNameFile(document, finding))
    return;
  const std::string_view text = document.text();
  const StringRef best = finding.suggestions.front();
  std::vector<TextEdit> edits;
  std::map<std::string_view, bool> isIdentifier;
  auto positions = document.positions();
  for (const Finding &other : document.findings()) {
    if (other.context == spell::Context::Identifier ||
        !StringRef(other.textIn(text)).equals_insensitive(finding.textIn(text)) ||
        mayNameFile(document, other))
      continue;
    if (other.nameIn(text) != other.textIn(text)) {
      const auto [known, isNew] = isIdentifier.try_emplace(other.nameIn(text));
      if (isNew)
        known->second = concernsIdentifier(document, other);
      if (known->second)
        continue;
    }
    const auto same = std::ranges::find_if(
        other.suggestions, [&](StringRef word) { return lettersOf(word) == lettersOf(best); });
    if (same != other.suggestions.end())
      edits.push_back({positions.rangeOf(other.begin, other.end), *same});
    // Hunspell's further suggestions were made for the one finding only. Letters need no escape.
    else if (other.textIn(text) == finding.textIn(text) && lettersOf(best) == best.lower())
      edits.push_back({positions.rangeOf(other.begin, other.end), best.str()});
  }
  if (edits.size() > 1)
    actions.push_back({.title = "Change all " + std::to_string(edits.size()) + " in this file to " +
                                inQuotes(best),
                       .edit = document.editOf(std::move(edits))});
}

void addCorrections(const ActionContext &context, const Finding &finding,
                    std::vector<CodeAction> &actions) {
  Document &document = context.document;
  const bool isName = concernsIdentifier(document, finding);
  // A whole word in a comment or a string can be corrected by itself, even if a name is spelled
  // alike.
  const bool standsAlone = finding.begin == finding.nameBegin && finding.end == finding.nameEnd;
  const bool isWord = finding.context != spell::Context::Identifier && (standsAlone || !isName);
  if (isWord) {
    addReplacements(document, finding, actions);
    addReplacementOfAll(document, finding, actions);
  }
  if (!isName)
    return;
  for (CodeAction &rename : renameActions(context, finding)) {
    rename.isPreferred &= !isWord;
    actions.push_back(std::move(rename));
  }
}

/// The actions that accept the text as it is.
void addExceptions(const Document &document, const Finding &finding,
                   std::vector<CodeAction> &actions) {
  const auto addWord = [&](const std::string &word, Scope scope, const std::string &list) {
    actions.push_back(
        {.title = "Add " + inQuotes(word) + " to " + list,
         .command = protocol::Command{.command = kAddWordCommand.str(),
                                      .argument = AddWordArgument{word, scope, document.uri()}}});
  };
  const auto addDirective = [&](std::string title, const std::optional<Insertion> &insertion) {
    if (insertion)
      actions.push_back(
          {.title = std::move(title),
           .edit = document.editOf(
               {{document.positions().positionOf(insertion->offset), insertion->text}})});
  };
  if (finding.rule == spell::Rule::Spelling && !finding.forbidden) {
    const std::string word(finding.textIn(document.text()));
    if (!document.project()->root().empty())
      addWord(word, Scope::Project, "the project's words");
    addWord(word, Scope::User, "your words");
    addDirective("Ignore " + inQuotes(word) + " in this file",
                 ignoreWordInFile(document.draft(), word));
  }
  addDirective("Disable spelld for this line",
               disableLine(document.draft(), document.draft().lines().lineAt(finding.begin)));
}

} // namespace

std::vector<CodeAction> quickFixes(const ActionContext &context, const Finding &finding) {
  const Document &document = context.document;
  std::vector<CodeAction> actions;
  addCorrections(context, finding, actions);
  addExceptions(document, finding, actions);
  const protocol::Diagnostic diagnostic = toDiagnostic(
      finding, document.text(), document.positions().rangeOf(finding.begin, finding.end),
      document.settings()->severity);
  for (CodeAction &action : actions)
    action.diagnostics = {diagnostic};
  return actions;
}

std::vector<TextEdit> safeFixes(Document &document) {
  std::vector<TextEdit> edits;
  auto positions = document.positions();
  uint32_t fixedUpTo = 0;
  for (const Finding &finding : document.findings()) {
    if (!finding.hasSafeFix() || finding.suggestions.empty() || finding.begin < fixedUpTo)
      continue;
    edits.push_back({positions.rangeOf(finding.begin, finding.end), finding.suggestions.front()});
    fixedUpTo = finding.end;
  }
  return edits;
}

} // namespace spelld::lsp
