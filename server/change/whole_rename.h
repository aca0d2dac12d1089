#pragma once

#include "server/change/named_files.h"

namespace spelld::change {

/// Plans the rename of every use of the name, and of every file that has it. `project` is the
/// listing of the request's scope.
Plan planWholeRename(const RenameRequest &request, const ProjectFiles &project);

} // namespace spelld::change
