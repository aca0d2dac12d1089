#pragma once

#include "protocol/message.h"
#include "server/platform/event_loop.h"

#include <functional>
#include <memory>
#include <string>

namespace spelld::lsp {

/// The way to the editor: the standard streams in a program, and a list in a test. Used on the I/O
/// thread.
class EditorConnection {
public:
  virtual ~EditorConnection() = default;

  /// The loop of the I/O thread.
  virtual platform::EventLoop &loop() = 0;
  virtual void send(const protocol::Message &message) = 0;
  /// For a message that is passed on as it came.
  virtual void sendBytes(std::string body) = 0;
  /// Ends the conversation, once the editor has read what was sent or has had the time to.
  virtual void finish(int exitStatus) = 0;
};

/// What an editor talks to: the spelling server, or the proxy around clangd. Used on the I/O
/// thread.
class MessageHandler {
public:
  virtual ~MessageHandler() = default;

  /// A valid JSON-RPC message, and the bytes that it came in.
  virtual void receive(protocol::Message message, std::string body) = 0;
  /// The editor has gone without saying `exit`.
  virtual void editorClosed() = 0;
};

using MessageHandlerFactory = std::function<std::unique_ptr<MessageHandler>(EditorConnection &)>;

/// Runs the I/O thread on standard input and output, until the conversation is finished or a signal
/// ends it. Returns the exit status.
int runOnStandardStreams(const MessageHandlerFactory &makeHandler);

} // namespace spelld::lsp
