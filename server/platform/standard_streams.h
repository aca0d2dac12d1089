#pragma once

#include "server/platform/file.h"

#include <string>
#include <string_view>

namespace spelld::platform {

/// The values are the numbers that the C library gives the streams on every system.
enum class StandardStream { Input = 0, Output = 1, Error = 2 };

bool isTerminal(StandardStream stream);
/// In one piece, so that the lines of two threads do not mix.
void writeToStandardError(std::string_view text);
/// All of it, up to its end. Fails with `file_too_large` as soon as there is more than `maxBytes`.
Result<std::string> readStandardInput(size_t maxBytes);

/// Takes standard input and output for a protocol. From then on, whatever a library prints goes to
/// standard error. Destroy it after the `Connection` that has its pipes.
class ReservedStandardStreams {
public:
  /// Fails if either stream is closed.
  static Result<ReservedStandardStreams> reserve();
  ReservedStandardStreams(ReservedStandardStreams &&) = default;
  /// Makes the streams blocking again if they were, because a shell may share them.
  ~ReservedStandardStreams();

  Pipes pipes() const;

private:
  ReservedStandardStreams() = default;

  File output_;
  // Only POSIX has these.
  [[maybe_unused]] int inputFlags_ = 0;
  [[maybe_unused]] int outputFlags_ = 0;
};

} // namespace spelld::platform
