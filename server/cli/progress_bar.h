#pragma once

#include "server/cli/console.h"

#include <chrono>
#include <mutex>

namespace spelld::cli {

/// A bar on standard error, if that is a terminal and the work takes long enough to notice.
/// Thread-safe.
class ProgressBar {
public:
  explicit ProgressBar(Console &console);
  ~ProgressBar() { close(); }

  void update(size_t done, size_t total);
  /// Erases the bar for good. Call it before printing anything else.
  void close();

private:
  Console &console_;
  std::mutex mutex_;
  bool open_;
  bool drawn_ = false;
  std::chrono::steady_clock::time_point nextDraw_;
};

} // namespace spelld::cli
