#include "server/config/project_root.h"

#include "server/config/baseline.h"
#include "server/config/git_settings.h"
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
  // The path is a commit message, or its folder.
  for (const AbsolutePath &folder : {path, path.parent()})
    if (std::optional<AbsolutePath> top = folder.empty() ? std::nullopt : workingTreeOf(folder))
      return top;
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

AbsolutePath followLinkIntoProject(const AbsolutePath &path) {
  const bool isFolder = platform::isFolder(path);
  const AbsolutePath folder = isFolder ? path : path.parent();
  const auto real = platform::realPath(folder);
  if (folder.empty() || !real || *real == folder)
    return path;
  const std::optional<AbsolutePath> realRoot = findProjectRoot(*real);
  const std::optional<AbsolutePath> apparentRoot = findProjectRoot(folder);
  if (!realRoot || (apparentRoot && platform::isSameFile(*apparentRoot, *realRoot)))
    return path;
  return isFolder ? *real : *real / path.fileName();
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
