#pragma once

#include "protocol/workspace_edit.h"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace spelld::protocol {

struct CodeActionContext {
  /// The kinds that the client asks for. Empty for all.
  std::vector<std::string> only;
  /// Our extension: the document also has a language server that can rename.
  bool hasRenameProvider = false;
};
bool fromJSON(const json::Value &, CodeActionContext &, json::Path);

struct CodeActionParams {
  TextDocumentIdentifier textDocument;
  Range range;
  CodeActionContext context;
};
bool fromJSON(const json::Value &, CodeActionParams &, json::Path);

struct Command {
  std::string title;
  std::string command;
  /// LSP has a list of arguments, and each of our commands takes one.
  json::Value argument = nullptr;
};
json::Value toJSON(const Command &);

struct CodeAction {
  std::string title;
  std::string kind = "quickfix";
  std::vector<Diagnostic> diagnostics;
  std::optional<WorkspaceEdit> edit;
  /// Runs after the edit.
  std::optional<Command> command;
  bool isPreferred = false;
  /// Why it cannot be applied. With this set, the edit and the command are not written.
  std::optional<std::string> disabledReason;
};
json::Value toJSON(const CodeAction &);

/// A client from before LSP had code actions takes only commands.
using CodeActionOrCommand = std::variant<CodeAction, Command>;
json::Value toJSON(const CodeActionOrCommand &);

} // namespace spelld::protocol
