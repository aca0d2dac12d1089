#include "server/cli/progress_bar.h"

#include <algorithm>

namespace spelld::cli {
namespace {

/// Work that ends sooner shows no bar, which would only flicker.
constexpr std::chrono::milliseconds kRedrawInterval(100);
/// With its counts, the bar fits a narrow terminal; a wrapped line could not be erased.
constexpr size_t kBarCells = 20;
constexpr const char *kEraseLine = "\r\x1B[K";

} // namespace

ProgressBar::ProgressBar(Console &console)
    : console_(console), open_(console.showsProgress()),
      nextDraw_(std::chrono::steady_clock::now() + kRedrawInterval) {}

void ProgressBar::update(size_t done, size_t total) {
  const std::lock_guard lock(mutex_);
  if (!open_ || total == 0 || std::chrono::steady_clock::now() < nextDraw_)
    return;
  nextDraw_ = std::chrono::steady_clock::now() + kRedrawInterval;
  drawn_ = true;
  std::string bar(std::min(done, total) * kBarCells / total, '=');
  bar.resize(kBarCells, ' ');
  console_.err() << kEraseLine + ("[" + bar + "] ") + std::to_string(done) + "/" +
                        counted(total, "file");
}

void ProgressBar::close() {
  const std::lock_guard lock(mutex_);
  if (open_ && drawn_)
    console_.err() << kEraseLine;
  open_ = false;
}

} // namespace spelld::cli
