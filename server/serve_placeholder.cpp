#include "server/lsp/serve.h"

int spelld::lsp::serveStandardStreams() { return 2; }
