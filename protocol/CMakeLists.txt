# Framing, JSON-RPC and LSP types. Knows nothing of spelling.
