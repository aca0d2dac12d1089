#pragma once

#include "server/lsp/command_arguments.h"
#include "server/lsp/projects.h"

namespace spelld::lsp {

/// The commands that need no plan; the Fixer and the Renamer have the others. Used on the checking
/// thread.
class Commands {
public:
  Commands(platform::Worker &checker, Client &client, ProgressReporter &progress,
           Projects &projects)
      : checker_(checker), client_(client), progress_(progress), projects_(projects) {}

  void onAddWord(const AddWordArgument &argument, const Callback<protocol::NoParams> &reply);
  void onApplyEdit(const ApplyEditArgument &argument, const Callback<bool> &reply);
  void onCheckWorkspace(const CheckWorkspaceArgument &argument,
                        const Callback<CheckWorkspaceResult> &reply);

private:
  platform::Worker &checker_;
  Client &client_;
  ProgressReporter &progress_;
  Projects &projects_;
  platform::Worker workspaceChecker_;
};

} // namespace spelld::lsp
