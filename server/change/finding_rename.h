// From a finding to the rename that would correct it.
#pragma once

#include "server/change/rename.h"
#include "server/project/check_paths.h"

namespace spelld::change {

/// The request for a user who is shown what the rename reaches. It lacks the new name. `named` are
/// the paths to search if the file is in no project.
RenameRequest renameRequestFor(const project::CheckedFile &file, const spell::Finding &finding,
                               const std::vector<AbsolutePath> &named);

/// The edit to that request's name that puts `replacement` in place of the finding's word.
Edit editToName(const spell::Finding &finding, std::string replacement);

} // namespace spelld::change
