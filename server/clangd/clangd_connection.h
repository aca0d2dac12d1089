#pragma once

#include "server/platform/absolute_path.h"
#include "server/platform/event_loop.h"

#include <llvm/Support/Error.h>

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace spelld::clangd {

/// One run of clangd: a child process in the program, and a script in a test. Destroying it ends
/// that clangd, and no handler is called afterwards. Used on the I/O thread.
class ClangdConnection {
public:
  struct Handlers {
    std::function<void(std::string body)> received;
    /// clangd has exited, or has stopped reading.
    std::function<void()> closed;
  };

  virtual ~ClangdConnection() = default;
  virtual void send(std::string body) = 0;
};

/// Starts a new clangd at each call.
using Launcher =
    std::function<llvm::Expected<std::unique_ptr<ClangdConnection>>(ClangdConnection::Handlers)>;

/// How to start clangd.
struct ClangdCommand {
  /// The value of `--spelld-clangd=`, if that was given.
  std::string program;
  /// The value of `--spelld-launcher=`, in which spelld-clangd passes its own path.
  platform::AbsolutePath launcher;
  /// All the other arguments.
  std::vector<std::string> arguments;

  static ClangdCommand parse(const std::vector<std::string> &arguments);
  /// `program`, or else the one that `SPELLD_CLANGD` names, or else `clangd` on `PATH`. It is never
  /// this program or its launcher, which may be installed under that name.
  llvm::Expected<platform::AbsolutePath> findProgram() const;
};

/// Runs clangd as a child process.
Launcher processLauncher(platform::EventLoop &loop, ClangdCommand command);

} // namespace spelld::clangd
