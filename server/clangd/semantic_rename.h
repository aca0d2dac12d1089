#pragma once

#include "protocol/rename.h"
#include "server/clangd/index_watcher.h"
#include "server/clangd/supervisor.h"

namespace spelld::clangd {

/// Answers the spelling server's `spelld/rename` (docs/server.md) with clangd's help. `toSpelling`
/// takes the answer, and progress while the index is awaited.
void renameWithClangd(json::Value id, protocol::DelegatedRenameParams params, Supervisor &clangd,
                      IndexWatcher &index, std::function<void(Message)> toSpelling);

} // namespace spelld::clangd
