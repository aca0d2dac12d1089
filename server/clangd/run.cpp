#include "server/clangd/run.h"

#include "server/clangd/proxy.h"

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

} // namespace

int run(const std::vector<std::string> &arguments) {
  if (std::ranges::any_of(arguments, servesNothing)) {
    llvm::Expected<std::string> program = findClangd();
    llvm::Error error = program ? replaceThisProcess(*program, arguments) : program.takeError();
    llvm::errs() << "spelld-clangd: " << llvm::toString(std::move(error)) << "\n";
    return kCannotRun;
  }
  lsp::StandardStreams editor;
  Proxy proxy(editor, arguments);
  return editor.run({
      .received = [&](Message message,
                      std::string body) { proxy.fromEditor(std::move(message), std::move(body)); },
      .closed = [&] { proxy.exit(); },
  });
}

} // namespace spelld::clangd
