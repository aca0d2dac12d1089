#pragma once

#include "protocol/message.h"

#include <atomic>
#include <functional>
#include <memory>
#include <string>
#include <utility>

namespace spelld::lsp {

using protocol::ErrorCode;
using protocol::Message;

/// Hands a message to the I/O thread. Thread-safe.
using Sender = std::function<void(Message)>;

/// The answer that is owed to one request. It may be copied and used on any thread. Only the first
/// answer is sent, so the work on a request need not know whether it has been cancelled.
class Reply {
public:
  Reply(json::Value id, Sender send)
      : state_(std::make_shared<State>(std::move(id), std::move(send))) {}

  void fail(ErrorCode code, std::string reason) const {
    answer(Message::failure(state_->id, code, std::move(reason)));
  }
  void succeedWithoutResult() const { succeed(nullptr); }
  void cancel() const { fail(ErrorCode::RequestCancelled, "Cancelled"); }

  /// A cancelled request counts as answered, so long work asks this to know when to stop.
  bool isAnswered() const { return state_->isAnswered; }

protected:
  void succeed(json::Value result) const {
    answer(Message::response(state_->id, std::move(result)));
  }

private:
  struct State {
    State(json::Value id, Sender send) : id(std::move(id)), send(std::move(send)) {}
    json::Value id;
    Sender send;
    std::atomic<bool> isAnswered = false;
  };

  void answer(Message message) const {
    if (!state_->isAnswered.exchange(true))
      state_->send(std::move(message));
  }

  std::shared_ptr<State> state_;
};

/// A reply that is called with the result of its request.
template <typename Result> class Callback : public Reply {
public:
  explicit Callback(Reply reply) : Reply(std::move(reply)) {}
  void operator()(const Result &result) const { succeed(result); }
};

} // namespace spelld::lsp
