#include "server/lsp/quick_fixes.h"

#include "server/lsp/diagnostics.h"
#include "server/lsp/directive_edits.h"

namespace spelld::lsp {
namespace {

using llvm::StringRef;
using protocol::TextEdit;
using spell::Finding;

/// More would bury the other actions in the menu.
constexpr size_t kMaxReplacements = 6;

void addReplacements(const Document &document, const Finding &finding,
                     std::vector<Action> &actions) {
  const protocol::Range range = document.positions().rangeOf(finding.begin, finding.end);
  const StringRef written = StringRef(finding.textIn(document.text())).trim();
  bool isBest = true;
  for (StringRef suggestion : llvm::ArrayRef(finding.suggestions).take_front(kMaxReplacements))
    actions.push_back({.title = suggestion.trim().empty()
                                    ? "Remove " + inQuotes(written)
                                    : "Change to " + inQuotes(suggestion.trim()),
                       .edit = document.editOf({{range, suggestion.str()}}),
                       .preferred = std::exchange(isBest, false)});
}

/// Each occurrence gets the best correction in its own case. Names are left to a rename.
void addReplacementOfAll(Document &document, const Finding &finding, std::vector<Action> &actions) {
  if (finding.rule != spell::Rule::Spelling || finding.suggestions.empty())
    return;
  const std::string_view text = document.text();
  const StringRef best = finding.suggestions.front();
  std::vector<TextEdit> edits;
  std::map<std::string_view, bool> isIdentifier;
  auto positions = document.positions();
  for (const Finding &other : document.findings()) {
    if (other.context == spell::Context::Identifier ||
        !StringRef(other.textIn(text)).equals_insensitive(finding.textIn(text)))
      continue;
    if (other.nameIn(text) != other.textIn(text)) {
      const auto [known, isNew] = isIdentifier.try_emplace(other.nameIn(text));
      if (isNew)
        known->second = concernsIdentifier(document, other);
      if (known->second)
        continue;
    }
    const auto same = std::ranges::find_if(
        other.suggestions, [&](StringRef word) { return word.equals_insensitive(best); });
    if (same != other.suggestions.end())
      edits.push_back({positions.rangeOf(other.begin, other.end), *same});
    else if (other.textIn(text) == finding.textIn(text))
      edits.push_back({positions.rangeOf(other.begin, other.end), best.str()});
  }
  if (edits.size() > 1)
    actions.push_back({.title = "Change all " + std::to_string(edits.size()) + " in this file to " +
                                inQuotes(best),
                       .edit = document.editOf(std::move(edits))});
}

void addCorrections(const RenameOffer &offer, const Finding &finding,
                    std::vector<Action> &actions) {
  Document &document = offer.document;
  const bool isName = concernsIdentifier(document, finding);
  // A plain word in a sentence is a word first, even if something is named after it.
  const bool standsAlone = finding.begin == finding.nameBegin && finding.end == finding.nameEnd;
  const bool isWord = finding.context != spell::Context::Identifier && (standsAlone || !isName);
  if (isWord) {
    addReplacements(document, finding, actions);
    addReplacementOfAll(document, finding, actions);
  }
  if (!isName)
    return;
  for (Action &rename : renameActions(offer, finding)) {
    rename.preferred &= !isWord;
    actions.push_back(std::move(rename));
  }
}

void addExceptions(const Document &document, const Finding &finding, std::vector<Action> &actions) {
  const auto addWord = [&](const std::string &word, StringRef scope, const std::string &list) {
    actions.push_back(
        {.title = "Add " + inQuotes(word) + " to " + list,
         .command = kAddWordCommand,
         .argument = json::Object{{"word", word}, {"scope", scope}, {"uri", document.uri()}}});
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
      addWord(word, "project", "the project's words");
    addWord(word, "user", "your words");
    addDirective("Ignore " + inQuotes(word) + " in this file",
                 ignoreWordInFile(document.draft(), word));
  }
  addDirective("Disable spelld for this line",
               disableLine(document.draft(), document.draft().lines().lineAt(finding.begin)));
}

} // namespace

std::vector<Action> quickFixes(const RenameOffer &offer, const Finding &finding) {
  const Document &document = offer.document;
  std::vector<Action> actions;
  addCorrections(offer, finding, actions);
  addExceptions(document, finding, actions);
  const json::Value diagnostic = toDiagnostic(
      finding, document.text(), document.positions().rangeOf(finding.begin, finding.end),
      document.settings()->severity);
  for (Action &action : actions)
    action.diagnostic = diagnostic;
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
