#pragma once

#include "server/platform/event_loop.h"
#include "server/platform/file.h"

#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace spelld::platform {

/// Bytes to and from another process. It never blocks, and is used on the loop's thread. No
/// handler runs after it is destroyed, which a handler itself may do.
class Connection {
public:
  struct Handlers {
    /// The bytes are valid only during the call.
    std::function<void(std::string_view bytes)> received;
    /// There is no more to read. Called once.
    std::function<void()> ended;
  };

  Connection(EventLoop &loop, Pipes pipes, Handlers handlers);
  Connection(const Connection &) = delete;
  ~Connection();

  /// Writes `header` and then `body`. The next write may start only when `done` is called, which
  /// is never before this returns.
  void write(std::string header, std::string body, std::function<void(bool succeeded)> done);

private:
  struct State;
  std::shared_ptr<State> state_;
};

} // namespace spelld::platform
