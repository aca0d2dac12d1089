#pragma once

#include "protocol/framing.h"
#include "server/platform/connection.h"

#include <deque>
#include <functional>
#include <memory>
#include <string>

namespace spelld::lsp {

/// Framed messages to and from another process. It never blocks, and is used on the loop's thread.
/// No handler runs after it is destroyed, which a handler itself may do.
class Channel {
public:
  struct Handlers {
    std::function<void(protocol::Frame)> received;
    /// The other process has closed its end, or has long stopped reading. Called once.
    std::function<void()> closed;
  };

  Channel(platform::EventLoop &loop, platform::Pipes pipes, Handlers handlers);
  ~Channel() { *isOpen_ = false; }

  /// A message with a `topic` replaces an earlier one on that topic which is still waiting, so a
  /// slow reader gets only the newest.
  void send(std::string body, std::string topic = {});
  /// Calls `done` when all that was sent has been written, or cannot be.
  void flush(platform::Task done);

private:
  struct Outgoing {
    std::string body;
    std::string topic;
  };

  void receive(std::string_view bytes);
  void dropWaiting(const std::string &topic);
  void writeNext();
  void stopWriting();
  void reportClosed();

  platform::EventLoop &loop_;
  /// These two are shared with calls in progress, during which the channel may be destroyed.
  std::shared_ptr<const Handlers> handlers_;
  std::shared_ptr<bool> isOpen_ = std::make_shared<bool>(true);
  protocol::FrameReader reader_;

  std::deque<Outgoing> waiting_;
  size_t waitingBytes_ = 0;
  bool isWriting_ = false;
  bool canWrite_ = true;
  platform::Task whenFlushed_;

  platform::Connection connection_;
};

} // namespace spelld::lsp
