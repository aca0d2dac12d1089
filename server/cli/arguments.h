#pragma once

#include "server/cli/commands.h"
#include "server/cli/console.h"
#include "server/platform/log.h"

#include <optional>
#include <span>
#include <string>
#include <variant>

namespace spelld::cli {

struct ServeCommand {};

/// The answer to `--help` or `--version`.
struct PrintCommand {
  std::string text;
};

struct UsageError {
  std::string message;
};

struct Invocation {
  std::variant<ServeCommand, PrintCommand, UsageError, CheckCommand, FixCommand, PlanCommand,
               RecoverCommand, ExplainCommand, AddWordsCommand, PruneWordsCommand, MigrateCommand>
      command;
  Console::Options console;
  std::optional<platform::LogLevel> logLevel;
};

/// `arguments` are those after the program's name.
Invocation parseArguments(std::span<const std::string> arguments);

} // namespace spelld::cli
