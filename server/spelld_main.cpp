#include "server/cli/arguments.h"
#include "server/lsp/serve.h"

#include <llvm/Support/Process.h>

#include <csignal>
#include <cstdio>
#ifdef __GLIBC__
#include <malloc.h>
#endif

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
  if (llvm::sys::Process::StandardInIsUserInput())
    Console(options).note("Serving LSP on standard input. To check files, run `spelld check`.");
  return lsp::serveStandardStreams();
}

/// A command frees each file's text just before it reads the next, and is soon over, so giving
/// memory back to the system only costs time.
void keepFreedMemory() {
#ifdef __GLIBC__
  constexpr int kSpareBytes = 4 << 20;
  ::mallopt(M_TOP_PAD, kSpareBytes);
  ::mallopt(M_MMAP_THRESHOLD, kSpareBytes);
#endif
}

int start(const auto &command, const Console::Options &options) {
  keepFreedMemory();
  Console console(options);
  return static_cast<int>(console.finish(run(command, console)));
}

} // namespace
} // namespace spelld::cli

int main(int argc, char **argv) {
  // A reader that leaves early or a file size limit must fail a write, and not end the program.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  // If whoever started us ignores this, git's exit status would be lost.
  std::signal(SIGCHLD, SIG_DFL);
  try {
    const spelld::cli::Invocation invocation = spelld::cli::parseArguments({argv + 1, argv + argc});
    return std::visit(
        [&](const auto &command) { return spelld::cli::start(command, invocation.console); },
        invocation.command);
  } catch (const std::exception &error) { // Out of memory, or out of threads.
    std::fprintf(stderr, "spelld: error: %s\n", error.what());
    return static_cast<int>(spelld::cli::ExitStatus::Failed);
  }
}
