#include "server/clangd/run.h"
#include "server/cli/arguments.h"
#include "server/lsp/serve.h"
#include "server/platform/log.h"
#include "server/platform/standard_streams.h"
#include "server/platform/this_process.h"

#include <cstdio>

namespace spelld::cli {
namespace {

ExitStatus run(const PrintCommand &command, Console &console) {
  console.out() << command.text;
  return ExitStatus::Clean;
}

ExitStatus run(const UsageError &error, Console &console) {
  console.error(error.message + " (see `spelld --help`)");
  return ExitStatus::Failed;
}

int start(const ServeCommand &, const Console::Options &options) {
  if (platform::isTerminal(platform::StandardStream::Input))
    Console(options).note("Serving LSP on standard input. To check files, run `spelld check`.");
  return lsp::serveStandardStreams();
}

int start(const auto &command, const Console::Options &options) {
  platform::keepFreedMemory();
  Console console(options);
  return static_cast<int>(console.finish(run(command, console)));
}

} // namespace
} // namespace spelld::cli

int main(int argc, char **argv) {
  spelld::platform::setUpProcess();
  spelld::platform::setLogLevelFromEnvironment();
  try {
    const std::vector<std::string> arguments = spelld::platform::commandLineArguments(argc, argv);
    // All that follows is clangd's, even `--help` and `--log`.
    if (!arguments.empty() && arguments.front() == "clangd")
      return spelld::clangd::run({arguments.begin() + 1, arguments.end()});
    const spelld::cli::Invocation invocation = spelld::cli::parseArguments(arguments);
    if (invocation.logLevel)
      spelld::platform::setLogLevel(*invocation.logLevel);
    return std::visit(
        [&](const auto &command) { return spelld::cli::start(command, invocation.console); },
        invocation.command);
  } catch (const std::exception &error) { // Out of memory, or out of threads.
    std::fprintf(stderr, "spelld: error: %s\n", error.what());
    return static_cast<int>(spelld::cli::ExitStatus::Failed);
  }
}
