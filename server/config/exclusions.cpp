#include "server/config/exclusions.h"

#include "server/config/layer.h"

#include <llvm/ADT/STLExtras.h>

namespace spelld::config {
namespace {

/// The last of the layer's overrides that switches the file on or off.
const Layer *findSwitch(const Layer &layer, std::string_view file) {
  for (const Layer &forPaths : llvm::reverse(layer.overrides))
    if (forPaths.isEnabled && forPaths.paths.covers(file, /*isFolder=*/false))
      return &forPaths;
  return nullptr;
}

/// The topmost layer that speaks of the path decides.
std::optional<Exclusion> findExclusion(const LayerStack &stack, const AbsolutePath &path,
                                       bool isFolder) {
  // Switches are about files. Once one has switched the file on, those below it no longer count.
  bool obeysSwitches = !isFolder;
  for (const auto &layer : llvm::reverse(stack)) {
    if (llvm::is_contained(layer->ownFiles, path))
      return Exclusion{Exclusion::Cause::SettingsFile};
    if (!path.isUnder(layer->folder))
      continue;
    const auto match = layer->exclude.lastMatch(path.relativeTo(layer->folder), isFolder);
    if (match && !match->isNegated)
      return Exclusion{Exclusion::Cause::Pattern, match->pattern, layer.get()};
    // Another checker's `!` pattern takes back only that checker's own exclusions.
    if (match && !layer->isFromOtherChecker)
      break;
    if (!obeysSwitches || !layer->isFromOtherChecker)
      continue;
    if (const Layer *forPaths = findSwitch(*layer, path.relativeTo(layer->folder))) {
      if (!*forPaths->isEnabled)
        return Exclusion{Exclusion::Cause::SwitchedOff, {}, layer.get()};
      obeysSwitches = false;
    }
  }
  return std::nullopt;
}

} // namespace

std::string Exclusion::describe() const {
  if (cause == Cause::SettingsFile)
    return "the settings are read from it";
  if (cause == Cause::ExternalRole)
    return "the settings give it the role `external`";
  if (cause == Cause::SwitchedOff)
    return "checking is switched off for it in " + layer->file.string();
  if (cause == Cause::FolderAbove)
    return "the settings exclude a folder above it";
  return "it is excluded by `" + std::string(pattern) + "` in " +
         (layer->file.empty() ? std::string(kEditorSettingsName) : layer->file.string());
}

std::optional<Exclusion> Exclusions::find(const AbsolutePath &path, bool isFolder) const {
  if (isFolderExcluded)
    return Exclusion{Exclusion::Cause::FolderAbove};
  if (!isFolder && chosenRoleOf(path) == Role::External)
    return Exclusion{Exclusion::Cause::ExternalRole};
  return layers ? findExclusion(*layers, path, isFolder) : std::nullopt;
}

std::optional<Role> Exclusions::chosenRoleOf(const AbsolutePath &file) const {
  if (!layers)
    return std::nullopt;
  for (const auto &layer : llvm::reverse(*layers)) {
    for (const Layer &forPaths : llvm::reverse(layer->overrides))
      if (forPaths.role && file.isUnder(layer->folder) &&
          forPaths.paths.covers(file.relativeTo(layer->folder), /*isFolder=*/false))
        return forPaths.role;
    if (layer->role)
      return layer->role;
  }
  return std::nullopt;
}

bool Exclusions::choosesCheckedRole() const {
  const auto chooses = [](const Layer &layer) {
    return layer.role && layer.role != Role::External;
  };
  return layers && llvm::any_of(*layers, [&](const auto &layer) {
           return chooses(*layer) || llvm::any_of(layer->overrides, chooses);
         });
}

} // namespace spelld::config
