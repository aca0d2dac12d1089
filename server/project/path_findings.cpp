#include "server/project/path_findings.h"

#include "server/config/roles.h"

namespace spelld::project {

using platform::AbsolutePath;

std::vector<spell::Finding> PathChecker::check(const AbsolutePath &file,
                                               const config::Settings &settings, size_t names) {
  const auto shown = [&](const AbsolutePath &path) {
    return std::string(!root_.empty() && path.isUnder(root_) ? path.relativeTo(root_)
                                                             : path.fileName());
  };
  // Programs find data and frozen files by their exact names.
  if (settings.chosenRole ? !config::allowsUnseenFixes(*settings.chosenRole)
                          : config::roleFromPath(shown(file)).has_value())
    return {};
  std::vector<spell::Finding> findings;
  for (AbsolutePath path = file; names > 0; path = path.parent(), --names) {
    if (path != file &&
        (root_.empty() || !path.isUnder(root_) || !checkedFolders_.insert(path).second))
      break;
    for (spell::Finding &word : checker_.judgeFileName(path.fileName(), settings.options)) {
      const std::string relative = shown(path);
      findings.push_back({.confidence = word.confidence,
                          .context = spell::Context::Path,
                          .suggestions = std::move(word.suggestions),
                          .path = relative,
                          .pathWordBegin = static_cast<uint16_t>(
                              relative.size() - path.fileName().size() + word.begin),
                          .pathWordLength = static_cast<uint16_t>(word.end - word.begin)});
    }
  }
  return findings;
}

AbsolutePath ownerOf(const spell::Finding &finding, AbsolutePath file) {
  if (finding.context != spell::Context::Path)
    return file;
  for (AbsolutePath path = file; !path.empty(); path = path.parent())
    if (path.string().ends_with("/" + finding.path))
      return path;
  return file;
}

} // namespace spelld::project
