#include "server/lsp/client.h"

namespace spelld::lsp {

using namespace protocol;

void Client::initialize(const InitializeParams &params) {
  capabilities_ = params.capabilities;
  // LSP has no capability for this, so it goes by name.
  timesOutCommands_ = params.clientInfo.name == "Eglot";
}

void Client::notify(std::string method, json::Value params) {
  send_(Message::notification(std::move(method), std::move(params)));
}

void Client::request(std::string method, json::Value params) {
  send_(Message::request(newId(), std::move(method), std::move(params)));
}

void Client::handleResponse(const Message &response) {
  if (auto awaited = awaited_.extract(keyOf(response.id)))
    awaited.mapped()(response);
}

void Client::show(MessageType type, std::string text) {
  notify("window/showMessage", MessageParams{type, std::move(text)});
}

Callback<bool> Client::replyThatCanWait(const Callback<bool> &reply) const {
  if (!timesOutCommands_)
    return reply;
  reply.succeedWithoutResult();
  return Callback<bool>(Reply(nullptr, [](const Message &) {}));
}

void Client::ask(const std::string &question, const std::string &choice,
                 std::function<void(bool)> done) {
  using Answer = std::optional<MessageActionItem>;
  request<Answer>("window/showMessageRequest",
                  ShowMessageRequestParams{MessageType::Warning, question, {{choice}, {"Cancel"}}},
                  [this, question, choice, done = std::move(done)](llvm::Expected<Answer> answer) {
                    if (answer)
                      return done(*answer && (*answer)->title == choice);
                    // A client that cannot ask should still show why nothing happens.
                    llvm::consumeError(answer.takeError());
                    show(MessageType::Warning, question);
                    done(false);
                  });
}

WorkspaceEdit Client::adapt(WorkspaceEdit edit) const {
  edit.asDocumentChanges = capabilities_.documentChanges;
  return edit;
}

void Client::applyEdit(std::string label, WorkspaceEdit edit, std::function<void(bool)> done) {
  request<ApplyWorkspaceEditResult>(
      "workspace/applyEdit", ApplyWorkspaceEditParams{std::move(label), adapt(std::move(edit))},
      [this, done = std::move(done)](llvm::Expected<ApplyWorkspaceEditResult> result) {
        if (result && result->applied)
          return done(true);
        show(MessageType::Error,
             "The editor did not apply spelld's edit. " +
                 (result ? result->failureReason : llvm::toString(result.takeError())));
        done(false);
      });
}

} // namespace spelld::lsp
