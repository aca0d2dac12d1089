#include "server/platform/environment.h"
#include "server/platform/log.h"
#include "tests/support/catch.h"

#include <vector>

namespace spelld::platform {
namespace {

TEST_CASE("A sink gets the messages up to its own level, until it is removed") {
  std::vector<std::string> messages;
  setLogSink(LogLevel::Info,
             [&](LogLevel, const std::string &message) { messages.push_back(message); });
  logInfo("read ", 2, " words in ", workingFolder(), '.');
  logDebug("too detailed");
  setLogSink(LogLevel::Off, {});
  logInfo("too late");
  CHECK(messages == std::vector<std::string>{"read 2 words in " + workingFolder().string() + "."});
  CHECK_FALSE(isLogged(LogLevel::Info));
}

} // namespace
} // namespace spelld::platform
