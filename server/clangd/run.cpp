#include "server/clangd/run.h"

#include "server/clangd/proxy.h"
#include "server/platform/child_process.h"

#include <algorithm>

namespace spelld::clangd {
namespace {

constexpr int kCannotRun = 2;

/// With these options clangd prints something and exits, in place of serving.
bool servesNothing(llvm::StringRef argument) {
  if (!argument.starts_with('-'))
    return false;
  const llvm::StringRef option = argument.ltrim('-').split('=').first;
  return option == "version" || option == "check" || option == "h" || option.starts_with("help");
}

/// Returns only if it fails, with the reason.
std::string becomeClangd(const ClangdCommand &command) {
  llvm::Expected<platform::AbsolutePath> program = command.findProgram();
  if (!program)
    return llvm::toString(program.takeError());
  return "cannot start " + program->string() + ": " +
         platform::replaceThisProcess(*program, command.arguments).message();
}

} // namespace

int run(const std::vector<std::string> &arguments) {
  const ClangdCommand command = ClangdCommand::parse(arguments);
  if (std::ranges::any_of(command.arguments, servesNothing)) {
    const std::string failure = becomeClangd(command);
    llvm::errs() << "spelld-clangd: " << failure << "\n";
    return kCannotRun;
  }
  return lsp::runOnStandardStreams([&](lsp::EditorConnection &editor) {
    return std::make_unique<Proxy>(editor, processLauncher(editor.loop(), command));
  });
}

} // namespace spelld::clangd
