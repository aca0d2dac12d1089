#pragma once

#include "server/lsp/command_arguments.h"
#include "server/lsp/document.h"

namespace spelld::lsp {

/// The commands of `workspace/executeCommand`, but for the rename. Used on the checking thread.
class Commands {
public:
  Commands(platform::Worker &checker, Client &client, ProgressReporter &progress,
           Documents &documents, Projects &projects)
      : checker_(checker), client_(client), progress_(progress), documents_(documents),
        projects_(projects) {}

  void onAddWord(const AddWordArgument &argument, const Callback<protocol::NoParams> &reply);
  void onApplyEdit(const ApplyEditArgument &argument, const Callback<bool> &reply);
  void onCheckWorkspace(const CheckWorkspaceArgument &argument,
                        const Callback<CheckWorkspaceResult> &reply);
  /// Replies with the number of fixes.
  void onFixAll(const protocol::TextDocumentIdentifier &argument, const Callback<size_t> &reply);

private:
  platform::Worker &checker_;
  Client &client_;
  ProgressReporter &progress_;
  Documents &documents_;
  Projects &projects_;
  platform::Worker workspaceChecker_;
};

} // namespace spelld::lsp
