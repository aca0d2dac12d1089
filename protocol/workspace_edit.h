#pragma once

#include "protocol/text_document.h"

#include <optional>
#include <string>
#include <vector>

namespace spelld::protocol {

struct TextDocumentEdit {
  /// Has a version if the document is open.
  VersionedTextDocumentIdentifier textDocument;
  std::vector<TextEdit> edits;
};
bool fromJSON(const json::Value &, TextDocumentEdit &, json::Path);
json::Value toJSON(const TextDocumentEdit &);

struct RenameFile {
  std::string oldUri;
  std::string newUri;
};
bool fromJSON(const json::Value &, RenameFile &, json::Path);
json::Value toJSON(const RenameFile &);

/// An edit that would create or delete a file cannot be read into this.
struct WorkspaceEdit {
  std::vector<TextDocumentEdit> documents;
  /// Done after the edits, which therefore name each file by its old URI.
  std::vector<RenameFile> renames;
  /// LSP has two shapes for an edit. Every client takes `changes`, but only `documentChanges` can
  /// hold versions and renames.
  bool asDocumentChanges = false;
};
bool fromJSON(const json::Value &, WorkspaceEdit &, json::Path);
json::Value toJSON(const WorkspaceEdit &);

struct ApplyWorkspaceEditParams {
  std::string label;
  WorkspaceEdit edit;
};
json::Value toJSON(const ApplyWorkspaceEditParams &);

struct ApplyWorkspaceEditResult {
  /// Older versions of Eglot apply the edit and answer without this member.
  bool applied = true;
  std::string failureReason;
};
bool fromJSON(const json::Value &, ApplyWorkspaceEditResult &, json::Path);

} // namespace spelld::protocol
