#pragma once

#include "protocol/code_action.h"
#include "server/lsp/fixer.h"
#include "server/lsp/renamer.h"

namespace spelld::lsp {

/// Answers `textDocument/codeAction`. Editors send it whenever the cursor moves, so nearly every
/// answer comes at once and from memory. One that needs the index, Hunspell or a search of the
/// project waits for it without holding up the checking thread, on which this class is used.
class CodeActions {
public:
  using Result = std::vector<protocol::CodeActionOrCommand>;

  CodeActions(platform::Worker &checker, Client &client, Documents &documents, Projects &projects,
              Renamer &renamer, Fixer &fixer)
      : checker_(checker), client_(client), documents_(documents), projects_(projects),
        renamer_(renamer), fixer_(fixer) {}

  static std::vector<std::string> kinds();
  void onCodeAction(const protocol::CodeActionParams &params, const Callback<Result> &reply);

private:
  struct Request;
  using RequestPointer = std::shared_ptr<Request>;

  // The steps of an answer, in order. Each calls the next, at once or when its wait is over.
  void awaitIndex(const RequestPointer &request, Project &project);
  void addSuggestions(const RequestPointer &request);
  void gatherActions(const RequestPointer &request);
  void addFixAll(const RequestPointer &request, Document &document);
  void embedEdits(const RequestPointer &request);
  void send(Request &request) const;

  /// Null, with the request answered, if the document has changed or the request was cancelled.
  Document *documentOf(const Request &request) const;
  protocol::CodeActionOrCommand adaptToClient(protocol::CodeAction action) const;

  platform::Worker &checker_;
  Client &client_;
  Documents &documents_;
  Projects &projects_;
  Renamer &renamer_;
  Fixer &fixer_;
  platform::Worker suggester_;
};

} // namespace spelld::lsp
