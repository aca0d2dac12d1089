#pragma once

#include "protocol/message.h"
#include "server/lsp/event_loop.h"

#include <functional>
#include <vector>

namespace spelld::clangd {

using protocol::Message;

/// Follows clangd's background index by its progress messages, the only sign that it gives.
class IndexWatcher {
public:
  struct Waiter {
    /// Told how far the index has come, as the value of a `$/progress`.
    std::function<void(const json::Value &)> progress;
    std::function<void()> done;
  };

  explicit IndexWatcher(lsp::EventLoop &loop) : loop_(loop) {}

  /// Whether this message of clangd's is about its index.
  bool observe(const Message &message);
  /// Follows the editor's answers: if it refuses the token, clangd reports nothing more.
  void observeAnswer(const Message &response);
  /// clangd has died. Returns the message that ends its progress, if that had begun.
  std::optional<Message> reset();

  bool isIdle() const { return state_ == State::Idle; }
  /// Call once clangd has parsed a file of the project, which is what starts the index.
  void await(Waiter waiter);

private:
  /// Unknown is also what a clangd with no compilation database, or with its index off, stays at.
  enum class State { Unknown, Announced, Indexing, Idle };

  void release();

  lsp::EventLoop &loop_;
  State state_ = State::Unknown;
  json::Value announcementId_ = nullptr;
  std::vector<Waiter> waiters_;
};

} // namespace spelld::clangd
