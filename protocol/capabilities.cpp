#include "protocol/capabilities.h"

#include <llvm/ADT/STLExtras.h>

namespace spelld::protocol {
namespace {

/// An empty object stands in for a section that is missing.
const json::Object &sectionOf(const json::Object &parent, llvm::StringRef key) {
  static const json::Object missing;
  const json::Object *section = parent.getObject(key);
  return section ? *section : missing;
}

bool isTrue(const json::Object &section, llvm::StringRef key) {
  return section.getBoolean(key).value_or(false);
}

bool isPresent(const json::Object &section, llvm::StringRef key) {
  const json::Value *member = section.get(key);
  return member && !isNull(*member);
}

PositionEncoding firstKnownEncoding(const json::Array *offered) {
  if (offered)
    for (const json::Value &name : *offered)
      if (const auto encoding = parseEncoding(name.getAsString().value_or("")))
        return *encoding;
  return PositionEncoding::Utf16;
}

void readTextDocumentSection(const json::Object &textDocument, ClientCapabilities &result) {
  const json::Object &codeAction = sectionOf(textDocument, "codeAction");
  result.pullsDiagnostics = isPresent(textDocument, "diagnostic");
  result.codeActionLiterals = isPresent(codeAction, "codeActionLiteralSupport");
  result.disabledCodeActions = isTrue(codeAction, "disabledSupport");
}

void readWorkspaceSection(const json::Object &workspace, ClientCapabilities &result) {
  const json::Object &workspaceEdit = sectionOf(workspace, "workspaceEdit");
  const json::Array *operations = workspaceEdit.getArray("resourceOperations");
  result.appliesEdits = isTrue(workspace, "applyEdit");
  result.documentChanges = isTrue(workspaceEdit, "documentChanges");
  result.renamesFiles = operations && llvm::is_contained(*operations, json::Value("rename"));
  // Helix writes the section's name in the singular.
  result.refreshesDiagnostics = isTrue(sectionOf(workspace, "diagnostics"), "refreshSupport") ||
                                isTrue(sectionOf(workspace, "diagnostic"), "refreshSupport");
  result.answersConfiguration = isTrue(workspace, "configuration");
  result.registersConfiguration =
      isTrue(sectionOf(workspace, "didChangeConfiguration"), "dynamicRegistration");
  result.registersWatchers =
      isTrue(sectionOf(workspace, "didChangeWatchedFiles"), "dynamicRegistration");
}

void appendMissing(const json::Object &from, json::Object &into, llvm::StringLiteral key) {
  const json::Array *added = from.getArray(key);
  if (!added)
    return;
  if (!into.getArray(key))
    into[llvm::StringRef(key)] = json::Array();
  json::Array &all = *into.getArray(key);
  for (const json::Value &entry : *added)
    if (!llvm::is_contained(all, entry))
      all.push_back(entry);
}

} // namespace

bool fromJSON(const json::Value &value, ClientCapabilities &result, json::Path path) {
  const json::Object *all = value.getAsObject();
  if (!all) {
    path.report("expected object");
    return false;
  }
  result.encoding = firstKnownEncoding(sectionOf(*all, "general").getArray("positionEncodings"));
  result.workDoneProgress = isTrue(sectionOf(*all, "window"), "workDoneProgress");
  readTextDocumentSection(sectionOf(*all, "textDocument"), result);
  readWorkspaceSection(sectionOf(*all, "workspace"), result);
  const json::Object &extensions = sectionOf(sectionOf(*all, "experimental"), "spelld");
  result.delegatesRenames = isTrue(extensions, "rename");
  result.commandSuffix = extensions.getString("commandSuffix").value_or("");
  return true;
}

json::Value toJSON(const ServerCapabilities &capabilities) {
  const auto incremental = static_cast<int>(llvm::lsp::TextDocumentSyncKind::Incremental);
  json::Object folders{{"supported", true}, {"changeNotifications", true}};
  json::Object result{
      {"positionEncoding", nameOf(capabilities.positionEncoding)},
      {"textDocumentSync",
       json::Object{{"openClose", true}, {"change", incremental}, {"save", true}}},
      {"codeActionProvider", true},
      {"executeCommandProvider", json::Object{{"commands", capabilities.commands}}},
      {"workspace", json::Object{{"workspaceFolders", std::move(folders)}}},
  };
  if (!capabilities.codeActionKinds.empty())
    result["codeActionProvider"] = json::Object{{"codeActionKinds", capabilities.codeActionKinds}};
  if (capabilities.diagnosticIdentifier)
    result["diagnosticProvider"] = json::Object{{"identifier", *capabilities.diagnosticIdentifier},
                                                {"interFileDependencies", false},
                                                {"workspaceDiagnostics", false}};
  return result;
}

void mergeServerCapabilities(const json::Object &from, json::Object &into) {
  appendMissing(sectionOf(from, "executeCommandProvider"),
                ensureObject(into, "executeCommandProvider"), "commands");
  if (json::Object *codeActions = into.getObject("codeActionProvider"))
    appendMissing(sectionOf(from, "codeActionProvider"), *codeActions, "codeActionKinds");
  if (const json::Value *folders = sectionOf(from, "workspace").get("workspaceFolders"))
    ensureObject(into, "workspace").try_emplace("workspaceFolders", *folders);
}

} // namespace spelld::protocol
