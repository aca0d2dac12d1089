#pragma once

#include "protocol/lifecycle.h"
#include "server/lsp/reply.h"

namespace spelld::lsp {

/// Sends the log to the editor too, as far as the editor asks for it. It goes out as
/// `window/logMessage`, which every editor keeps, and not as `$/logTrace`, which most drop.
///
/// The process has one log, so only one of these may be tracing at a time.
class ClientLog {
public:
  explicit ClientLog(Sender send) : send_(std::move(send)) {}
  ClientLog(const ClientLog &) = delete;
  ~ClientLog() { setTrace(protocol::TraceValue::Off); }

  void setTrace(protocol::TraceValue trace);
  bool isTracing() const { return trace_ != protocol::TraceValue::Off; }

private:
  Sender send_;
  protocol::TraceValue trace_ = protocol::TraceValue::Off;
};

} // namespace spelld::lsp
