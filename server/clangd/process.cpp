#include "server/clangd/process.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Errno.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Process.h>

#include <csignal>
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace spelld::clangd {
namespace {

namespace fs = llvm::sys::fs;

/// What shells exit with when they cannot run a command.
constexpr int kCannotExecute = 127;

std::vector<char *> argumentVector(const std::string &program,
                                   const std::vector<std::string> &arguments) {
  std::vector<char *> pointers = {const_cast<char *>(program.c_str())};
  for (const std::string &argument : arguments)
    pointers.push_back(const_cast<char *>(argument.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

llvm::Error startFailure(const std::string &program) {
  return llvm::createStringError("cannot start " + program + ": " + llvm::sys::StrError());
}

struct Pipe {
  ~Pipe() {
    for (const int end : ends)
      if (end >= 0)
        close(end);
  }
  bool open() {
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
  }
  int ends[2] = {-1, -1};
};

/// Runs between fork and exec, so it may not allocate or lock.
[[noreturn]] void becomeChild(char *const *argv, int input, int output, pid_t parent) {
  setpgid(0, 0);
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  std::signal(SIGPIPE, SIG_DFL);
  // Its own process group is in the background, where logging to a terminal could stop it.
  std::signal(SIGTTOU, SIG_IGN);
  if (getppid() == parent && dup2(input, STDIN_FILENO) >= 0 && dup2(output, STDOUT_FILENO) >= 0)
    execv(argv[0], argv);
  _exit(kCannotExecute);
}

} // namespace

llvm::Expected<std::string> findClangd() {
  const std::string chosen = llvm::sys::Process::GetEnv("SPELLD_CLANGD").value_or("");
  const std::string name = chosen.empty() ? "clangd" : chosen;
  std::vector<std::string> candidates;
  if (llvm::StringRef(name).contains('/')) {
    candidates.push_back(name);
  } else {
    const std::string path = llvm::sys::Process::GetEnv("PATH").value_or("");
    for (const llvm::StringRef folder : llvm::split(path, ':'))
      if (!folder.empty())
        candidates.push_back(folder.str() + "/" + name);
  }
  const std::string self =
      fs::getMainExecutable("spelld-clangd", reinterpret_cast<void *>(&findClangd));
  for (const std::string &candidate : candidates)
    if (fs::can_execute(candidate) && !fs::equivalent(candidate, self))
      return candidate;
  return llvm::createStringError(
      chosen.empty() ? "clangd is not on PATH; install it, or name it in SPELLD_CLANGD"
                     : "cannot find '" + chosen + "', the clangd that SPELLD_CLANGD names");
}

llvm::Error replaceThisProcess(const std::string &program,
                               const std::vector<std::string> &arguments) {
  execv(program.c_str(), argumentVector(program, arguments).data());
  return startFailure(program);
}

llvm::Expected<ChildProcess::Started>
ChildProcess::start(const std::string &program, const std::vector<std::string> &arguments) {
  const std::vector<char *> argv = argumentVector(program, arguments);
  Pipe input;
  Pipe output;
  if (!input.open() || !output.open())
    return startFailure(program);
  const pid_t parent = getpid();
  const pid_t id = fork();
  if (id < 0)
    return startFailure(program);
  if (id == 0)
    becomeChild(argv.data(), input.ends[0], output.ends[1], parent);
  // Both sides do this, so that the group exists whichever runs first.
  setpgid(id, id);
  return Started{std::make_unique<ChildProcess>(id), std::exchange(output.ends[0], -1),
                 std::exchange(input.ends[1], -1)};
}

ChildProcess::~ChildProcess() {
  kill(-id_, SIGKILL);
  llvm::sys::RetryAfterSignal(-1, waitpid, id_, nullptr, 0);
}

} // namespace spelld::clangd
