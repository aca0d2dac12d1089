#include "server/cli/console.h"

#include "server/cli/printable.h"
#include "server/platform/environment.h"
#include "server/platform/log.h"
#include "server/platform/standard_streams.h"

#include <llvm/Support/Process.h>

namespace spelld::cli {
namespace {

/// Without a buffer of ours, LLVM makes a system call for each piece that goes to a terminal.
constexpr size_t kOutputBufferBytes = 64 << 10;

bool understandsEscapes(platform::StandardStream stream) {
  return platform::isTerminal(stream) && platform::environmentVariable("TERM") != "dumb";
}

} // namespace

Console::Console(const Options &options)
    : out_(static_cast<int>(platform::StandardStream::Output), /*shouldClose=*/false),
      err_(static_cast<int>(platform::StandardStream::Error), /*shouldClose=*/false,
           /*unbuffered=*/true),
      quiet_(options.quiet) {
  out_.SetBufferSize(kOutputBufferBytes);
  const auto wantsColor = [&](platform::StandardStream stream) {
    return options.color.value_or(understandsEscapes(stream) &&
                                  platform::environmentVariable("NO_COLOR").empty());
  };
  out_.enable_colors(wantsColor(platform::StandardStream::Output));
  err_.enable_colors(wantsColor(platform::StandardStream::Error));
  // On Windows, LLVM would otherwise color the console by calls, and a pipe not at all.
  llvm::sys::Process::UseANSIEscapeCodes(true);
}

Console::~Console() {
  // LLVM ends the program if a stream is destroyed while it has an error.
  for (llvm::raw_fd_ostream *stream : {&out_, &err_}) {
    stream->flush();
    stream->clear_error();
  }
}

llvm::raw_ostream &Console::err() {
  out_.flush();
  return err_;
}

bool Console::showsProgress() const {
  // The log's lines would break into the bar.
  return !quiet_ && understandsEscapes(platform::StandardStream::Error) &&
         !platform::isLogged(platform::LogLevel::Info);
}

void Console::error(const std::string &message) {
  if (printOnce("error", llvm::raw_ostream::RED, message))
    errors_.push_back(message);
}

void Console::error(llvm::Error failure, const std::string &path) {
  error((path.empty() ? "" : path + ": ") + llvm::toString(std::move(failure)));
}

void Console::warning(const std::string &message) {
  printOnce("warning", llvm::raw_ostream::YELLOW, message);
}

void Console::note(const std::string &message) {
  if (!quiet_)
    err() << printable(message) + "\n";
}

ExitStatus Console::finish(ExitStatus status) {
  out_.flush();
  // A reader such as `head` closes the pipe when it has all it wants.
  if (out_.has_error() && out_.error() != std::errc::broken_pipe)
    error("cannot write to standard output: " + out_.error().message());
  return errors_.empty() ? status : ExitStatus::Failed;
}

bool Console::printOnce(const char *label, llvm::raw_ostream::Colors color,
                        const std::string &message) {
  if (!printed_.insert(message).second)
    return false;
  err() << "spelld: ";
  err_.changeColor(color, /*Bold=*/true) << label << ':';
  err_.resetColor() << " " + printable(message) + "\n";
  return true;
}

std::string counted(size_t count, std::string_view noun) {
  return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

} // namespace spelld::cli
