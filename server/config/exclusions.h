#pragma once

#include "server/config/roles.h"
#include "server/platform/absolute_path.h"

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace spelld::config {

using platform::AbsolutePath;

struct Layer;
/// Lowest first.
using LayerStack = std::vector<std::shared_ptr<const Layer>>;

/// Why the settings exclude a path. Valid while the `Exclusions` that gave it are.
struct Exclusion {
  enum class Cause { Pattern, SwitchedOff, ExternalRole, SettingsFile, FolderAbove };

  Cause cause = Cause::Pattern;
  /// For `Cause::Pattern`, the pattern. For that and `Cause::SwitchedOff`, the layer that says so.
  std::string_view pattern;
  const Layer *layer = nullptr;

  std::string describe() const;
};

/// What the settings exclude directly inside one folder.
struct Exclusions {
  bool isFolderExcluded = false;
  std::shared_ptr<const LayerStack> layers;

  std::optional<Exclusion> find(const AbsolutePath &path, bool isFolder) const;
  /// The role that the settings give the file, if any.
  std::optional<Role> chosenRoleOf(const AbsolutePath &file) const;
  /// Whether the settings give some path a role that is checked. A walk must then look inside the
  /// folders that it would skip.
  bool choosesCheckedRole() const;
};

} // namespace spelld::config
