#pragma once

#include "protocol/workspace_edit.h"
#include "spell/syntax/language.h"

#include <optional>
#include <string>
#include <vector>

namespace spelld::lsp {

/// All that planning a rename needs, copied so that it can run on another thread.
struct RenameQuery {
  struct OpenText {
    std::string uri;
    int64_t version = 0;
    std::string text;
    const spell::Language *language = nullptr;
    /// It belongs to the project of the rename.
    bool searched = false;
  };

  std::string name;
  std::string newName;
  /// Empty to search the open texts alone.
  std::string root;
  std::vector<OpenText> openTexts;
  protocol::PositionEncoding encoding{};

  /// What the buffer's language server would change.
  protocol::WorkspaceEdit semanticEdit;
  protocol::PositionEncoding semanticEncoding{};
  /// The URI of the document where the rename was asked for, and whether the user expects all of
  /// its uses to change.
  std::string origin;
  bool expectsOrigin = false;
  /// Change even the files in which the name is only a word of a sentence.
  bool everyMention = false;
  /// The URI of the file that declares the name, if known.
  std::string declaration;
};

struct RenamePlan {
  /// The semantic edit, and every other use.
  protocol::WorkspaceEdit edit;
  /// `path:line` for each use in code that was neither in the semantic edit nor expected.
  std::vector<std::string> unexpectedUses;
  /// A file that has taken the new name, and that uses the old one, or names or is named by a file
  /// that does, as an `#include` or an import would.
  std::optional<std::string> clash;
  /// A file with a use of the new name that may matter, which only a person can tell.
  std::optional<std::string> namesake;
  bool reachesDeclaration = false;
  /// A file of the semantic edit that could not be read, and why.
  std::optional<std::string> problem;
};

/// Searches the whole project, so it blocks for a while.
RenamePlan planRename(const RenameQuery &query);

} // namespace spelld::lsp
