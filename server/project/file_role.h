#pragma once

#include "server/config/configuration.h"
#include "server/config/roles.h"

#include <string_view>

namespace spelld::project {

/// The role of the file at `path`, which holds `text`. The settings decide first, then its path,
/// its content and the files beside it. That takes some look-ups on the disk, so a check does not
/// ask: it goes by the settings and the path alone.
config::RoleWithReason roleOf(config::Configuration &configuration,
                              const platform::AbsolutePath &path, std::string_view text);

} // namespace spelld::project
