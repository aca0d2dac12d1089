// Carries out the command `spelld.rename`. What a rename changes, and what is doubtful about it, is
// decided by change::planRename. This class gathers what the planner needs, shows the doubts, and
// has the editor apply the plan.
//
// A rename waits up to three times: for the document's own language server, for the search of the
// project, and for the user. Files can change during each wait. So whenever a document that matters
// has changed, and always after a question, the rename starts again from the beginning.
#pragma once

#include "server/lsp/background_planner.h"
#include "server/lsp/command_arguments.h"

namespace spelld::lsp {

/// Used on the checking thread.
class Renamer {
public:
  Renamer(platform::Worker &checker, Client &client, ProgressReporter &progress,
          Documents &documents)
      : client_(client), progress_(progress), documents_(documents),
        planner_(checker, client, documents) {}

  /// Replies with whether the name was changed.
  void onRename(const RenameArgument &rename, const Callback<bool> &reply);

  /// Only makes the plan. `answer` is empty if no language server was asked. The document must be
  /// open.
  void plan(const RenameArgument &rename, protocol::DelegatedRenameResult answer,
            const Reply &request, std::function<void(PlannedEdit)> done);

private:
  struct Job;
  using JobPointer = std::shared_ptr<Job>;

  // The steps of a rename, in order.
  void start(const JobPointer &job);
  void takeAnswer(const JobPointer &job, llvm::Expected<protocol::AnyValue> answer);
  void search(const JobPointer &job);
  void decide(const JobPointer &job, PlannedEdit planned);
  void ask(const JobPointer &job, const change::Plan &plan);
  void refuse(const JobPointer &job, const std::string &reason);
  void finish(const JobPointer &job, bool isRenamed);

  change::RenameRequest requestFor(const RenameArgument &rename) const;
  bool mustStartAgain(const Job &job, const protocol::WorkspaceEdit &edit) const;

  Client &client_;
  ProgressReporter &progress_;
  Documents &documents_;
  BackgroundPlanner planner_;
};

} // namespace spelld::lsp
