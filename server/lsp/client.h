#pragma once

#include "protocol/capabilities.h"
#include "protocol/workspace_edit.h"
#include "server/lsp/reply.h"

#include <map>
#include <optional>
#include <string>

namespace spelld::lsp {

/// Starts the ids of the server's requests and its progress tokens. clangd's ids are numbers.
constexpr llvm::StringRef kIdPrefix = "spelld/";

enum class MessageType { Error = 1, Warning, Info };

/// The `window/showMessage` notification.
Message userMessage(MessageType type, std::string_view text);

/// What the server can ask of the editor. Used on the checking thread.
class Client {
public:
  using ResponseHandler = std::function<void(const Message &)>;

  explicit Client(Sender send) : send_(std::move(send)) {}

  void setCapabilities(const json::Value &capabilities);
  const protocol::ClientCapabilities &can() const { return capabilities_; }
  /// Whether it answers `spelld/rename`.
  bool renames() const { return renames_; }
  /// The name under which this client knows one of our commands.
  std::string commandName(llvm::StringRef command) const { return command.str() + commandSuffix_; }

  void notify(std::string method, json::Value params);
  void request(std::string method, json::Value params, ResponseHandler handler = {});
  void handleResponse(const Message &response);

  void show(MessageType type, std::string_view text) { send_(userMessage(type, text)); }
  /// Offers `choice` and Cancel, and says whether the user picked the first.
  void ask(std::string_view question, const std::string &choice, std::function<void(bool)> done);
  /// Says whether the edit was applied, having told the user if it was not.
  void applyEdit(std::string_view label, json::Value edit, std::function<void(bool)> done);
  json::Value toJson(const protocol::WorkspaceEdit &edit) const {
    return edit.toJson(capabilities_.versionedEdits);
  }

  /// Returns a token. Progress on a `request` can be cancelled, and ends if that request is.
  std::string beginProgress(std::string_view title, std::optional<Reply> request = {});
  void reportProgress(const std::string &token, std::string_view text,
                      std::optional<unsigned> percentage = {});
  void endProgress(const std::string &token);
  void cancelProgress(const std::string &token);
  void endCancelledProgress();

private:
  struct Progress {
    std::optional<Reply> request;
    /// What is waiting for the client to accept the token; nothing once it has.
    std::optional<json::Array> unsent = json::Array();
    bool ended = false;
  };

  void sendProgress(const std::string &token, json::Object value);
  void progressCreated(const std::string &token, bool accepted);
  std::string newId() { return kIdPrefix.str() + std::to_string(++lastId_); }

  Sender send_;
  protocol::ClientCapabilities capabilities_;
  bool renames_ = false;
  std::string commandSuffix_;
  uint64_t lastId_ = 0;
  std::map<std::string, ResponseHandler> awaited_;
  std::map<std::string, Progress> progress_;
};

} // namespace spelld::lsp
