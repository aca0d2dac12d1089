#include "server/config/project_root.h"

#include "server/config/baseline.h"
#include "server/config/spelld_settings.h"
#include "server/config/word_file.h"
#include "server/platform/file_system.h"
#include "server/platform/log.h"

#include <algorithm>

namespace spelld::config {
namespace {

constexpr std::string_view kRepositoryName = ".git";

bool holds(const AbsolutePath &folder, std::string_view name) {
  return platform::exists(folder / name);
}

bool holdsSettingsFile(const AbsolutePath &folder) {
  return std::ranges::any_of(kSettingsFileNames,
                             [&](std::string_view name) { return holds(folder, name); });
}

} // namespace

std::optional<AbsolutePath> findProjectRoot(const AbsolutePath &path) {
  for (AbsolutePath folder = path; !folder.empty(); folder = folder.parent())
    if (holds(folder, kRepositoryName))
      return folder;
  std::optional<AbsolutePath> withSettings;
  std::optional<AbsolutePath> withLists;
  for (AbsolutePath folder = path; !folder.empty(); folder = folder.parent()) {
    if (holdsSettingsFile(folder))
      withSettings = folder;
    else if (!withLists && (holds(folder, kWordFileName) || holds(folder, kBaselineName)))
      withLists = folder;
  }
  return withSettings ? withSettings : withLists;
}

bool isSelfContained(const AbsolutePath &root) {
  return !root.empty() && (holds(root, kRepositoryName) || holdsSettingsFile(root));
}

void logProjectRoot(const AbsolutePath &root) {
  if (!platform::isLogged(platform::LogLevel::Info))
    return;
  constexpr std::string_view kMarkers = ".git, spelld.toml, word list or baseline";
  if (root.empty())
    return platform::logInfo("no project for files that have no ", kMarkers, " above them");
  for (const std::string_view name : {kRepositoryName, kSettingsFileNames[1], kSettingsFileNames[0],
                                      kWordFileName, kBaselineName})
    if (holds(root, name))
      return platform::logInfo("project root ", root, ", because it holds ", name);
  platform::logInfo("project root ", root, ", because it was opened; it holds no ", kMarkers);
}

} // namespace spelld::config
