#include "server/lsp/client_log.h"

#include "protocol/window.h"
#include "server/platform/log.h"

#include <utility>

namespace spelld::lsp {
namespace {

using namespace protocol;
using platform::LogLevel;

MessageType messageTypeOf(LogLevel level) {
  switch (level) {
  case LogLevel::Error:
    return MessageType::Error;
  case LogLevel::Warning:
    return MessageType::Warning;
  case LogLevel::Info:
    return MessageType::Info;
  default:
    return MessageType::Log;
  }
}

} // namespace

void ClientLog::setTrace(TraceValue trace) {
  if (std::exchange(trace_, trace) == trace)
    return;
  if (trace == TraceValue::Off)
    return platform::setLogSink(LogLevel::Off, {});
  platform::setLogSink(trace == TraceValue::Verbose ? LogLevel::Debug : LogLevel::Info,
                       [this](LogLevel level, const std::string &message) {
                         send_(Message::notification("window/logMessage",
                                                     MessageParams{messageTypeOf(level), message}));
                       });
}

} // namespace spelld::lsp
