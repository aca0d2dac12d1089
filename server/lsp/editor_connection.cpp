#include "server/lsp/editor_connection.h"

#include "server/lsp/channel.h"
#include "server/platform/log.h"
#include "server/platform/standard_streams.h"
#include "server/platform/this_process.h"

#include <optional>

namespace spelld::lsp {
namespace {

using namespace std::chrono_literals;
using protocol::Message;

constexpr int kFailed = 1;
constexpr auto kFlushTime = 2s;
/// How long background work may delay the exit. Editors kill a server that lingers, and a walk of
/// a large folder cannot always be cut short.
constexpr auto kShutdownTime = 500ms;

/// The diagnostics of a document make those that were published for it before useless.
std::string topicOf(const Message &message) {
  if (message.method != "textDocument/publishDiagnostics")
    return {};
  return message.content.getAsObject()->getString("uri")->str();
}

class PipeConnection final : public EditorConnection {
public:
  platform::EventLoop &loop() override { return loop_; }
  void send(const Message &message) override {
    channel_->send(serialize(message), topicOf(message));
  }
  void sendBytes(std::string body) override { channel_->send(std::move(body)); }
  void finish(int exitStatus) override {
    exitStatus_ = exitStatus;
    channel_->flush([this] { loop_.stop(); });
    loop_.after(kFlushTime, [this] { loop_.stop(); });
  }

  int run(platform::Pipes pipes, MessageHandler &handler) {
    loop_.onTerminationSignal([this] { loop_.stop(); });
    channel_.emplace(
        loop_, std::move(pipes),
        Channel::Handlers{
            .received = [&](protocol::Frame frame) { receive(std::move(frame), handler); },
            .closed = [&] { handler.editorClosed(); }});
    loop_.run();
    channel_.reset();
    return exitStatus_;
  }

private:
  void receive(protocol::Frame frame, MessageHandler &handler) {
    if (frame.malformed)
      return send(Message::failure(nullptr, protocol::ErrorCode::ParseError, frame.text));
    Message message = protocol::parseMessage(frame.text);
    if (message.kind == Message::Kind::Invalid)
      return send(message);
    handler.receive(std::move(message), std::move(frame.text));
  }

  platform::EventLoop loop_;
  std::optional<Channel> channel_;
  int exitStatus_ = kFailed;
};

int runReserved(PipeConnection &editor, MessageHandler &handler) {
  const auto streams = platform::ReservedStandardStreams::reserve();
  if (streams)
    return editor.run(streams->pipes(), handler);
  platform::logError("standard input or output is closed");
  return kFailed;
}

} // namespace

int runOnStandardStreams(const MessageHandlerFactory &makeHandler) {
  // Declared first, so that it watches while the handler is destroyed and waits for its threads.
  std::optional<platform::ExitWatchdog> watchdog;
  PipeConnection editor;
  const std::unique_ptr<MessageHandler> handler = makeHandler(editor);
  const int exitStatus = runReserved(editor, *handler);
  watchdog.emplace(kShutdownTime, exitStatus);
  return exitStatus;
}

} // namespace spelld::lsp
