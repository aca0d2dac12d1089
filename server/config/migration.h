// Writes the other checkers' settings in our own format.
#pragma once

#include "server/config/layer.h"

#include <span>
#include <string>
#include <vector>

namespace spelld::config {

struct Migration {
  /// The text of a `spelld.toml`. Empty if the layers say nothing.
  std::string settings;
  /// The settings that it lacks, because our format cannot say them.
  std::vector<ConfigProblem> leftOut;
};

/// `layers` are those that the other checkers' files in `folder` gave, lowest first.
Migration migrate(std::span<const Layer *const> layers, const AbsolutePath &folder);

} // namespace spelld::config
