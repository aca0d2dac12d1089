// What the command line can ask for, and the function that does each.
#pragma once

#include "server/cli/finding_filter.h"
#include "spell/lexicon/ban.h"

#include <optional>
#include <string>
#include <vector>

namespace spelld::cli {

enum class ExitStatus { Clean = 0, Findings = 1, Failed = 2 };

/// Which findings a command is about. Paths are as the user typed them.
struct Selection {
  std::vector<std::string> paths{"."};
  /// Standard input gets the language and the settings of a file at this path.
  std::string standardInputName = "-";
  /// Only lines that are new since the merge base with this revision.
  std::optional<std::string> since;
  bool staged = false;
  /// Skips a named file if it would be skipped as part of its folder.
  bool forceExclude = false;
  bool useProject = true;
  bool useProjectWords = true;
  bool useDirectives = true;
  bool useBaseline = true;
  std::optional<std::string> baseline;
  /// A finding that is less grave is reported, but leaves the exit status at 0.
  spell::Severity failOn = spell::Severity::Hint;
  /// Overrides the configured level.
  std::optional<bool> strict;
  FindingFilter filter;
};

struct CheckCommand {
  Selection selection;
  /// One of `Report::formatNames()`.
  std::string format = "rich";
  std::optional<std::string> writeBaseline;
};

struct FixCommand {
  Selection selection;
  /// One of `Report::formatNames()`.
  std::string format = "rich";
  bool dryRun = false;
  bool strings = false;
  bool interactive = false;
  /// The path of a file that `spelld plan` printed, or `-` for standard input.
  std::optional<std::string> plan;
};

struct PlanCommand {
  Selection selection;
};

struct RecoverCommand {
  std::string path = ".";
  /// With neither, the unfinished change is only listed.
  bool finish = false;
  bool undo = false;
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

struct MigrateCommand {
  bool dryRun = false;
};

class Console;

ExitStatus run(const CheckCommand &command, Console &console);
ExitStatus run(const FixCommand &command, Console &console);
ExitStatus run(const PlanCommand &command, Console &console);
ExitStatus run(const RecoverCommand &command, Console &console);
ExitStatus run(const ExplainCommand &command, Console &console);
ExitStatus run(const AddWordsCommand &command, Console &console);
ExitStatus run(const PruneWordsCommand &command, Console &console);
ExitStatus run(const MigrateCommand &command, Console &console);

} // namespace spelld::cli
