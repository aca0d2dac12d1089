#pragma once

#include "protocol/framing.h"
#include "server/lsp/event_loop.h"

#include <functional>
#include <memory>
#include <string>

namespace spelld::lsp {

/// Framed messages over a pair of file descriptors, which it owns. It never blocks. Used on the
/// loop's thread; no handler runs after it is destroyed, even by one of them.
class Channel {
public:
  struct Handlers {
    std::function<void(protocol::Frame)> received;
    /// The peer has closed its end, or has long stopped reading. Called once.
    std::function<void()> closed;
  };

  Channel(EventLoop &loop, int input, int output, Handlers handlers);
  ~Channel();

  /// A message with a `topic` replaces an earlier one on that topic which is still waiting, so a
  /// slow reader gets only the newest.
  void send(std::string body, std::string topic = {});
  /// Calls `done` when all that was sent has been written, or cannot be.
  void flush(Task done);

private:
  class State;
  std::shared_ptr<State> state_;
};

/// Calls `handler` on the loop when the process is told to end: SIGTERM, SIGINT or SIGHUP.
void onTerminationSignal(EventLoop &loop, Task handler);

} // namespace spelld::lsp
