#pragma once

#include "server/lsp/editor_connection.h"

namespace spelld::lsp {

/// The spelling server, with no proxy between it and the editor.
std::unique_ptr<MessageHandler> makeServer(EditorConnection &editor);

/// Serves LSP on standard input and output until the client leaves. Returns the exit status.
int serveStandardStreams();

} // namespace spelld::lsp
