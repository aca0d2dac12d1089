#pragma once

#include "server/lsp/document.h"
#include "server/lsp/rename_plan.h"

namespace spelld::lsp {

/// The argument of `spelld.rename`.
struct RenameRequest {
  enum class Reach {
    /// What the language server finds, or else this file. The user is asked about any more.
    Expected,
    /// Without a language server, every file, as the action's title told the user.
    Everywhere,
  };
  std::string uri;
  protocol::Position position;
  std::string name;
  std::string newName;
  Reach reach = Reach::Expected;

  json::Value toJson() const;
  static std::optional<RenameRequest> parse(const json::Value &argument);
};

/// Carries out renames, and never part of one without asking. Used on the checking thread.
class Renamer {
public:
  Renamer(EventLoop &checker, Client &client, Documents &documents)
      : checker_(checker), client_(client), documents_(documents) {}

  /// Asks the buffer's language server, compares its edit with a search of the project, asks the
  /// user if uses remain, and has the client apply the edit.
  void rename(RenameRequest request, const Reply &reply);

  /// Only works out the edit, by text, for a client that needs it inside the code action.
  void plan(const RenameRequest &request, std::function<void(RenamePlan)> done);

private:
  struct Job;
  using JobPointer = std::shared_ptr<Job>;

  void start(const JobPointer &job);
  void takeAnswer(const JobPointer &job, const Message &answer);
  void search(const JobPointer &job, RenameQuery query);
  void decide(const JobPointer &job, const RenamePlan &plan);
  void confirm(const JobPointer &job, const RenamePlan &plan);
  void ask(const JobPointer &job, const std::string &question, const std::string &choice);
  void refuse(const JobPointer &job, const std::string &reason);
  void finish(const JobPointer &job, bool renamed);

  RenameQuery queryFor(const RenameRequest &request) const;
  void runSearch(RenameQuery query, std::function<void(RenamePlan)> done);
  bool isOvertaken(const Job &job, const protocol::WorkspaceEdit &edit) const;

  EventLoop &checker_;
  Client &client_;
  Documents &documents_;
  Worker searcher_;
};

} // namespace spelld::lsp
