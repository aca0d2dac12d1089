#pragma once

#include "server/lsp/client.h"
#include "server/lsp/event_loop.h"
#include "server/project/project_index.h"

namespace spelld::lsp {

/// Shows how far background work has come, once for each percent, by way of the checking thread.
/// The work goes on while `wanted`, which is called on any thread, says so.
inline project::Progress fileProgress(EventLoop &checker, Client &client, std::string token,
                                      std::function<bool()> wanted) {
  return [&checker, &client, token = std::move(token), wanted = std::move(wanted),
          shown = std::make_shared<std::atomic<unsigned>>(0)](size_t done, size_t total) {
    const unsigned percentage = total == 0 ? 0 : 100 * done / total;
    if (unsigned last = *shown;
        percentage > last && shown->compare_exchange_strong(last, percentage))
      checker.post([&client, token, done, total, percentage] {
        client.reportProgress(token, std::to_string(done) + "/" + std::to_string(total) + " files",
                              percentage);
      });
    return wanted();
  };
}

} // namespace spelld::lsp
