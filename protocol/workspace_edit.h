#pragma once

#include "protocol/json.h"
#include "protocol/positions.h"

#include <optional>
#include <string>
#include <vector>

namespace spelld::protocol {

struct FileEdit {
  std::string uri;
  /// Of an open document.
  std::optional<int64_t> version;
  std::vector<TextEdit> edits;
};

struct WorkspaceEdit {
  std::vector<FileEdit> files;
  /// Files to create, rename or delete after the edits, as LSP spells them.
  json::Array fileOperations;

  /// Reads either of LSP's two shapes; nothing if `edit` is malformed.
  static std::optional<WorkspaceEdit> parse(const json::Value &edit);
  /// `versioned` is whether the client takes `documentChanges`.
  json::Value toJson(bool versioned) const;
};

} // namespace spelld::protocol
