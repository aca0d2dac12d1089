#pragma once

#include "protocol/message.h"
#include "protocol/text_document.h"
#include "server/clangd/clangd_connection.h"

#include <chrono>
#include <map>
#include <optional>

namespace spelld::clangd {

using protocol::Message;

/// Keeps a clangd running. To its user there is one conversation, however often clangd is started
/// again: every request gets an answer, and what is sent meanwhile waits. Used on the I/O thread.
class Supervisor {
public:
  using Documents = std::vector<protocol::TextDocumentItem>;
  using ResponseHandler = std::function<void(Message)>;

  struct Handlers {
    /// A message for the editor: all that clangd sends, except its answers to `request`.
    std::function<void(const protocol::Envelope &, std::string body)> received;
    /// Called once, with clangd's answer to `initialize`, or null if it could not be started.
    std::function<void(json::Value result)> initialized;
    /// clangd has gone, and with it all it knew. `notice` is for the user.
    std::function<void(const std::string &notice)> lost;
    /// Gives the documents that are open now.
    std::function<void(std::function<void(Documents)>)> listDocuments;
  };

  Supervisor(platform::EventLoop &loop, Launcher launcher, Handlers handlers)
      : loop_(loop), launcher_(std::move(launcher)), handlers_(std::move(handlers)) {}

  /// Calls no handler before it returns.
  void start(json::Value initializeParams);
  /// False before `start`, and once it has been given up.
  bool isAvailable() const { return state_ != State::Absent; }

  /// Passes on the editor's message as the bytes that it came in.
  void forward(const Message &message, std::string body);
  /// A request of the proxy's own. Returns its id.
  std::string request(std::string method, json::Value params, ResponseHandler handler);
  /// Its handler is not called.
  void cancel(const std::string &id);
  void send(const Message &message) { sendBytes(serialize(message)); }

  void shutDown();
  /// Calls `done` when clangd has exited, or has had its time and been killed.
  void exit(platform::Task done);

private:
  enum class State { Absent, Starting, Running };

  void launch(Documents documents);
  void finishLaunch(const Message &answer, const Documents &documents);
  void sendBytes(std::string body);
  void receive(std::string body);
  void forwardResponse(Message response, std::string body);
  void died();
  void giveUp(const std::string &reason);
  void dropConnection();
  std::string newId() { return idPrefix_ + std::to_string(++lastId_); }
  static std::string randomIdPrefix();

  platform::EventLoop &loop_;
  Launcher launcher_;
  Handlers handlers_;
  State state_ = State::Absent;
  bool hasInitialized_ = false;
  bool stopping_ = false;
  platform::Task exited_;
  std::vector<std::chrono::steady_clock::time_point> recentDeaths_;

  std::unique_ptr<ClangdConnection> connection_;
  /// Messages for a clangd that is still starting.
  std::vector<std::string> waiting_;

  /// What a new clangd must be told again.
  json::Value initializeParams_ = nullptr;
  std::vector<std::string> configurationChanges_;

  /// Random, so that no id of the editor's is the same as one of ours.
  const std::string idPrefix_ = randomIdPrefix();
  uint64_t lastId_ = 0;

  // The requests that have no answer yet, each by `keyOf` its id.
  std::map<std::string, ResponseHandler> ownRequests_;
  std::map<std::string, json::Value> editorRequests_;
  /// By the id that the editor was given. Holds clangd's own id, or null if that clangd has died.
  std::map<std::string, json::Value> clangdRequests_;
};

} // namespace spelld::clangd
