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
std::string becomeClangd(const std::vector<std::string> &arguments) {
  llvm::Expected<platform::AbsolutePath> program = findClangd();
  if (!program)
    return llvm::toString(program.takeError());
  return "cannot start " + program->string() + ": " +
         platform::replaceThisProcess(*program, arguments).message();
}

} // namespace

int run(const std::vector<std::string> &arguments) {
  if (std::ranges::any_of(arguments, servesNothing)) {
    const std::string failure = becomeClangd(arguments);
    llvm::errs() << "spelld-clangd: " << failure << "\n";
    return kCannotRun;
  }
  return lsp::runOnStandardStreams([&](lsp::EditorConnection &editor) {
    return std::make_unique<Proxy>(editor, processLauncher(editor.loop(), arguments));
  });
}

} // namespace spelld::clangd
