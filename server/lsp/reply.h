#pragma once

#include "protocol/message.h"

#include <atomic>
#include <functional>
#include <memory>

namespace spelld::lsp {

using protocol::ErrorCode;
using protocol::Message;

/// Hands a message to the I/O thread. Thread-safe.
using Sender = std::function<void(Message)>;

/// The duty to answer one request. Copies share it, on any thread, and only the first answer
/// counts.
class Reply {
public:
  Reply(json::Value id, Sender send)
      : state_(std::make_shared<State>(std::move(id), std::move(send))) {}

  void operator()(json::Value result) const {
    answer(Message::response(state_->id, std::move(result)));
  }
  void fail(ErrorCode code, std::string reason) const {
    answer(Message::failure(state_->id, code, std::move(reason)));
  }
  void cancel() const { fail(ErrorCode::RequestCancelled, "Cancelled"); }

  /// Work for a request that is already answered, as a cancelled one is, may stop.
  bool answered() const { return state_->answered; }

private:
  struct State {
    State(json::Value id, Sender send) : id(std::move(id)), send(std::move(send)) {}
    json::Value id;
    Sender send;
    std::atomic<bool> answered = false;
  };

  void answer(Message message) const {
    if (!state_->answered.exchange(true))
      state_->send(std::move(message));
  }

  std::shared_ptr<State> state_;
};

} // namespace spelld::lsp
