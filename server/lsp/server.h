#pragma once

#include "server/lsp/event_loop.h"
#include "server/lsp/reply.h"

#include <map>
#include <vector>

namespace spelld::lsp {

class Session;

/// The spelling server as the I/O thread sees it: messages in, messages out. The work is done by a
/// Session on the checking thread, so a cancellation is seen while a check runs.
class Server {
public:
  /// Called on the I/O thread.
  struct Handlers {
    std::function<void(Message)> send;
    std::function<void(int status)> exit;
  };

  Server(EventLoop &io, Handlers handlers);
  ~Server();

  void receive(Message message);
  /// Gives a `TextDocumentItem` for each open document, as of the messages received so far.
  void listDocuments(std::function<void(json::Array)> callback);

private:
  void deliver(Message message);

  EventLoop &io_;
  Handlers handlers_;
  Sender sender_;
  std::map<std::string, Reply> unanswered_;
  std::atomic<size_t> queuedEdits_ = 0;
  Worker checker_;
  std::unique_ptr<Session> session_;
};

} // namespace spelld::lsp
