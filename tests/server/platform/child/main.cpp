// test_child JOB [ARGUMENT...]: the other process in the tests of server/platform.
#include "server/platform/child_process.h"
#include "server/platform/connection.h"
#include "server/platform/environment.h"
#include "server/platform/standard_streams.h"
#include "server/platform/this_process.h"

#include <cstdio>

namespace spelld::platform {
namespace {

constexpr int kUnusualStatus = 3;

void print(std::string_view bytes) {
  std::fwrite(bytes.data(), 1, bytes.size(), stdout);
  std::fflush(stdout);
}

/// Copies standard input to standard output as it comes, through the C library.
void copyBytes() {
  char buffer[4096];
  while (const size_t count = std::fread(buffer, 1, sizeof buffer, stdin))
    print({buffer, count});
}

/// Answers the first `size` bytes with the same, over the streams that a language server uses.
void serve(size_t size) {
  const Result<ReservedStandardStreams> streams = ReservedStandardStreams::reserve();
  print("stray output");
  EventLoop loop;
  std::string received;
  Connection connection(loop, streams->pipes(),
                        {.received =
                             [&](std::string_view bytes) {
                               if (received.append(bytes).size() == size)
                                 connection.write("", received, [&](bool) { loop.stop(); });
                             },
                         .ended = [&] { loop.stop(); }});
  loop.run();
}

int run(const std::string &job, const std::vector<std::string> &arguments) {
  if (job == "copy") {
    copyBytes();
    for (const std::string &argument : arguments)
      writeToStandardError("<" + argument + ">");
    return kUnusualStatus;
  }
  if (job == "read") {
    print(readStandardInput(std::stoul(arguments.at(0))).valueOr("too large"));
  } else if (job == "serve") {
    serve(std::stoul(arguments.at(0)));
  } else if (job == "become") {
    return replaceThisProcess(thisProgram(), arguments).value();
  } else if (job == "wait") {
    print("waiting");
    std::this_thread::sleep_for(std::chrono::minutes(2));
    writeToStandardError("was not killed");
  } else if (job == "crash-as-parent") {
    Result<ChildProcess> child = ChildProcess::start(thisProgram(), {"wait"});
    EventLoop loop;
    const Connection connection(loop, child->takePipes(),
                                {.received = [](auto) { std::_Exit(0); }, .ended = [] {}});
    loop.run();
  }
  return 0;
}

} // namespace
} // namespace spelld::platform

// NOLINTNEXTLINE(bugprone-exception-escape): one that escapes fails the test, as it should.
int main(int argc, char **argv) {
  using namespace spelld::platform;
  setUpProcess();
  const std::vector<std::string> arguments = commandLineArguments(argc, argv);
  return run(arguments.at(0), {arguments.begin() + 1, arguments.end()});
}
