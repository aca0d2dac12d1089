// Carries out the command `spelld.rename`. What a rename changes, and what is doubtful about it, is
// decided by change::planRename. This class gathers what the planner needs, shows the doubts, and
// has the editor apply the plan.
//
// A rename waits up to three times: for the document's own language server, for the search of the
// project, and for the user. Files can change during each wait. So whenever a document that matters
// has changed, and always after a question, the rename starts again from the beginning.
#pragma once

#include "server/lsp/command_arguments.h"
#include "server/lsp/plan_conversion.h"

namespace spelld::lsp {

/// Used on the checking thread.
class Renamer {
public:
  Renamer(platform::Worker &checker, Client &client, ProgressReporter &progress,
          Documents &documents)
      : checker_(checker), client_(client), progress_(progress), documents_(documents) {}

  /// Replies with whether the name was changed.
  void onRename(const RenameArgument &rename, const Callback<bool> &reply);

  /// For a client that needs the edit inside the code action, where nothing can be asked. `done`
  /// gets an error if the plan is refused or has doubts. The document must be open.
  void planWithoutAsking(const RenameArgument &rename,
                         std::function<void(llvm::Expected<protocol::WorkspaceEdit>)> done);

private:
  struct Job;
  using JobPointer = std::shared_ptr<Job>;
  using PlanHandler = std::function<void(const change::Plan &, protocol::WorkspaceEdit)>;

  // The steps of a rename, in order.
  void start(const JobPointer &job);
  void takeAnswer(const JobPointer &job, llvm::Expected<protocol::AnyValue> answer);
  void search(const JobPointer &job);
  void decide(const JobPointer &job, const change::Plan &plan, protocol::WorkspaceEdit edit);
  void ask(const JobPointer &job, const change::Plan &plan);
  void refuse(const JobPointer &job, const std::string &reason);
  void finish(const JobPointer &job, bool isRenamed);

  /// Plans on the search thread, and calls `done` on the checking thread.
  void plan(const RenameArgument &rename, protocol::DelegatedRenameResult answer, PlanHandler done);
  change::RenameRequest requestFor(const RenameArgument &rename) const;
  bool isOutdated(const Job &job, const protocol::WorkspaceEdit &edit) const;

  platform::Worker &checker_;
  Client &client_;
  ProgressReporter &progress_;
  Documents &documents_;
  platform::Worker searcher_;
};

} // namespace spelld::lsp
