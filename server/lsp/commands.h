#pragma once

#include "server/lsp/command_arguments.h"
#include "server/lsp/projects.h"

namespace spelld::lsp {

/// The commands that need no plan; the Fixer, the Renamer and the WorkspaceList have the others.
/// Used on the checking thread.
class Commands {
public:
  Commands(Client &client, Projects &projects) : client_(client), projects_(projects) {}

  void onAddWord(const AddWordArgument &argument, const Callback<protocol::NoParams> &reply);
  void onApplyEdit(const ApplyEditArgument &argument, const Callback<bool> &reply);

private:
  Client &client_;
  Projects &projects_;
};

} // namespace spelld::lsp
