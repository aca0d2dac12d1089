#include "server/platform/standard_streams.h"

#include "server/platform/posix/posix.h"

#include <array>
#include <cstdio>
#include <fcntl.h>
#include <unistd.h>

namespace spelld::platform {
namespace {

constexpr size_t kReadBytes = size_t{64} << 10;
constexpr size_t kMostBytesToCopy = size_t{16} << 20;

File duplicate(int handle) { return File(::fcntl(handle, F_DUPFD_CLOEXEC, STDERR_FILENO + 1)); }

} // namespace

bool isTerminal(StandardStream stream) { return ::isatty(static_cast<int>(stream)) == 1; }

void writeToStandardError(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stderr);
}

Result<std::string> readStandardInput(size_t maxBytes) {
  const std::error_code tooLarge = std::make_error_code(std::errc::file_too_large);
  if (const auto status = duplicate(STDIN_FILENO).status();
      status && status->type == FileType::Regular && status->size > maxBytes)
    return tooLarge;
  std::string bytes;
  std::array<char, kReadBytes> buffer;
  while (const ssize_t count = retryIfInterrupted(
             [&] { return ::read(STDIN_FILENO, buffer.data(), buffer.size()); })) {
    if (count < 0)
      return lastError();
    if (bytes.size() + count > maxBytes)
      return tooLarge;
    // A string that grows holds two copies for a moment. Reserved memory is free until it is used.
    if (bytes.size() > kMostBytesToCopy)
      bytes.reserve(maxBytes);
    bytes.append(buffer.data(), count);
  }
  return bytes;
}

Result<ReservedStandardStreams> ReservedStandardStreams::reserve() {
  ReservedStandardStreams streams;
  streams.inputFlags_ = ::fcntl(STDIN_FILENO, F_GETFL);
  streams.outputFlags_ = ::fcntl(STDOUT_FILENO, F_GETFL);
  if (streams.inputFlags_ < 0 || streams.outputFlags_ < 0)
    return lastError();
  streams.output_ = duplicate(STDOUT_FILENO);
  ::dup2(STDERR_FILENO, STDOUT_FILENO);
  return streams;
}

ReservedStandardStreams::~ReservedStandardStreams() {
  if (output_.handle() < 0)
    return;
  ::fcntl(STDIN_FILENO, F_SETFL, inputFlags_);
  ::fcntl(output_.handle(), F_SETFL, outputFlags_);
}

Pipes ReservedStandardStreams::pipes() const {
  return {duplicate(STDIN_FILENO), duplicate(output_.handle())};
}

} // namespace spelld::platform
