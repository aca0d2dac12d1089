// Running other programs. No shell is involved, so an argument is never interpreted.
#pragma once

#include "server/platform/file.h"

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace spelld::platform {

/// The programs of this name on `PATH`, in its order. A name with a `/` is a path instead.
std::vector<AbsolutePath> findPrograms(std::string_view name);
/// The file that a program of this name has on this system.
std::string programFileName(std::string_view name);
bool isProgram(const AbsolutePath &file);

struct ProgramOutput {
  /// 128 and the signal's number if a signal ended the program, as shells have it.
  int exitStatus = 0;
  std::string standardOutput;
  std::string standardError;
};

/// Gives a program `input`, and waits for it to end.
Result<ProgramOutput> runProgram(const AbsolutePath &program,
                                 const std::vector<std::string> &arguments,
                                 std::string_view input = {});

/// Returns only if it fails.
std::error_code replaceThisProcess(const AbsolutePath &program,
                                   const std::vector<std::string> &arguments);

/// A child that shares our standard error. It is killed, with any children of its own, when this
/// object is destroyed; on Linux also when the thread that started it ends, and on Windows when
/// this process does.
class ChildProcess {
public:
  static Result<ChildProcess> start(const AbsolutePath &program,
                                    const std::vector<std::string> &arguments);
  ChildProcess(ChildProcess &&other) noexcept
      : group_(std::exchange(other.group_, 0)), pipes_(std::move(other.pipes_)) {}
  ~ChildProcess();

  /// Our ends of its standard output and input. Call it once.
  Pipes takePipes() { return std::move(pipes_); }

private:
  ChildProcess(File::Handle group, Pipes pipes) : group_(group), pipes_(std::move(pipes)) {}

  /// Its process group, or on Windows its job.
  File::Handle group_;
  Pipes pipes_;
};

} // namespace spelld::platform
