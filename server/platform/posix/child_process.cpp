#include "server/platform/child_process.h"

#include "server/platform/posix/posix.h"

#include <array>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

extern char **environ;

namespace spelld::platform {
namespace {

// The exit statuses that shells use.
constexpr int kCannotExecute = 127;
constexpr int kEndedBySignal = 128;

constexpr size_t kReadBytes = size_t{64} << 10;

std::vector<char *> argumentVector(const AbsolutePath &program,
                                   const std::vector<std::string> &arguments) {
  std::vector<char *> pointers = {const_cast<char *>(program.string().c_str())};
  for (const std::string &argument : arguments)
    pointers.push_back(const_cast<char *>(argument.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

struct Pipe {
  bool open() {
    int ends[2];
    if (::pipe(ends) != 0)
      return false;
    readEnd = File(ends[0]);
    writeEnd = File(ends[1]);
    return ::fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 && ::fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
  }

  File readEnd;
  File writeEnd;
};

/// Appends what the pipe holds to `bytes`, or closes it at its end.
void readSome(File &pipe, std::string &bytes) {
  std::array<char, kReadBytes> buffer;
  const ssize_t count =
      retryIfInterrupted([&] { return ::read(pipe.handle(), buffer.data(), buffer.size()); });
  if (count > 0)
    bytes.append(buffer.data(), count);
  else
    pipe = File();
}

/// Writes what fits in the pipe and removes that from `bytes`. Closes the pipe after the last.
void writeSome(File &pipe, std::string_view &bytes) {
  const ssize_t count = ::write(pipe.handle(), bytes.data(), bytes.size());
  if (count > 0)
    bytes.remove_prefix(count);
  if (bytes.empty() || (count < 0 && errno != EAGAIN && errno != EINTR))
    pipe = File();
}

/// Serves all three pipes at once, because a child may wait for room in any of them.
ProgramOutput exchangeBytes(File in, File out, File err, std::string_view input) {
  ProgramOutput output;
  ::fcntl(in.handle(), F_SETFL, O_NONBLOCK);
  while (in.handle() >= 0 || out.handle() >= 0 || err.handle() >= 0) {
    pollfd pipes[] = {
        {in.handle(), POLLOUT, 0}, {out.handle(), POLLIN, 0}, {err.handle(), POLLIN, 0}};
    if (retryIfInterrupted([&] { return ::poll(pipes, std::size(pipes), -1); }) < 0)
      break;
    if (pipes[0].revents != 0)
      writeSome(in, input);
    if (pipes[1].revents != 0)
      readSome(out, output.standardOutput);
    if (pipes[2].revents != 0)
      readSome(err, output.standardError);
  }
  return output;
}

/// Runs between fork and exec, so it may not allocate or lock.
[[noreturn]] void becomeChild(char *const *argv, int input, int output, pid_t parent) {
  ::setpgid(0, 0);
#ifdef __linux__
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  std::signal(SIGPIPE, SIG_DFL);
  // Its own process group is in the background, where logging to a terminal could stop it.
  std::signal(SIGTTOU, SIG_IGN);
  if (::getppid() == parent && ::dup2(input, STDIN_FILENO) >= 0 &&
      ::dup2(output, STDOUT_FILENO) >= 0)
    ::execv(argv[0], argv);
  ::_exit(kCannotExecute);
}

} // namespace

std::string programFileName(std::string_view name) { return std::string(name); }

bool isProgram(const AbsolutePath &file) {
  return ::access(file.string().c_str(), X_OK) == 0 && isRegularFile(file);
}

Result<ProgramOutput> runProgram(const AbsolutePath &program,
                                 const std::vector<std::string> &arguments,
                                 std::string_view input) {
  Pipe in, out, err;
  if (!in.open() || !out.open() || !err.open())
    return lastError();
  const std::vector<char *> argv = argumentVector(program, arguments);
  posix_spawn_file_actions_t actions;
  ::posix_spawn_file_actions_init(&actions);
  ::posix_spawn_file_actions_adddup2(&actions, in.readEnd.handle(), STDIN_FILENO);
  ::posix_spawn_file_actions_adddup2(&actions, out.writeEnd.handle(), STDOUT_FILENO);
  ::posix_spawn_file_actions_adddup2(&actions, err.writeEnd.handle(), STDERR_FILENO);
  pid_t id = 0;
  const int failure = ::posix_spawn(&id, argv[0], &actions, nullptr, argv.data(), environ);
  ::posix_spawn_file_actions_destroy(&actions);
  if (failure != 0)
    return std::error_code(failure, std::generic_category());
  // A pipe ends only when every copy of its other end is closed, ours too.
  for (File *endOfChild : {&in.readEnd, &out.writeEnd, &err.writeEnd})
    *endOfChild = File();

  ProgramOutput output =
      exchangeBytes(std::move(in.writeEnd), std::move(out.readEnd), std::move(err.readEnd), input);
  int status = 0;
  if (retryIfInterrupted([&] { return ::waitpid(id, &status, 0); }) < 0)
    return lastError();
  output.exitStatus = WIFEXITED(status) ? WEXITSTATUS(status) : kEndedBySignal + WTERMSIG(status);
  return output;
}

std::error_code replaceThisProcess(const AbsolutePath &program,
                                   const std::vector<std::string> &arguments) {
  const std::vector<char *> argv = argumentVector(program, arguments);
  ::execv(argv[0], argv.data());
  return lastError();
}

Result<ChildProcess> ChildProcess::start(const AbsolutePath &program,
                                         const std::vector<std::string> &arguments) {
  const std::vector<char *> argv = argumentVector(program, arguments);
  Pipe in, out;
  if (!in.open() || !out.open())
    return lastError();
  const pid_t parent = ::getpid();
  const pid_t id = ::fork();
  if (id < 0)
    return lastError();
  if (id == 0)
    becomeChild(argv.data(), in.readEnd.handle(), out.writeEnd.handle(), parent);
  // Both sides do this, so that the group exists whichever runs first.
  ::setpgid(id, id);
  return ChildProcess(id, {std::move(out.readEnd), std::move(in.writeEnd)});
}

ChildProcess::~ChildProcess() {
  if (group_ == 0)
    return;
  ::kill(-group_, SIGKILL);
  retryIfInterrupted([&] { return ::waitpid(group_, nullptr, 0); });
}

} // namespace spelld::platform
