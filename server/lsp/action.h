#pragma once

#include "protocol/workspace_edit.h"

#include <optional>
#include <string>

namespace spelld::lsp {

constexpr llvm::StringRef kCommandPrefix = "spelld.";
constexpr llvm::StringRef kAddWordCommand = "spelld.addWord";
constexpr llvm::StringRef kApplyEditCommand = "spelld.applyEdit";
constexpr llvm::StringRef kCheckWorkspaceCommand = "spelld.checkWorkspace";
constexpr llvm::StringRef kFixAllCommand = "spelld.fixAll";
constexpr llvm::StringRef kRenameCommand = "spelld.rename";

/// A code action, before it is put in the shape that the client understands.
struct Action {
  std::string title;
  std::optional<protocol::WorkspaceEdit> edit;
  /// Runs after the edit. Empty if there is none.
  llvm::StringRef command;
  json::Value argument = nullptr;
  bool preferred = false;
  /// Why it cannot be applied; empty if it can.
  std::string disabled;
  llvm::StringRef kind = "quickfix";
  json::Value diagnostic = nullptr;
};

inline std::string inQuotes(std::string_view text) { return "'" + std::string(text) + "'"; }

} // namespace spelld::lsp
