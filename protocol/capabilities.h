#pragma once

#include "protocol/json.h"
#include "protocol/positions.h"

namespace spelld::protocol {

/// What the client declared at `initialize`, as plain flags.
struct ClientCapabilities {
  PositionEncoding encoding = PositionEncoding::Utf16;
  bool pullsDiagnostics = false;
  bool refreshesDiagnostics = false;
  bool codeActionLiterals = false;
  bool disabledCodeActions = false;
  bool appliesEdits = false;
  bool versionedEdits = false;
  bool progress = false;
  bool configuration = false;
  bool registersConfiguration = false;
  bool registersWatchers = false;

  static ClientCapabilities parse(const json::Value &capabilities);
};

} // namespace spelld::protocol
