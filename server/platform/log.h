// The log says why spelld did what it did, for a user who wonders. It is never the only place
// where a result or a failure of a command is reported. All of it is thread-safe.
#pragma once

#include "server/platform/absolute_path.h"

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

namespace spelld::platform {

/// Each level also shows those before it. `Info` tells of each project and each settings file,
/// and `Debug` of each file or message.
enum class LogLevel { Off, Error, Warning, Info, Debug };

/// In the order of `LogLevel`.
constexpr std::array<std::string_view, 5> kLogLevelNames = {"off", "error", "warning", "info",
                                                            "debug"};
std::optional<LogLevel> parseLogLevel(std::string_view name);

/// How much goes to standard error. It starts as `Warning`.
void setLogLevel(LogLevel level);
/// Takes the level from `SPELLD_LOG`, if that is set. Warns of a name that is no level.
void setLogLevelFromEnvironment();

/// Called on the thread that logs, one call at a time. It must not log.
using LogSink = std::function<void(LogLevel level, const std::string &message)>;
/// Also hands the messages up to `level` to `sink`, whatever standard error shows. It replaces the
/// sink before it, which is not called once this returns. `setLogSink(LogLevel::Off, {})` ends it.
void setLogSink(LogLevel level, LogSink sink);

/// Whether anyone would see such a message. Ask first if its parts are costly to work out.
bool isLogged(LogLevel level);
void writeLog(LogLevel level, const std::string &message);

/// Joins text, numbers and paths into one message, but only if someone would see it.
template <typename... Parts> void log(LogLevel level, const Parts &...parts) {
  if (!isLogged(level))
    return;
  std::string message;
  const auto append = [&]<typename Part>(const Part &part) {
    if constexpr (std::is_same_v<Part, AbsolutePath>)
      message += part.string();
    else if constexpr (std::is_arithmetic_v<Part> && !std::is_same_v<Part, char>)
      message += std::to_string(part);
    else
      message += part;
  };
  (append(parts), ...);
  writeLog(level, message);
}

void logError(const auto &...parts) { log(LogLevel::Error, parts...); }
void logWarning(const auto &...parts) { log(LogLevel::Warning, parts...); }
void logInfo(const auto &...parts) { log(LogLevel::Info, parts...); }
void logDebug(const auto &...parts) { log(LogLevel::Debug, parts...); }

} // namespace spelld::platform
