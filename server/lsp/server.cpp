#include "server/lsp/server.h"

#include "protocol/lifecycle.h"
#include "server/lsp/session.h"

namespace spelld::lsp {

using protocol::keyOf;

Server::Server(platform::EventLoop &io, Handlers handlers, bool obeysEnable)
    : io_(io), handlers_(std::move(handlers)), sender_([this](Message message) {
        io_.post([this, message = std::move(message)]() mutable { deliver(std::move(message)); });
      }),
      session_(std::make_unique<Session>(
          checker_, sender_, [this] { return queuedEdits_ > 0; }, obeysEnable)) {}

Server::~Server() {
  for (const auto &[key, reply] : unanswered_)
    reply.cancel();
  checker_.join();
}

void Server::receive(Message message) {
  if (message.kind == Message::Kind::Request) {
    const Reply reply(message.id, sender_);
    unanswered_.insert_or_assign(keyOf(message.id), reply);
    checker_.post([this, message = std::move(message), reply] {
      session_->handleRequest(message.method, message.content, reply);
    });
    return;
  }
  if (message.method == "exit") {
    // By way of the checking thread, so that what came before is answered first.
    checker_.post(
        [this] { io_.post([this, status = session_->exitStatus()] { handlers_.exit(status); }); });
    return;
  }
  if (message.method == "$/cancelRequest")
    cancel(message.content);
  const bool isEdit =
      message.method == "textDocument/didChange" || message.method == "textDocument/didClose";
  queuedEdits_ += isEdit ? 1 : 0;
  checker_.post([this, message = std::move(message), isEdit] {
    queuedEdits_ -= isEdit ? 1 : 0;
    session_->handleMessage(message);
  });
}

/// The error goes out at once, even while the checking thread is busy.
void Server::cancel(const json::Value &params) {
  const auto cancelled = protocol::tryParse<protocol::CancelParams>(params);
  if (!cancelled)
    return;
  if (const auto request = unanswered_.find(keyOf(cancelled->id)); request != unanswered_.end())
    request->second.cancel();
}

void Server::listDocuments(std::function<void(std::vector<protocol::TextDocumentItem>)> callback) {
  checker_.post([this, callback = std::move(callback)] {
    io_.post(
        [callback, items = session_->listDocuments()]() mutable { callback(std::move(items)); });
  });
}

void Server::deliver(Message message) {
  if (message.kind == Message::Kind::Response)
    unanswered_.erase(keyOf(message.id));
  handlers_.send(std::move(message));
}

} // namespace spelld::lsp
