// Plans the rename of a name, in text and in the names of files. docs/renaming.md has the rules.
//
// There are two sources for a plan, and they are never mixed. A language server knows scopes, but
// leaves uses out, and may keep the old name as an alias. Our search by spelling finds every use
// that is written out, but cannot tell two things of one name apart. So a server's edit is taken
// only if no use of the old name is left after it. Otherwise all of it is dropped, and the plan
// replaces the name everywhere by spelling.
#pragma once

#include "server/change/plan.h"
#include "spell/syntax/language.h"

#include <optional>
#include <string>
#include <vector>

namespace spelld::change {

/// A text that is open in an editor. It is searched in place of its saved file.
struct Buffer {
  /// Not empty, and unique. The planner only compares it, and shows it if there is no path.
  std::string id;
  /// Empty for an untitled buffer. For a cell, the path of its notebook, if that has one.
  AbsolutePath path;
  std::string text;
  const spell::Language *language = nullptr;
  /// Set it for the buffers of the project, and for all cells of the origin's notebook. The origin,
  /// and any buffer that a language server edits, are searched anyway.
  bool isInScope = false;
  /// All cells of the notebook must be given, because the saved notebook is then not searched.
  bool isNotebookCell = false;
};

/// What the buffer's language server said when it was asked for the same rename.
struct LanguageServerAnswer {
  /// Its edit. Each entry has a `bufferId`, or else a `path` and the `original` text. The edits
  /// need not be sorted, and a file may have several entries.
  std::vector<FileChange> files;
  std::vector<Move> moves;
  /// If it will not rename, its reason. There is then no edit.
  std::optional<std::string> declinedBecause;
  /// The file that declares the name, if it declined and told us.
  AbsolutePath declaration;
};

/// The place where the rename was asked for.
struct RenameOrigin {
  enum class Kind {
    Identifier,
    /// A word in a string, a comment or an import, which may name a file. If it does, the file is
    /// renamed; so is an identifier that the whole string equals. Otherwise only this word changes,
    /// but an import is refused.
    Text,
    /// The name of the file at `path`, or of a folder above it. `offset` is not used.
    FileName,
  };
  Kind kind = Kind::Identifier;
  /// One of these two is enough.
  AbsolutePath path;
  std::string bufferId;
  /// Where the name starts. Only `Kind::Text` needs it.
  uint32_t offset = 0;
};

/// All that a plan depends on besides the disk, so that it can be made on another thread.
struct RenameRequest {
  /// Which uses in code the user already expects to change. Any more are a doubt.
  enum class Expected { InOrigin, Everywhere };

  std::string name;
  std::string newName;
  RenameOrigin origin;
  /// The project's folder, all of which is searched. Paths are shown from here. May be empty.
  AbsolutePath root;
  /// More files and folders to search, for an origin that is in no project.
  std::vector<AbsolutePath> extraPaths;
  std::vector<Buffer> buffers;
  /// With an answer, the user expects only what the server would change.
  std::optional<LanguageServerAnswer> languageServer;
  Expected expected = Expected::InOrigin;
  /// The user has been told that files of this name are renamed too.
  bool expectsMoves = false;
  /// False for an editor that cannot rename files. A plan that needs it is refused.
  bool canMoveFiles = true;
  /// If set, no other saved file holds either name, so only these are read.
  std::optional<std::vector<AbsolutePath>> filesWithNames;
};

struct ProjectFiles;

/// Reads the whole project, so it blocks for a while. Any thread may call it.
Plan planRename(const RenameRequest &request);
/// The same, for a caller that has listed the request's files already.
Plan planRename(const RenameRequest &request, const ProjectFiles &project);

/// What a rename would reach before its new name is chosen: the plan for a name that nothing has.
Plan previewRename(RenameRequest request);

} // namespace spelld::change
