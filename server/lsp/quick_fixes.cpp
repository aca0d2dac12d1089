#include "server/lsp/quick_fixes.h"

#include "server/lsp/command_arguments.h"
#include "server/lsp/diagnostics.h"
#include "server/lsp/directive_edits.h"
#include "server/lsp/text_corrections.h"

namespace spelld::lsp {
namespace {

using protocol::CodeAction;
using spell::Finding;
using Scope = AddWordArgument::Scope;

std::vector<CodeAction> corrections(const ActionContext &context, const Finding &finding) {
  Document &document = context.document;
  if (finding.meansOtherName)
    return textCorrections(document, finding);
  const bool isName = concernsIdentifier(document, finding);
  // A whole word in a comment or a string can be corrected by itself, even if a name is spelled
  // alike.
  const bool standsAlone = finding.begin == finding.nameBegin && finding.end == finding.nameEnd;
  const bool isWord = finding.context != spell::Context::Identifier && (standsAlone || !isName);
  std::vector<CodeAction> actions;
  if (isWord)
    actions = textCorrections(document, finding);
  if (!isName)
    return actions;
  for (CodeAction &rename : renameActions(context, finding)) {
    rename.isPreferred &= !isWord;
    actions.push_back(std::move(rename));
  }
  return actions;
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
  std::vector<CodeAction> actions = corrections(context, finding);
  addExceptions(document, finding, actions);
  const protocol::Diagnostic diagnostic =
      toDiagnostic(finding, document.text(),
                   document.positions().rangeOf(finding.begin, finding.end), *document.settings());
  for (CodeAction &action : actions)
    action.diagnostics = {diagnostic};
  return actions;
}

} // namespace spelld::lsp
