#pragma once

#include "server/lsp/client.h"
#include "server/platform/event_loop.h"
#include "server/project/project_index.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace spelld::lsp {

/// Shows the user how far long work has come, if the client can. Used on the checking thread.
class ProgressReporter {
public:
  ProgressReporter(platform::Worker &checker, Client &client)
      : checker_(checker), client_(client) {}

  /// Returns a token for the other calls. Work on a `request` gets a button that cancels the
  /// request.
  std::string begin(std::string title, std::optional<Reply> request = {});
  void report(const std::string &token, std::string text, std::optional<unsigned> percentage = {});
  void end(const std::string &token);

  /// Gives a function that background work calls, on any thread, as it goes through files. The work
  /// is told to give up once `isWanted` returns false.
  project::Progress fileCounter(std::string token, std::function<bool()> isWanted);

  void onCancel(const protocol::ProgressTokenParams &params);
  /// The server has cancelled the request already, so this only ends its progress.
  void onCancelRequest(const protocol::CancelParams &params);
  /// A client that works on our `spelld/rename` reports under the token that came with it.
  void onProgress(const protocol::ProgressParams &params);

private:
  struct Work {
    std::optional<Reply> request;
    /// LSP allows no report until the client has accepted the token, so they wait in `unsent`.
    bool isAccepted = false;
    std::vector<protocol::WorkDoneProgress> unsent;
    bool hasEnded = false;
  };

  void send(const std::string &token, protocol::WorkDoneProgress progress);
  void tokenAnswered(const std::string &token, bool isAccepted);
  void endCancelled();

  platform::Worker &checker_;
  Client &client_;
  std::map<std::string, Work> work_;
};

} // namespace spelld::lsp
