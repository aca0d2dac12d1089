#pragma once

#include "protocol/message.h"
#include "protocol/positions.h"

#include <map>

namespace spelld::clangd {

using protocol::Message;

/// Each `publishDiagnostics` replaces the one before, so each must hold both servers' diagnostics.
class DiagnosticMerger {
public:
  /// Follows the editor's `didOpen`, `didChange` and `didClose`.
  void observe(const Message &message, protocol::PositionEncoding encoding);

  // Each of these returns what to send to the editor, if anything.

  /// `alone` if clangd will publish nothing, so that even an empty list is news.
  std::optional<Message> fromSpelling(Message published, bool alone);
  /// Gives `body` back unchanged when there is nothing to add to it.
  std::optional<std::string> fromClangd(std::string body);
  std::vector<Message> forgetClangd();

private:
  struct File {
    std::string uri;
    json::Value version = nullptr;
    json::Array fromClangd;
    json::Array fromSpelling;
    bool spellingIsCurrent = false;
    /// clangd's news is waiting for spelling to reach the same version.
    bool owesUpdate = false;

    Message merged() const;
  };

  File *find(const std::string &uri);

  /// By path, because clangd writes a URI in its own way.
  std::map<std::string, File> files_;
};

} // namespace spelld::clangd
