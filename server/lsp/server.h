// The language server has two main threads. The I/O thread reads and writes messages, and never
// checks anything. The checking thread owns all documents and runs every handler, one at a time,
// so that none of them needs a lock.
//
// Because of that split, a cancellation or a newer edit is noticed while a check is still running.
// Work that may take long, such as indexing or searching a project, goes to a worker thread with a
// copy of what it needs, and posts its result back to the checking thread.
#pragma once

#include "protocol/text_document.h"
#include "server/lsp/reply.h"
#include "server/platform/event_loop.h"

#include <map>
#include <vector>

namespace spelld::lsp {

class Session;

/// The spelling server as the I/O thread sees it: messages in, messages out.
class Server {
public:
  /// Called on the I/O thread.
  struct Handlers {
    std::function<void(Message)> send;
    std::function<void(int status)> exit;
  };

  /// An editor obeys `spelld.enable` by not starting the server. It cannot do that to the proxy,
  /// which therefore sets `obeysEnable`.
  Server(platform::EventLoop &io, Handlers handlers, bool obeysEnable = false);
  ~Server();

  void receive(Message message);
  /// Gives the open documents, as they are after the messages received so far.
  void listDocuments(std::function<void(std::vector<protocol::TextDocumentItem>)> callback);

private:
  void cancel(const json::Value &params);
  void deliver(Message message);

  platform::EventLoop &io_;
  Handlers handlers_;
  Sender sender_;
  /// By `keyOf` their ids.
  std::map<std::string, Reply> unanswered_;
  std::atomic<size_t> queuedEdits_ = 0;
  platform::Worker checker_;
  std::unique_ptr<Session> session_;
};

} // namespace spelld::lsp
