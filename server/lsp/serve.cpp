#include "server/lsp/serve.h"

#include "server/lsp/server.h"
#include "server/lsp/standard_streams.h"

namespace spelld::lsp {

int serveStandardStreams() {
  StandardStreams editor;
  Server server(editor.loop(), {.send = [&](const Message &message) { editor.send(message); },
                                .exit = [&](int status) { editor.finish(status); }});
  return editor.run({
      .received = [&](Message message, const std::string &) { server.receive(std::move(message)); },
      .closed = [&] { server.receive(Message::notification("exit", nullptr)); },
  });
}

} // namespace spelld::lsp
