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

Launcher processLauncher(platform::EventLoop &loop, ClangdCommand command) {
  return [&loop, command = std::move(command)](ClangdConnection::Handlers handlers)
             -> llvm::Expected<std::unique_ptr<ClangdConnection>> {
    llvm::Expected<platform::AbsolutePath> program = command.findProgram();
    if (!program)
      return program.takeError();
    platform::logInfo("starting clangd: ", *program, " ", llvm::join(command.arguments, " "));
    auto process = platform::ChildProcess::start(*program, command.arguments);
    if (!process)
      return llvm::createStringError("cannot start " + program->string() + ": " +
                                     process.error().message());
    return std::make_unique<ClangdProcess>(loop, std::move(*process), std::move(handlers));
  };
}

ClangdCommand ClangdCommand::parse(const std::vector<std::string> &arguments) {
  ClangdCommand command;
  for (llvm::StringRef argument : arguments) {
    if (argument.consume_front("--spelld-clangd="))
      command.program = argument;
    else if (argument.consume_front("--spelld-launcher="))
      command.launcher = platform::workingFolder().resolve(argument);
    else
      command.arguments.push_back(argument.str());
  }
  return command;
}

llvm::Expected<platform::AbsolutePath> ClangdCommand::findProgram() const {
  const std::string chosen =
      program.empty() ? platform::environmentVariable("SPELLD_CLANGD") : program;
  for (platform::AbsolutePath &found : platform::findPrograms(chosen.empty() ? "clangd" : chosen))
    if (!platform::isSameFile(found, launcher) &&
        !platform::isSameFile(found, platform::thisProgram()))
      return std::move(found);
  if (chosen.empty())
    return llvm::createStringError("clangd is not on PATH; install it, or name it in SPELLD_CLANGD "
                                   "or with --spelld-clangd=PATH");
  return llvm::createStringError("cannot find '" + chosen + "', the clangd that " +
                                 (program.empty() ? "SPELLD_CLANGD" : "--spelld-clangd") +
                                 " names");
}

} // namespace spelld::clangd
