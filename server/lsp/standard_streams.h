#pragma once

#include "protocol/message.h"
#include "server/lsp/channel.h"

#include <future>
#include <optional>

namespace spelld::lsp {

/// The connection to the editor, and the I/O thread's loop. It takes standard output for itself,
/// so that whatever a library prints goes to standard error. Destroy it after all that uses it.
class StandardStreams {
public:
  struct Handlers {
    /// A valid message and its bytes. An invalid one is answered here.
    std::function<void(protocol::Message, std::string body)> received;
    /// The editor has gone.
    std::function<void()> closed;
  };

  ~StandardStreams();

  /// Serves until `finish` or a signal, and returns the exit status. From then on the process has
  /// a moment to unwind, and is ended if background work holds it up.
  int run(Handlers handlers);
  /// Ends `run`, once the editor has read what was sent or has had the time to.
  void finish(int status);

  void send(const protocol::Message &message);
  void sendBytes(std::string body);
  EventLoop &loop() { return loop_; }

private:
  void receive(protocol::Frame frame);
  void startWatchdog();

  EventLoop loop_;
  std::optional<Channel> channel_;
  Handlers handlers_;
  int status_ = 1;
  std::promise<void> unwound_;
  std::thread watchdog_;
};

} // namespace spelld::lsp
