#include "protocol/capabilities.h"

namespace spelld::protocol {
namespace {

PositionEncoding preferredEncoding(const json::Array &offered) {
  for (const json::Value &name : offered)
    if (const auto encoding = parseEncoding(name.getAsString().value_or("")))
      return *encoding;
  return PositionEncoding::Utf16;
}

} // namespace

ClientCapabilities ClientCapabilities::parse(const json::Value &capabilities) {
  const auto flag = [&](llvm::StringRef path) { return flagAt(capabilities, path); };
  const auto has = [&](llvm::StringRef path) { return !isNull(valueAt(capabilities, path)); };
  return {
      .encoding = preferredEncoding(arrayAt(capabilities, "general.positionEncodings")),
      .pullsDiagnostics = has("textDocument.diagnostic"),
      .refreshesDiagnostics = flag("workspace.diagnostics.refreshSupport"),
      .codeActionLiterals = has("textDocument.codeAction.codeActionLiteralSupport"),
      .disabledCodeActions = flag("textDocument.codeAction.disabledSupport"),
      .appliesEdits = flag("workspace.applyEdit"),
      .versionedEdits = flag("workspace.workspaceEdit.documentChanges"),
      .progress = flag("window.workDoneProgress"),
      .configuration = flag("workspace.configuration"),
      .registersConfiguration = flag("workspace.didChangeConfiguration.dynamicRegistration"),
      .registersWatchers = flag("workspace.didChangeWatchedFiles.dynamicRegistration"),
  };
}

} // namespace spelld::protocol
