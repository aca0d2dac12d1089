#include "server/platform/child_process.h"
#include "server/platform/connection.h"
#include "server/platform/this_process.h"
#include "tests/support/catch.h"

#include <csignal>

namespace spelld::platform {
namespace {

AbsolutePath program(std::string_view name) { return findPrograms(name).at(0); }

/// More than a pipe holds.
const std::string kLongText(size_t{1} << 20, 'a');

TEST_CASE("A program gets its arguments as they are, and its input while it writes") {
  const auto output =
      runProgram(program("sh"), {"-c", "cat; printf %s \"$0\" >&2; exit 3", "$HOME *"}, kLongText);
  CHECK((output->standardOutput == kLongText));
  CHECK(output->standardError == "$HOME *");
  CHECK(output->exitStatus == 3);
}

TEST_CASE("A program may leave its input unread") {
  setUpSignals();
  CHECK(runProgram(program("true"), {}, kLongText)->exitStatus == 0);
}

TEST_CASE("A missing program is an error") {
  CHECK(findPrograms("no such program").empty());
  CHECK(runProgram(program("sh").parent() / "no such program", {}).error() ==
        std::errc::no_such_file_or_directory);
}

TEST_CASE("A connection carries bytes to a child and back") {
  EventLoop loop;
  Result<ChildProcess> child = ChildProcess::start(program("head"), {"-c", "1000000"});
  std::string received;
  Connection connection(loop, child->takePipes(),
                        {.received = [&](std::string_view bytes) { received += bytes; },
                         .ended = [&] { loop.stop(); }});
  connection.write("head", kLongText.substr(0, 999'996), [](bool succeeded) { CHECK(succeeded); });
  loop.run();
  CHECK(received.size() == 1'000'000);
  CHECK(received.starts_with("heada"));
}

TEST_CASE("A deferred signal takes effect afterwards") {
  static volatile std::sig_atomic_t received = 0;
  const auto earlier = std::signal(SIGHUP, [](int signal) { received = signal; });
  {
    const DeferredTermination deferred;
    std::raise(SIGHUP);
    CHECK((received == 0));
  }
  CHECK((received == SIGHUP));
  std::signal(SIGHUP, earlier);
}

} // namespace
} // namespace spelld::platform
