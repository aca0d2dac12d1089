// What the command line can ask for, and the function that does each.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace spelld::cli {

enum class ExitStatus { Clean = 0, Findings = 1, Failed = 2 };

enum class Format { Rich, Brief, Json, Sarif, GitHub };

/// Which findings a command is about. Paths are as the user typed them.
struct Selection {
  std::vector<std::string> paths{"."};
  /// The name that standard input goes by, for its language and its settings.
  std::string standardInputName = "-";
  /// Only lines that are new since the merge base with this revision.
  std::optional<std::string> since;
  bool staged = false;
  /// Skips the named files that a walk would skip.
  bool forceExclude = false;
  bool useProject = true;
  bool useProjectWords = true;
  bool useBaseline = true;
  std::optional<std::string> baseline;
  /// Overrides the configured level.
  std::optional<bool> strict;
};

struct CheckCommand {
  Selection selection;
  Format format = Format::Rich;
  std::optional<std::string> writeBaseline;
};

struct FixCommand {
  Selection selection;
  Format format = Format::Rich;
  bool dryRun = false;
  bool strings = false;
  bool interactive = false;
};

struct ExplainCommand {
  std::string word;
  std::string path = ".";
  std::optional<bool> strict;
};

struct AddWordsCommand {
  std::vector<std::string> words;
  bool user = false;
};

struct PruneWordsCommand {
  bool dryRun = false;
};

class Console;

ExitStatus run(const CheckCommand &command, Console &console);
ExitStatus run(const FixCommand &command, Console &console);
ExitStatus run(const ExplainCommand &command, Console &console);
ExitStatus run(const AddWordsCommand &command, Console &console);
ExitStatus run(const PruneWordsCommand &command, Console &console);

} // namespace spelld::cli
