#pragma once

#include "server/lsp/renamer.h"

namespace spelld::lsp {

/// Answers `workspace/executeCommand`. Used on the checking thread.
class Commands {
public:
  Commands(EventLoop &checker, Client &client, Documents &documents, Projects &projects,
           Renamer &renamer)
      : checker_(checker), client_(client), documents_(documents), projects_(projects),
        renamer_(renamer) {}

  json::Array names() const;
  void execute(const json::Value &params, const Reply &reply);

private:
  using Handler = void (Commands::*)(const json::Value &argument, const Reply &reply);
  static const std::map<llvm::StringRef, Handler> &handlers();

  void addWord(const json::Value &argument, const Reply &reply);
  void applyEdit(const json::Value &argument, const Reply &reply);
  void checkWorkspace(const json::Value &argument, const Reply &reply);
  void fixAll(const json::Value &argument, const Reply &reply);
  void rename(const json::Value &argument, const Reply &reply);

  EventLoop &checker_;
  Client &client_;
  Documents &documents_;
  Projects &projects_;
  Renamer &renamer_;
  Worker workspaceChecker_;
};

} // namespace spelld::lsp
