#include "server/lsp/background_planner.h"

#include <algorithm>

namespace spelld::lsp {

using protocol::WorkspaceEdit;

llvm::Expected<WorkspaceEdit> PlannedEdit::editUnlessDoubtful() && {
  if (plan.refusal)
    return llvm::createStringError(plan.refusal->reason);
  if (!plan.doubts.empty())
    return llvm::createStringError(plan.doubts.front().summary);
  return std::move(edit);
}

void BackgroundPlanner::plan(Reply request, std::function<change::Plan()> makePlan,
                             std::function<void(PlannedEdit)> done) {
  worker_.post([this, request = std::move(request), makePlan = std::move(makePlan),
                done = std::move(done), versions = versionsOf(documents_),
                encoding = client_.can().encoding]() mutable {
    if (request.isAnswered())
      return;
    PlannedEdit planned{makePlan()};
    planned.edit = toWorkspaceEdit(planned.plan, versions, encoding);
    checker_.post([request, planned = std::move(planned), done = std::move(done)]() mutable {
      if (!request.isAnswered())
        done(std::move(planned));
    });
  });
}

bool isOutdated(const Versions &versions, const Documents &documents, const std::string &origin,
                const WorkspaceEdit &edit, std::string_view word) {
  const auto hasChanged = [&](const std::string &uri) {
    const auto now = documents.find(uri);
    const auto before = versions.find(uri);
    if (now == documents.end() || before == versions.end())
      return now != documents.end() || before != versions.end();
    return now->second.version() != before->second;
  };
  return hasChanged(origin) ||
         std::ranges::any_of(edit.documents,
                             [&](const auto &file) { return hasChanged(file.textDocument.uri); }) ||
         std::ranges::any_of(documents, [&](const auto &entry) {
           return hasChanged(entry.first) && llvm::StringRef(entry.second.text()).contains(word);
         });
}

} // namespace spelld::lsp
