#include "server/platform/standard_streams.h"

#include "server/platform/windows/win32.h"

#include <array>
#include <cstdio>
#include <io.h>

namespace spelld::platform {
namespace {

constexpr size_t kReadBytes = size_t{64} << 10;

HANDLE handleOf(StandardStream stream) {
  constexpr DWORD kIds[] = {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
  return ::GetStdHandle(kIds[static_cast<size_t>(stream)]);
}

Result<File> duplicate(HANDLE handle) {
  HANDLE copy = nullptr;
  ::DuplicateHandle(::GetCurrentProcess(), handle, ::GetCurrentProcess(), &copy, 0,
                    /*bInheritHandle=*/FALSE, DUPLICATE_SAME_ACCESS);
  return adopt(copy);
}

/// A console gives bytes only in its own code page. Ctrl-Z ends the input.
Result<std::string> readConsoleLine() {
  std::array<wchar_t, 4096> buffer;
  DWORD count = 0;
  if (!::ReadConsoleW(handleOf(StandardStream::Input), buffer.data(), buffer.size(), &count,
                      nullptr))
    return lastError();
  return buffer[0] == L'\x1A' ? "" : toUtf8({buffer.data(), count});
}

Result<std::string> readSomeInput() {
  if (isTerminal(StandardStream::Input))
    return readConsoleLine();
  std::array<char, kReadBytes> buffer;
  const Result<size_t> count =
      readSome(handleOf(StandardStream::Input), buffer.data(), buffer.size());
  if (!count)
    return count.error();
  return std::string(buffer.data(), *count);
}

} // namespace

// The C library's `isatty` takes the device NUL for a terminal too.
bool isTerminal(StandardStream stream) {
  DWORD mode = 0;
  return ::GetConsoleMode(handleOf(stream), &mode);
}

void writeToStandardError(std::string_view text) {
  if (!isTerminal(StandardStream::Error)) {
    writeAll(handleOf(StandardStream::Error), text);
    return;
  }
  const std::wstring wide = toUtf16(text);
  DWORD count = 0;
  ::WriteConsoleW(handleOf(StandardStream::Error), wide.data(), wide.size(), &count, nullptr);
}

Result<std::string> readStandardInput(size_t maxBytes) {
  std::string bytes;
  while (true) {
    const Result<std::string> more = readSomeInput();
    if (!more)
      return more.error();
    if (more->empty())
      return bytes;
    if (bytes.size() + more->size() > maxBytes)
      return make_error_code(std::errc::file_too_large);
    bytes += *more;
  }
}

Result<ReservedStandardStreams> ReservedStandardStreams::reserve() {
  if (const Result<File> input = duplicate(handleOf(StandardStream::Input)); !input)
    return input.error();
  Result<File> output = duplicate(handleOf(StandardStream::Output));
  if (!output)
    return output.error();
  ReservedStandardStreams streams;
  streams.output_ = std::move(*output);
  ::_dup2(::_fileno(stderr), ::_fileno(stdout));
  return streams;
}

ReservedStandardStreams::~ReservedStandardStreams() = default;

Pipes ReservedStandardStreams::pipes() const {
  return {duplicate(handleOf(StandardStream::Input)).valueOr({}),
          duplicate(handleOf(output_)).valueOr({})};
}

} // namespace spelld::platform
