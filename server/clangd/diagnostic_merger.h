#pragma once

#include "protocol/message.h"
#include "protocol/text_document.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace spelld::clangd {

using protocol::Message;

/// In the editor, each `publishDiagnostics` for a file replaces the one before. So the proxy keeps
/// the latest diagnostics of both servers, and every message that it sends holds both.
class DiagnosticMerger {
public:
  void opened(const protocol::TextDocumentItem &item);
  void changed(const protocol::DidChangeTextDocumentParams &params,
               protocol::PositionEncoding encoding);
  void closed(const std::string &uri);

  // Each of these returns what to send to the editor, if anything.

  /// With `isAlone`, clangd will publish nothing, so even an empty list must be sent.
  std::optional<Message> fromSpelling(Message published, bool isAlone);
  /// Gives `body` back unchanged when there is nothing to add to it.
  std::optional<std::string> fromClangd(std::string body);
  std::vector<Message> forgetClangd();

private:
  struct File {
    std::string uri;
    std::optional<int64_t> version;
    std::vector<protocol::RelayedDiagnostic> fromClangd;
    std::vector<protocol::RelayedDiagnostic> fromSpelling;
    /// `fromSpelling` is for this version of the text.
    bool isSpellingCurrent = false;
    /// `fromClangd` has changed, and will be sent once spelling has caught up.
    bool owesUpdate = false;

    Message merged() const;
  };

  File *find(const std::string &uri);

  /// By path, because clangd writes a URI in its own way.
  std::map<std::string, File> files_;
};

} // namespace spelld::clangd
