#pragma once

#include "server/change/plan.h"
#include "server/lsp/command_arguments.h"

#include <optional>
#include <string>

namespace spelld::lsp {

struct Question {
  /// The first line asks, and the others say what is in doubt.
  std::string text;
  /// The title of the button that agrees.
  std::string choice;
};

/// One question for all the doubts of a plan. `unfinishedServer` is the name of the language server
/// that was asked, if its index is not complete.
Question questionAbout(const RenameArgument &rename, const change::Plan &plan,
                       const std::optional<std::string> &unfinishedServer);

} // namespace spelld::lsp
