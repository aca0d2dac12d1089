#include "server/clangd/clangd_connection.h"

#include "server/lsp/channel.h"
#include "server/platform/child_process.h"
#include "server/platform/environment.h"
#include "server/platform/file_system.h"
#include "server/platform/log.h"

#include <llvm/ADT/StringExtras.h>

namespace spelld::clangd {
namespace {

class ClangdProcess final : public ClangdConnection {
public:
  ClangdProcess(platform::EventLoop &loop, platform::ChildProcess process, Handlers handlers)
      : process_(std::move(process)),
        channel_(loop, process_.takePipes(),
                 {.received =
                      [received = std::move(handlers.received)](protocol::Frame frame) {
                        if (frame.malformed)
                          platform::logError("in clangd's output: ", frame.text);
                        else
                          received(std::move(frame.text));
                      },
                  .closed = std::move(handlers.closed)}) {}

  void send(std::string body) override { channel_.send(std::move(body)); }

private:
  platform::ChildProcess process_;
  lsp::Channel channel_;
};

} // namespace

Launcher processLauncher(platform::EventLoop &loop, std::vector<std::string> arguments) {
  return [&loop, arguments = std::move(arguments)](ClangdConnection::Handlers handlers)
             -> llvm::Expected<std::unique_ptr<ClangdConnection>> {
    llvm::Expected<platform::AbsolutePath> program = findClangd();
    if (!program)
      return program.takeError();
    platform::logInfo("starting clangd: ", *program, " ", llvm::join(arguments, " "));
    auto process = platform::ChildProcess::start(*program, arguments);
    if (!process)
      return llvm::createStringError("cannot start " + program->string() + ": " +
                                     process.error().message());
    return std::make_unique<ClangdProcess>(loop, std::move(*process), std::move(handlers));
  };
}

llvm::Expected<platform::AbsolutePath> findClangd() {
  const std::string chosen = platform::environmentVariable("SPELLD_CLANGD");
  for (platform::AbsolutePath &program : platform::findPrograms(chosen.empty() ? "clangd" : chosen))
    if (!platform::isSameFile(program, platform::thisProgram()))
      return std::move(program);
  return llvm::createStringError(
      chosen.empty() ? "clangd is not on PATH; install it, or name it in SPELLD_CLANGD"
                     : "cannot find '" + chosen + "', the clangd that SPELLD_CLANGD names");
}

} // namespace spelld::clangd
