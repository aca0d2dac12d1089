// The server's commands, with their arguments and results. docs/server.md describes them.
#pragma once

#include "protocol/workspace_edit.h"

#include <string>
#include <vector>

namespace spelld::lsp {

constexpr llvm::StringRef kCommandPrefix = "spelld.";
constexpr llvm::StringRef kAddWordCommand = "spelld.addWord";
constexpr llvm::StringRef kApplyEditCommand = "spelld.applyEdit";
constexpr llvm::StringRef kCheckWorkspaceCommand = "spelld.checkWorkspace";
constexpr llvm::StringRef kCorrectCommand = "spelld.correct";
constexpr llvm::StringRef kFixAllCommand = "spelld.fixAll";
constexpr llvm::StringRef kForgetWorkspaceCommand = "spelld.forgetWorkspace";
constexpr llvm::StringRef kRenameCommand = "spelld.rename";

struct AddWordArgument {
  enum class Scope { Project, User };
  std::string word;
  Scope scope = Scope::Project;
  /// A file of the project. Empty for the first workspace folder.
  std::string uri;
};
bool fromJSON(const json::Value &, AddWordArgument &, json::Path);
json::Value toJSON(const AddWordArgument &);

struct ApplyEditArgument {
  protocol::WorkspaceEdit edit;
};
bool fromJSON(const json::Value &, ApplyEditArgument &, json::Path);
json::Value toJSON(const ApplyEditArgument &);

struct CheckWorkspaceArgument {
  /// Files and folders. Empty for all workspace folders.
  std::vector<std::string> uris;
  /// Send the findings as `spelld/workspaceFindings`, now and whenever they change.
  bool keep = false;
};
bool fromJSON(const json::Value &, CheckWorkspaceArgument &, json::Path);

struct CheckWorkspaceResult {
  size_t filesChecked = 0;
  std::vector<protocol::PublishDiagnosticsParams> files;
  std::vector<std::string> problems;
  bool truncated = false;
  /// A mistake in the settings that kept files from being checked, if there is one.
  std::string stoppedBy;
};
json::Value toJSON(const CheckWorkspaceResult &);

struct WorkspaceFindingsParams {
  /// Those whose findings have changed. One that has none left has no diagnostics.
  std::vector<protocol::PublishDiagnosticsParams> files;
};
json::Value toJSON(const WorkspaceFindingsParams &);

struct CorrectArgument {
  std::string uri;
  /// Where the finding starts.
  protocol::Position position;
  std::string text;
  std::string replacement;
};
bool fromJSON(const json::Value &, CorrectArgument &, json::Path);
json::Value toJSON(const CorrectArgument &);

struct FixAllArgument {
  std::string uri;
  /// Show a message if there is nothing to fix. A menu entry wants that, and a save does not.
  bool saysIfNone = false;
};
bool fromJSON(const json::Value &, FixAllArgument &, json::Path);
json::Value toJSON(const FixAllArgument &);

struct RenameArgument {
  /// What the action's title told the user to expect.
  enum class Reach {
    /// The uses that the language server finds, or else those in this file. Any more are asked
    /// about.
    Expected,
    /// The uses in every file.
    Everywhere,
  };
  enum class Subject {
    Identifier,
    /// A word in a string, a comment or an import. If a file has that name, the file is renamed
    /// too.
    Text,
  };
  std::string uri;
  protocol::Position position;
  std::string name;
  std::string newName;
  Reach reach = Reach::Expected;
  Subject subject = Subject::Identifier;
};
bool fromJSON(const json::Value &, RenameArgument &, json::Path);
json::Value toJSON(const RenameArgument &);

} // namespace spelld::lsp
