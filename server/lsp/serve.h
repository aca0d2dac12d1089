#pragma once

namespace spelld::lsp {

/// Serves LSP on standard input and output until the client leaves. Returns the exit status.
int serveStandardStreams();

} // namespace spelld::lsp
