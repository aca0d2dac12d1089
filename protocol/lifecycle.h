// `initialize`, and the messages about the connection itself.
#pragma once

#include "protocol/capabilities.h"
#include "protocol/workspace.h"

#include <optional>
#include <string>
#include <vector>

namespace spelld::protocol {

/// How much of its log the client wants from the server.
enum class TraceValue { Off, Messages, Verbose };
bool fromJSON(const json::Value &, TraceValue &, json::Path);

/// LSP's `clientInfo` and `serverInfo`.
struct ProgramInfo {
  std::string name;
  std::string version;
};
bool fromJSON(const json::Value &, ProgramInfo &, json::Path);
json::Value toJSON(const ProgramInfo &);

struct InitializeParams {
  ProgramInfo clientInfo;
  ClientCapabilities capabilities;
  std::vector<WorkspaceFolder> workspaceFolders;
  /// The forerunners of `workspaceFolders`, which some clients still send in its place.
  std::optional<std::string> rootUri;
  std::optional<std::string> rootPath;
  json::Value initializationOptions = nullptr;
  TraceValue trace = TraceValue::Off;
};
bool fromJSON(const json::Value &, InitializeParams &, json::Path);

struct InitializeResult {
  ServerCapabilities capabilities;
  ProgramInfo serverInfo;
};
json::Value toJSON(const InitializeResult &);

/// What a proxy reads of another server's `InitializeResult`.
struct ChosenEncoding {
  PositionEncoding encoding = PositionEncoding::Utf16;
};
bool fromJSON(const json::Value &, ChosenEncoding &, json::Path);

struct SetTraceParams {
  TraceValue value = TraceValue::Off;
};
bool fromJSON(const json::Value &, SetTraceParams &, json::Path);

struct CancelParams {
  /// A number or a string.
  json::Value id = nullptr;
};
bool fromJSON(const json::Value &, CancelParams &, json::Path);
json::Value toJSON(const CancelParams &);

} // namespace spelld::protocol
