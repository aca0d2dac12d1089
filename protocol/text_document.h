// The messages that keep documents in step, and diagnostics.
//
// LLVM has structs of the same names. They drop any document that is not a file, such as an unsaved
// buffer or a notebook's cell, so here a URI stays the string that the client sent.
#pragma once

#include "protocol/json.h"
#include "protocol/positions.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace spelld::protocol {

using llvm::lsp::TextDocumentContentChangeEvent;

struct TextDocumentIdentifier {
  std::string uri;
};
bool fromJSON(const json::Value &, TextDocumentIdentifier &, json::Path);
json::Value toJSON(const TextDocumentIdentifier &);

struct VersionedTextDocumentIdentifier {
  std::string uri;
  std::optional<int64_t> version;
};
bool fromJSON(const json::Value &, VersionedTextDocumentIdentifier &, json::Path);
json::Value toJSON(const VersionedTextDocumentIdentifier &);

struct TextDocumentItem {
  std::string uri;
  std::string languageId;
  std::optional<int64_t> version;
  std::string text;
};
bool fromJSON(const json::Value &, TextDocumentItem &, json::Path);
json::Value toJSON(const TextDocumentItem &);

struct DidOpenTextDocumentParams {
  TextDocumentItem textDocument;
};
bool fromJSON(const json::Value &, DidOpenTextDocumentParams &, json::Path);
json::Value toJSON(const DidOpenTextDocumentParams &);

struct DidChangeTextDocumentParams {
  VersionedTextDocumentIdentifier textDocument;
  std::vector<TextDocumentContentChangeEvent> contentChanges;
};
bool fromJSON(const json::Value &, DidChangeTextDocumentParams &, json::Path);

/// The parameters of `didSave`, `didClose` and `textDocument/diagnostic`.
struct TextDocumentParams {
  TextDocumentIdentifier textDocument;
};
bool fromJSON(const json::Value &, TextDocumentParams &, json::Path);

struct Diagnostic {
  Range range;
  int severity = 0;
  std::string source;
  std::string code;
  std::string message;
};
json::Value toJSON(const Diagnostic &);

struct PublishDiagnosticsParams {
  std::string uri;
  std::optional<int64_t> version;
  std::vector<Diagnostic> diagnostics;
};
json::Value toJSON(const PublishDiagnosticsParams &);

/// Another server's diagnostic, which keeps the members that we do not know.
struct RelayedDiagnostic {
  Range range;
  json::Object otherMembers;
};
bool fromJSON(const json::Value &, RelayedDiagnostic &, json::Path);
json::Value toJSON(const RelayedDiagnostic &);

/// `PublishDiagnosticsParams`, as a proxy reads and writes them.
struct RelayedDiagnostics {
  std::string uri;
  std::optional<int64_t> version;
  std::vector<RelayedDiagnostic> diagnostics;
};
bool fromJSON(const json::Value &, RelayedDiagnostics &, json::Path);
json::Value toJSON(const RelayedDiagnostics &);

struct FullDocumentDiagnosticReport {
  std::vector<Diagnostic> items;
};
json::Value toJSON(const FullDocumentDiagnosticReport &);

} // namespace spelld::protocol
