#include "server/config/commit_message.h"

#include "server/config/git_settings.h"
#include "server/platform/log.h"

namespace spelld::config {

bool isCommitMessageName(std::string_view name) {
  return name.ends_with("_EDITMSG") || name == "MERGE_MSG" || name == "SQUASH_MSG";
}

Layer readCommitMessageLayer(const AbsolutePath &top) {
  const std::string setting = readGitSettings(top).commentMark;
  // With `auto`, git takes the first of these that starts none of the user's lines.
  const std::string mark = setting == "auto" ? R"([;@!$%^&|:]\B)" : "\\Q" + setting + "\\E";
  Layer layer;
  for (const std::string &pattern : {'^' + mark + ".*", "(?s)^" + mark + " -+ >8 -+$.*"})
    if (const auto error = layer.patterns.add(pattern))
      platform::logInfo("git's comment mark cannot be used: ", *error);
  return layer;
}

} // namespace spelld::config
