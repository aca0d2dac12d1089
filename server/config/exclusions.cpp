#include "server/config/exclusions.h"

#include "server/config/layer.h"

#include <llvm/ADT/STLExtras.h>

namespace spelld::config {
namespace {

/// The topmost layer that speaks of the path decides.
std::optional<Exclusion> findExclusion(const LayerStack &stack, const AbsolutePath &path,
                                       bool isFolder) {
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
  }
  return std::nullopt;
}

} // namespace

std::string Exclusion::describe() const {
  if (cause == Cause::SettingsFile)
    return "the settings are read from it";
  if (cause == Cause::FolderAbove)
    return "the settings exclude a folder above it";
  return "it is excluded by `" + std::string(pattern) + "` in " +
         (layer->file.empty() ? std::string(kEditorSettingsName) : layer->file.string());
}

std::optional<Exclusion> Exclusions::find(const AbsolutePath &path, bool isFolder) const {
  if (isFolderExcluded)
    return Exclusion{Exclusion::Cause::FolderAbove};
  return layers ? findExclusion(*layers, path, isFolder) : std::nullopt;
}

} // namespace spelld::config
