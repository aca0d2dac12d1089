#pragma once

#include "server/lsp/command_arguments.h"
#include "server/lsp/editor_choices.h"
#include "server/project/project_index.h"

#include <vector>

namespace spelld::lsp {

/// One check of saved files. It holds copies of all that it needs, so it can run on any thread.
struct WorkspaceCheck {
  /// Files and folders.
  std::vector<platform::AbsolutePath> paths;
  WorkspaceChoices choices;
  protocol::PositionEncoding encoding;
  project::Progress progress;

  CheckWorkspaceResult run() const;
};

} // namespace spelld::lsp
