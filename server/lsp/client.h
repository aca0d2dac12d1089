#pragma once

#include "protocol/lifecycle.h"
#include "protocol/window.h"
#include "protocol/workspace_edit.h"
#include "server/lsp/reply.h"

#include <map>
#include <string>

namespace spelld::lsp {

using protocol::MessageType;

/// Starts the ids of the server's requests and its progress tokens, so that the proxy can tell them
/// from clangd's.
constexpr llvm::StringRef kIdPrefix = "spelld/";

inline std::string inQuotes(std::string_view text) { return "'" + std::string(text) + "'"; }

/// What the server can ask of the editor. Used on the checking thread.
class Client {
public:
  explicit Client(Sender send) : send_(std::move(send)) {}

  void initialize(const protocol::InitializeParams &params);
  const protocol::ClientCapabilities &can() const { return capabilities_; }
  /// The name under which this client knows one of our commands.
  std::string commandName(llvm::StringRef command) const {
    return command.str() + capabilities_.commandSuffix;
  }

  void notify(std::string method, json::Value params);
  /// For a request whose answer does not matter.
  void request(std::string method, json::Value params);
  /// `done` gets an error if the request failed, or if its result is no `Result`.
  template <typename Result>
  void request(std::string method, json::Value params,
               std::function<void(llvm::Expected<Result>)> done) {
    const std::string id = newId();
    awaited_.emplace(protocol::keyOf(id), [done = std::move(done)](const Message &response) {
      done(protocol::resultOf<Result>(response));
    });
    send_(Message::request(id, std::move(method), std::move(params)));
  }
  void handleResponse(const Message &response);
  std::string newId() { return kIdPrefix.str() + std::to_string(++lastId_); }

  void show(MessageType type, std::string text);
  /// The reply to use for a command that may ask the user. Eglot waits ten seconds for a command,
  /// and then closes our question too. So it is answered at once, and the new reply goes nowhere.
  Callback<bool> replyThatCanWait(const Callback<bool> &reply) const;
  /// Offers `choice` and Cancel, and tells `done` whether the user picked `choice`.
  void ask(const std::string &question, const std::string &choice, std::function<void(bool)> done);

  /// Puts an edit in the shape that this client takes.
  protocol::WorkspaceEdit adapt(protocol::WorkspaceEdit edit) const;
  /// Tells `done` whether the edit was applied. If it was not, the user has been told why.
  void applyEdit(std::string label, protocol::WorkspaceEdit edit, std::function<void(bool)> done);

private:
  Sender send_;
  protocol::ClientCapabilities capabilities_;
  bool timesOutCommands_ = false;
  uint64_t lastId_ = 0;
  /// What to do with the answer to each of our requests, by `keyOf` its id.
  std::map<std::string, std::function<void(const Message &)>> awaited_;
};

} // namespace spelld::lsp
