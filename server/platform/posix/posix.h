// Helpers for the source files of this folder. No header includes this one.
#pragma once

#include "server/platform/file_system.h"

#include <cerrno>
#include <sys/stat.h>
#include <system_error>

namespace spelld::platform {

inline std::error_code lastError() { return {errno, std::generic_category()}; }

/// Makes a system call again for as long as a signal interrupts it.
auto retryIfInterrupted(const auto &call) {
  auto result = call();
  while (result == -1 && errno == EINTR)
    result = call();
  return result;
}

FileStatus toFileStatus(const struct stat &status);

} // namespace spelld::platform
