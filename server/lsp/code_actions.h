#pragma once

#include "server/lsp/action.h"
#include "server/lsp/renamer.h"

namespace spelld::lsp {

/// Answers `textDocument/codeAction`, nearly always at once and from memory. Where an answer needs
/// the index, Hunspell or a search, it waits without holding up the checking thread, on which this
/// class is used.
class CodeActions {
public:
  CodeActions(EventLoop &checker, Client &client, Documents &documents, Projects &projects,
              Renamer &renamer)
      : checker_(checker), client_(client), documents_(documents), projects_(projects),
        renamer_(renamer) {}

  /// The value of the `codeActionProvider` capability.
  json::Value options() const;
  void answer(const json::Value &params, const Reply &reply);

private:
  struct Request;
  using RequestPointer = std::shared_ptr<Request>;

  // The steps of an answer, in order.
  void awaitIndex(const RequestPointer &request, Project &project);
  void addSuggestions(const RequestPointer &request);
  void gatherActions(const RequestPointer &request);
  void embedRenames(const RequestPointer &request);
  void send(Request &request) const;

  /// Null, with the request answered, if the document has changed or the request was cancelled.
  Document *documentOf(const Request &request) const;
  json::Value toJson(Action action) const;

  EventLoop &checker_;
  Client &client_;
  Documents &documents_;
  Projects &projects_;
  Renamer &renamer_;
  Worker suggester_;
};

} // namespace spelld::lsp
