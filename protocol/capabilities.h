// What each side says that it can do, at `initialize`.
#pragma once

#include "protocol/json.h"
#include "protocol/positions.h"

#include <optional>
#include <string>
#include <vector>

namespace spelld::protocol {

/// LSP's tree of capabilities, as plain flags. A capability in a shape that we do not know counts
/// as not declared: the shapes have changed between versions of LSP, and we can do without each.
struct ClientCapabilities {
  PositionEncoding encoding = PositionEncoding::Utf16;
  bool pullsDiagnostics = false;
  bool refreshesDiagnostics = false;
  bool codeActionLiterals = false;
  bool disabledCodeActions = false;
  bool appliesEdits = false;
  bool documentChanges = false;
  bool renamesFiles = false;
  bool workDoneProgress = false;
  bool answersConfiguration = false;
  bool registersConfiguration = false;
  bool registersWatchers = false;

  // Our own extensions, under `experimental.spelld`.

  /// The client answers `spelld/rename`.
  bool delegatesRenames = false;
  /// Is appended to the name of each command.
  std::string commandSuffix;
};
bool fromJSON(const json::Value &, ClientCapabilities &, json::Path);

/// Those that depend on the client. The server always takes incremental changes, saves and changes
/// of workspace folders.
struct ServerCapabilities {
  PositionEncoding positionEncoding = PositionEncoding::Utf16;
  /// Empty for a client that does not know kinds.
  std::vector<std::string> codeActionKinds;
  std::vector<std::string> commands;
  /// The name under which diagnostics can be pulled. Without one, they are pushed.
  std::optional<std::string> diagnosticIdentifier;
};
json::Value toJSON(const ServerCapabilities &);

/// Adds the commands, the kinds of code action and the workspace folders of the capabilities `from`
/// to those of another server, `into`, of which nothing is lost.
void mergeServerCapabilities(const json::Object &from, json::Object &into);

} // namespace spelld::protocol
