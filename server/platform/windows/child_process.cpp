#include "server/platform/child_process.h"

#include "server/platform/windows/win32.h"

#include <array>
#include <cstddef>
#include <thread>

namespace spelld::platform {
namespace {

constexpr size_t kReadBytes = size_t{64} << 10;

/// A program gets one line, and splits it itself. In the C library's rules, backslashes are special
/// only before a quotation mark.
std::string quoteArgument(std::string_view argument) {
  if (!argument.empty() && argument.find_first_of(" \t\n\v\"*?[{'") == std::string_view::npos)
    return std::string(argument);
  std::string text = "\"";
  size_t backslashes = 0;
  for (const char character : argument) {
    if (character == '"')
      text.append(backslashes + 1, '\\');
    backslashes = character == '\\' ? backslashes + 1 : 0;
    text += character;
  }
  return text.append(backslashes, '\\') + '"';
}

struct Pipe {
  bool open() {
    HANDLE ends[2];
    if (!::CreatePipe(&ends[0], &ends[1], nullptr, kReadBytes))
      return false;
    readEnd = std::move(*adopt(ends[0]));
    writeEnd = std::move(*adopt(ends[1]));
    return true;
  }

  File readEnd;
  File writeEnd;
};

/// Standard input, output and error.
using Streams = std::array<HANDLE, 3>;

/// What a new process starts with: copies of its streams, and no other handle of ours. A child that
/// another thread starts at the same time would otherwise keep these pipes open.
class StartupInfo {
public:
  explicit StartupInfo(Streams streams) {
    for (HANDLE &stream : streams) {
      if (::DuplicateHandle(::GetCurrentProcess(), stream, ::GetCurrentProcess(), &stream, 0,
                            /*bInheritHandle=*/TRUE, DUPLICATE_SAME_ACCESS))
        inherited_.push_back(stream);
      else
        stream = nullptr;
    }
    info_.StartupInfo = {.cb = sizeof info_,
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = streams[0],
                         .hStdOutput = streams[1],
                         .hStdError = streams[2]};
    SIZE_T size = 0;
    ::InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    attributes_.resize(size);
    info_.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes_.data());
    ::InitializeProcThreadAttributeList(info_.lpAttributeList, 1, 0, &size);
    ::UpdateProcThreadAttribute(info_.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                static_cast<void *>(inherited_.data()),
                                inherited_.size() * sizeof(HANDLE), nullptr, nullptr);
  }
  StartupInfo(const StartupInfo &) = delete;
  ~StartupInfo() {
    ::DeleteProcThreadAttributeList(info_.lpAttributeList);
    for (HANDLE stream : inherited_)
      ::CloseHandle(stream);
  }

  STARTUPINFOW *get() { return &info_.StartupInfo; }

private:
  STARTUPINFOEXW info_ = {};
  std::vector<HANDLE> inherited_;
  std::vector<std::byte> attributes_;
};

/// Windows kills all processes of the job when its handle is closed, however we end.
Result<File> createJob() {
  Result<File> job = adopt(::CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
  if (job && !::SetInformationJobObject(handleOf(*job), JobObjectExtendedLimitInformation, &limits,
                                        sizeof limits))
    return lastError();
  return job;
}

/// Returns the handle of the process, which joins `job` if there is one.
Result<File> startProcess(const AbsolutePath &program, const std::vector<std::string> &arguments,
                          const Streams &streams, const File *job = nullptr) {
  const std::wstring path = toWindowsPath(program);
  std::wstring commandLine = L'"' + path + L'"';
  for (const std::string &argument : arguments)
    commandLine += L' ' + toUtf16(quoteArgument(argument));
  // Suspended, so that it is in the job before it can start a child of its own.
  DWORD flags = CREATE_SUSPENDED | EXTENDED_STARTUPINFO_PRESENT;
  // An editor may give us no console, and the child would then open a window for one.
  if (::GetConsoleCP() == 0)
    flags |= CREATE_NO_WINDOW;
  StartupInfo startup(streams);
  PROCESS_INFORMATION started;
  if (!::CreateProcessW(path.c_str(), commandLine.data(), nullptr, nullptr,
                        /*bInheritHandles=*/TRUE, flags, nullptr, nullptr, startup.get(), &started))
    return lastError();
  Result<File> process = adopt(started.hProcess);
  const Result<File> thread = adopt(started.hThread);
  if (job != nullptr && !::AssignProcessToJobObject(handleOf(*job), started.hProcess)) {
    const std::error_code error = lastError();
    ::TerminateProcess(started.hProcess, 1);
    return error;
  }
  ::ResumeThread(started.hThread);
  return process;
}

int waitForExitStatus(const File &process) {
  DWORD status = 0;
  ::WaitForSingleObject(handleOf(process), INFINITE);
  ::GetExitCodeProcess(handleOf(process), &status);
  return static_cast<int>(status);
}

std::string readToEnd(const File &pipe) {
  std::string bytes;
  std::array<char, kReadBytes> buffer;
  while (const size_t count = readSome(handleOf(pipe), buffer.data(), buffer.size()).valueOr(0))
    bytes.append(buffer.data(), count);
  return bytes;
}

} // namespace

// Only `.exe` files count. Windows hands a `.bat` or a `.cmd` file to a shell, which would
// interpret the arguments.
std::string programFileName(std::string_view name) {
  std::string file(name);
  if (::lstrcmpiW(toUtf16(extensionOf(name)).c_str(), L".exe") != 0)
    file += kProgramExtension;
  return file;
}

bool isProgram(const AbsolutePath &file) { return isRegularFile(file); }

Result<ProgramOutput> runProgram(const AbsolutePath &program,
                                 const std::vector<std::string> &arguments,
                                 std::string_view input) {
  Pipe in, out, err;
  if (!in.open() || !out.open() || !err.open())
    return lastError();
  const Result<File> process = startProcess(
      program, arguments, {handleOf(in.readEnd), handleOf(out.writeEnd), handleOf(err.writeEnd)});
  if (!process)
    return process.error();
  // A pipe ends only when every copy of its other end is closed, ours too.
  for (File *endOfChild : {&in.readEnd, &out.writeEnd, &err.writeEnd})
    *endOfChild = File();

  // Each pipe gets a thread, because a child may wait for room in any of them.
  ProgramOutput output;
  std::thread writer([&] {
    writeAll(handleOf(in.writeEnd), input);
    in.writeEnd = File();
  });
  std::thread errorReader([&] { output.standardError = readToEnd(err.readEnd); });
  output.standardOutput = readToEnd(out.readEnd);
  errorReader.join();
  writer.join();
  output.exitStatus = waitForExitStatus(*process);
  return output;
}

// Windows cannot replace a process, so this one stays, does nothing, and ends as the other does.
std::error_code replaceThisProcess(const AbsolutePath &program,
                                   const std::vector<std::string> &arguments) {
  const Result<File> job = createJob();
  if (!job)
    return job.error();
  const Result<File> process =
      startProcess(program, arguments,
                   {::GetStdHandle(STD_INPUT_HANDLE), ::GetStdHandle(STD_OUTPUT_HANDLE),
                    ::GetStdHandle(STD_ERROR_HANDLE)},
                   &*job);
  if (!process)
    return process.error();
  // The other program gets Ctrl-C too, and decides what it means.
  ::SetConsoleCtrlHandler(nullptr, TRUE);
  ::ExitProcess(waitForExitStatus(*process));
}

Result<ChildProcess> ChildProcess::start(const AbsolutePath &program,
                                         const std::vector<std::string> &arguments) {
  Pipe in, out;
  if (!in.open() || !out.open())
    return lastError();
  Result<File> job = createJob();
  if (!job)
    return job.error();
  const Result<File> process = startProcess(
      program, arguments,
      {handleOf(in.readEnd), handleOf(out.writeEnd), ::GetStdHandle(STD_ERROR_HANDLE)}, &*job);
  if (!process)
    return process.error();
  return ChildProcess(job->release(), {std::move(out.readEnd), std::move(in.writeEnd)});
}

ChildProcess::~ChildProcess() {
  if (group_ == 0)
    return;
  const File job(group_);
  ::TerminateJobObject(handleOf(job), 1);
}

} // namespace spelld::platform
