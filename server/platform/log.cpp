#include "server/platform/log.h"

#include "server/platform/environment.h"
#include "server/platform/standard_streams.h"

#include <algorithm>
#include <atomic>
#include <mutex>

namespace spelld::platform {
namespace {

std::atomic<LogLevel> standardErrorLevel = LogLevel::Warning;
std::atomic<LogLevel> sinkLevel = LogLevel::Off;
std::mutex sinkMutex;
LogSink currentSink;

/// A file's name may hold a line break or a terminal's escape sequence. It must stay plain text.
std::string escapeControlCharacters(std::string_view text) {
  constexpr std::string_view kHexDigits = "0123456789abcdef";
  std::string escaped;
  unsigned char previous = 0;
  for (const unsigned char byte : text) {
    // UTF-8 writes the control characters U+0080 to U+009F as 0xC2 and their own number.
    const bool isTwoByteControl = previous == 0xC2 && byte >= 0x80 && byte < 0xA0;
    if (isTwoByteControl)
      escaped.pop_back();
    if (byte < ' ' || byte == 0x7F || isTwoByteControl)
      escaped += {'\\', 'x', kHexDigits[byte / 16], kHexDigits[byte % 16]};
    else
      escaped += static_cast<char>(byte);
    previous = byte;
  }
  return escaped;
}

} // namespace

std::optional<LogLevel> parseLogLevel(std::string_view name) {
  const auto found = std::ranges::find(kLogLevelNames, name);
  if (found == kLogLevelNames.end())
    return std::nullopt;
  return static_cast<LogLevel>(found - kLogLevelNames.begin());
}

void setLogLevel(LogLevel level) { standardErrorLevel = level; }

void setLogLevelFromEnvironment() {
  const std::string name = environmentVariable("SPELLD_LOG");
  if (const std::optional<LogLevel> level = parseLogLevel(name))
    setLogLevel(*level);
  else if (!name.empty())
    logWarning("SPELLD_LOG must be off, error, warning, info or debug, not '", name, "'");
}

void setLogSink(LogLevel level, LogSink sink) {
  SPELLD_ASSERT(sink || level == LogLevel::Off);
  const std::lock_guard lock(sinkMutex);
  sinkLevel = level;
  currentSink = std::move(sink);
}

bool isLogged(LogLevel level) { return level <= standardErrorLevel || level <= sinkLevel; }

void writeLog(LogLevel level, const std::string &message) {
  SPELLD_ASSERT(level != LogLevel::Off);
  if (level <= standardErrorLevel) {
    std::string line = "spelld: ";
    line.append(kLogLevelNames[static_cast<size_t>(level)]).append(": ");
    line.append(escapeControlCharacters(message)).append("\n");
    writeToStandardError(line);
  }
  const std::lock_guard lock(sinkMutex);
  if (level <= sinkLevel)
    currentSink(level, message);
}

} // namespace spelld::platform
