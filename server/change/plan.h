// Fixing and renaming both produce a plan. Making one changes nothing. The command line and the
// server only show it, have a person settle its doubts, and apply it whole.
#pragma once

#include "server/change/edit.h"
#include "server/platform/absolute_path.h"
#include "server/text/text_file.h"

#include <optional>
#include <string>
#include <vector>

namespace spelld::change {

using platform::AbsolutePath;

/// The edits to one saved file or open buffer.
struct FileChange {
  /// Empty for a buffer that has no file.
  AbsolutePath path;
  /// The `Buffer::id` if it is open in an editor, and otherwise empty.
  std::string bufferId;
  /// What the edits' offsets refer to.
  text::TextFile original;
  std::vector<Edit> edits;
};

/// Gives a file or a folder another name.
struct Move {
  AbsolutePath from;
  AbsolutePath to;

  bool operator==(const Move &) const = default;
};

/// A line of source or a path that shows what a doubt is about.
struct Example {
  /// From the project's root.
  std::string file;
  /// Counts from 1. It is 0 if the example is about the whole file.
  uint32_t line = 0;
  /// The line, cut short, or a remark on the file. It is the user's text, with nothing escaped.
  std::string text;
};

/// Something that only a person can tell to be harmless.
struct Doubt {
  enum class Kind {
    UnexpectedUses, ///< Code changes that the user has not been told of.
    NewNameInUse,   ///< Other code has the new name.
    Data,           ///< Strings or data keys equal the name.
    Public,         ///< Code outside the project may use the name.
    Imported,       ///< The project imports the name, and does not seem to declare it.
    OtherCase,      ///< The name is written in another case, which may be another name.
    OtherStyle,     ///< Something that would stay is named after it, in another style.
    Moves,          ///< Files or folders would be renamed.
    Protected,      ///< Files would change that are other people's, or meant to stay as they are.
    OutOfReach,     ///< Files that may use the name cannot be read or changed.
    Layout,         ///< A table would lose its alignment.
  };
  static constexpr size_t kMaxExamples = 3;

  Kind kind = Kind::UnexpectedUses;
  /// One sentence, without its full stop.
  std::string summary;
  /// How many lines or files it concerns, and the first few of them.
  size_t count = 0;
  std::vector<Example> examples;

  void add(Example example);
  /// The summary, then an indented line for each example, and one that counts the rest.
  std::vector<std::string> describe() const;
};

/// Why no answer can make a change safe.
struct Refusal {
  /// One sentence, without its full stop.
  std::string reason;
  /// Another new name might be accepted.
  bool concernsNewName = false;
};

struct Plan {
  /// Applied first, so their paths are those before any move.
  std::vector<FileChange> files;
  /// Applied in this order, in which a folder comes after what it holds.
  std::vector<Move> moves;
  /// The plan may be applied only if there are none, or if the user has seen them and agreed.
  std::vector<Doubt> doubts;
  /// If set, the plan holds nothing else.
  std::optional<Refusal> refusal;
  /// The plan is a language server's edit, with mentions in comments added. Otherwise it has
  /// nothing of that edit.
  bool isFromLanguageServer = false;

  static Plan refused(std::string reason, bool concernsNewName = false);

  bool has(Doubt::Kind kind) const;
  /// The lines that describe all the doubts.
  std::vector<std::string> describeDoubts() const;
};

/// Where the file at `path` is after the moves.
AbsolutePath pathAfter(const std::vector<Move> &moves, AbsolutePath path);
/// A name to pass through, for a move that changes only case and so cannot be made in one step.
AbsolutePath stopoverFor(const Move &move);

} // namespace spelld::change
