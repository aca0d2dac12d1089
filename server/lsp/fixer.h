#pragma once

#include "server/lsp/background_planner.h"
#include "server/lsp/command_arguments.h"
#include "server/lsp/question.h"

namespace spelld::lsp {

/// Carries out the fixes to text that need a search of the project: the safe fixes of a document,
/// and a correction that something else may depend on. What they change is decided in
/// change/safe_fixes.h. Used on the checking thread.
class Fixer {
public:
  Fixer(platform::Worker &checker, Client &client, Documents &documents, Projects &projects)
      : client_(client), documents_(documents), projects_(projects),
        planner_(checker, client, documents) {}

  /// Replies with the number of fixes.
  void onFixAll(const FixAllArgument &argument, const Callback<size_t> &reply);
  /// Replies with whether the text was changed.
  void onCorrect(const CorrectArgument &correction, const Callback<bool> &reply);

  /// Whether the document has a finding that could be a safe fix. Reads no file.
  static bool mayHaveSafeFixes(Document &document);
  /// `done` gets the edit and the number of fixes in it. The project must be indexed, because only
  /// the index knows which words are names.
  void planSafeFixes(Document &document, const Reply &request,
                     std::function<void(protocol::WorkspaceEdit, size_t count)> done);
  void planCorrection(const CorrectArgument &correction, const Reply &request,
                      std::function<void(PlannedEdit)> done);

private:
  void correct(const CorrectArgument &correction, AcceptedDoubts accepted,
               const Callback<bool> &reply);

  Client &client_;
  Documents &documents_;
  Projects &projects_;
  BackgroundPlanner planner_;
};

} // namespace spelld::lsp
