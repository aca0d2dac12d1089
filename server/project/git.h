#pragma once

#include "server/platform/absolute_path.h"

#include <llvm/Support/Error.h>

#include <string>
#include <string_view>
#include <vector>

namespace spelld::project {

bool isGitInstalled();

/// Runs git in `folder`, with no shell, and returns its output. If git fails, the error is the
/// first line of what it said, which may be empty.
llvm::Expected<std::string> runGit(const platform::AbsolutePath &folder,
                                   const std::vector<std::string> &arguments,
                                   std::string_view input = {});

/// A path as a patch's `---` or `+++` line holds it, and back.
std::string quotePatchPath(std::string_view path);
std::string unquotePatchPath(std::string_view quoted);

} // namespace spelld::project
