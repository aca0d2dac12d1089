#pragma once

#include <chrono>
#include <future>
#include <string>
#include <thread>
#include <vector>

namespace spelld::platform {

/// Every `main` calls it first. On POSIX, it makes a closed pipe or a file size limit fail a write,
/// where it would end the program, and makes sure that a child's exit status can be read. On
/// Windows, it makes the standard streams binary, and has the console understand colors.
void setUpProcess();

/// Those after the program's name, in UTF-8.
std::vector<std::string> commandLineArguments(int argc, char **argv);

/// Stops the allocator from giving freed memory back to the system. That only costs time in a
/// command, which frees each file's text just before it reads the next, and is soon over.
void keepFreedMemory();

/// Holds back SIGINT, SIGTERM, SIGHUP and SIGQUIT, or the console's events, in every thread. If one
/// came, it takes effect when this object is destroyed. Only one may exist at a time.
class DeferredTermination {
public:
  DeferredTermination();
  DeferredTermination(const DeferredTermination &) = delete;
  ~DeferredTermination();
};

/// Ends the process with `status`, unless this object is destroyed within `time`.
class ExitWatchdog {
public:
  ExitWatchdog(std::chrono::milliseconds time, int status);
  ~ExitWatchdog();

private:
  std::promise<void> cancelled_;
  std::thread thread_;
};

} // namespace spelld::platform
