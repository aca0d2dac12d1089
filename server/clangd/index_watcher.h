#pragma once

#include "protocol/message.h"
#include "protocol/window.h"
#include "server/platform/event_loop.h"

#include <functional>
#include <optional>
#include <vector>

namespace spelld::clangd {

using protocol::Message;

/// Follows clangd's background index by its progress messages, the only sign that it gives.
class IndexWatcher {
public:
  struct Waiter {
    /// Told how far the index has come.
    std::function<void(const protocol::WorkDoneProgress &)> progress;
    /// The index is complete, or waiting longer is of no use.
    std::function<void()> done;
  };

  explicit IndexWatcher(platform::EventLoop &loop) : loop_(loop) {}

  /// Takes clangd's `window/workDoneProgress/create` and `$/progress`.
  void observe(const Message &message);
  /// Takes the editor's answers to clangd. If it refuses the token, clangd reports nothing more.
  void observeAnswer(const Message &response);
  /// clangd has died. Returns the message that ends its progress, if that had begun.
  std::optional<Message> reset();

  bool isComplete() const { return state_ == State::Complete; }
  /// Call it only once clangd has parsed a file of the project, because that starts the index.
  void await(Waiter waiter);

private:
  enum class State {
    NotStarted,
    Announced, ///< clangd has asked the editor for a token.
    Indexing,
    Complete,
    /// No report will come: clangd has no compilation database, or its index is off, or the editor
    /// refused the token.
    Silent,
  };

  /// Enters `state`, and tells all waiters.
  void release(State state);

  platform::EventLoop &loop_;
  State state_ = State::NotStarted;
  json::Value announcementId_ = nullptr;
  std::vector<Waiter> waiters_;
};

} // namespace spelld::clangd
