#include "server/lsp/serve.h"

#include "server/lsp/server.h"

namespace spelld::lsp {
namespace {

class DirectServer final : public MessageHandler {
public:
  explicit DirectServer(EditorConnection &editor)
      : server_(editor.loop(), {.send = [&](const Message &message) { editor.send(message); },
                                .exit = [&](int status) { editor.finish(status); }}) {}

  void receive(Message message, std::string) override { server_.receive(std::move(message)); }
  void editorClosed() override { server_.receive(Message::notification("exit", nullptr)); }

private:
  Server server_;
};

} // namespace

std::unique_ptr<MessageHandler> makeServer(EditorConnection &editor) {
  return std::make_unique<DirectServer>(editor);
}

int serveStandardStreams() { return runOnStandardStreams(makeServer); }

} // namespace spelld::lsp
