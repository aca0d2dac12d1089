#pragma once

#include "server/lsp/plan_conversion.h"

#include <functional>

namespace spelld::lsp {

/// A plan, and the same as an edit for the client.
struct PlannedEdit {
  change::Plan plan;
  protocol::WorkspaceEdit edit;

  /// For a code action that carries its edit, where nothing can be asked. Gives an error if the
  /// plan is refused or has doubts.
  llvm::Expected<protocol::WorkspaceEdit> editUnlessDoubtful() &&;
};

/// Makes plans on a thread of its own, because a plan may take a search of the whole project. Used
/// on the checking thread.
class BackgroundPlanner {
public:
  BackgroundPlanner(platform::Worker &checker, const Client &client, const Documents &documents)
      : checker_(checker), client_(client), documents_(documents) {}

  /// `makePlan` runs on the other thread, so it must hold copies of the documents as they are now.
  /// `done` runs on the checking thread. Neither runs once the `request` is answered or cancelled.
  void plan(Reply request, std::function<change::Plan()> makePlan,
            std::function<void(PlannedEdit)> done);

private:
  platform::Worker &checker_;
  const Client &client_;
  const Documents &documents_;
  platform::Worker worker_;
};

/// Whether a plan to change `word` must be made again. That is so if, since the documents had these
/// `versions`, one has been opened, changed or closed that is the `origin`, is in the `edit`, or
/// now holds the word.
bool isOutdated(const Versions &versions, const Documents &documents, const std::string &origin,
                const protocol::WorkspaceEdit &edit, std::string_view word);

} // namespace spelld::lsp
