#pragma once

#include <llvm/Support/Error.h>

#include <memory>
#include <string>
#include <sys/types.h>
#include <vector>

namespace spelld::clangd {

/// The program that `SPELLD_CLANGD` names, or else `clangd` on PATH. Never this program, which may
/// be installed under that name.
llvm::Expected<std::string> findClangd();

/// Returns only if it fails.
llvm::Error replaceThisProcess(const std::string &program,
                               const std::vector<std::string> &arguments);

/// A child that shares our standard error. It is killed, with any children of its own, when this
/// object is destroyed; on Linux also when the thread that started it dies.
class ChildProcess {
public:
  struct Started {
    std::unique_ptr<ChildProcess> process;
    /// The caller's to close.
    int fromChild = -1;
    int toChild = -1;
  };
  static llvm::Expected<Started> start(const std::string &program,
                                       const std::vector<std::string> &arguments);

  explicit ChildProcess(pid_t id) : id_(id) {}
  ChildProcess(const ChildProcess &) = delete;
  ChildProcess &operator=(const ChildProcess &) = delete;
  ~ChildProcess();

private:
  pid_t id_;
};

} // namespace spelld::clangd
