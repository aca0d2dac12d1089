#include "server/lsp/editor_choices.h"

#include "protocol/json.h"
#include "server/platform/log.h"

namespace spelld::lsp {

using platform::AbsolutePath;

AbsolutePath WorkspaceChoices::scopeOf(AbsolutePath path) const {
  while (!byScope.contains(path))
    path = path.parent();
  return path;
}

const EditorChoices &WorkspaceChoices::at(const AbsolutePath &path) const {
  return byScope.at(scopeOf(path));
}

void WorkspaceChoices::log() const {
  for (const auto &[scope, choices] : byScope)
    platform::logInfo("settings from the editor", scope.empty() ? "" : " for ", scope, ": ",
                      protocol::toString(choices.settings),
                      choices.changedLinesOnly ? ", for changed lines only" : "");
}

} // namespace spelld::lsp
