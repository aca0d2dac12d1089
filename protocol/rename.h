// The messages by which a rename is handed to a document's own language server.
#pragma once

#include "protocol/workspace_edit.h"

#include <optional>
#include <string>

namespace spelld::protocol {

struct TextDocumentPositionParams {
  TextDocumentIdentifier textDocument;
  Position position;
};
json::Value toJSON(const TextDocumentPositionParams &);

struct RenameParams : TextDocumentPositionParams {
  std::string newName;
};
json::Value toJSON(const RenameParams &);

/// LSP's `Location` or `LocationLink`, of which we need only the file.
struct Location {
  std::string uri;
};
bool fromJSON(const json::Value &, Location &, json::Path);

/// An entry in the result of `textDocument/symbolInfo`, which is clangd's extension.
struct SymbolDetails {
  /// Clang's Unified Symbol Resolution: a name that also tells the kind of symbol.
  std::optional<std::string> usr;
};
bool fromJSON(const json::Value &, SymbolDetails &, json::Path);

/// The parameters of `spelld/rename`, our extension. docs/server.md describes it.
struct DelegatedRenameParams : RenameParams {
  /// Wait until the language server's index is complete.
  bool awaitIndex = false;
  /// The client may report its progress under this token.
  std::string workDoneToken;
};
bool fromJSON(const json::Value &, DelegatedRenameParams &, json::Path);
json::Value toJSON(const DelegatedRenameParams &);

/// Has either `edit` or `declined`, unless the document has no language server that renames.
struct DelegatedRenameResult {
  std::optional<WorkspaceEdit> edit;
  /// That of the edit, where it differs from the connection's.
  std::optional<PositionEncoding> positionEncoding;
  /// The language server made the edit before its index was complete.
  bool provisional = false;
  /// What to call that server in a question.
  std::string serverName = "the language server";

  /// Why the language server will not rename.
  std::optional<std::string> declined;
  /// The URI of the file that declares the name.
  std::optional<std::string> declaration;
};
bool fromJSON(const json::Value &, DelegatedRenameResult &, json::Path);
json::Value toJSON(const DelegatedRenameResult &);

} // namespace spelld::protocol
