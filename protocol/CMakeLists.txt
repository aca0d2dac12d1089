# Framing, JSON-RPC and LSP types. Knows nothing of spelling.

spelld_library(spelld_protocol FOLDERS . LINK spelld_support deps::llvm)
