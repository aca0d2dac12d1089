#pragma once

#include "server/cli/commands.h"

#include <llvm/Support/Error.h>
#include <llvm/Support/raw_ostream.h>

#include <optional>
#include <set>
#include <string>

namespace spelld::cli {

/// Results go to standard output. Messages go to standard error, with control characters escaped.
class Console {
public:
  struct Options {
    std::optional<bool> color; ///< Unset: on a terminal, unless `NO_COLOR` is set.
    bool quiet = false;
  };

  explicit Console(const Options &options);
  ~Console();

  llvm::raw_ostream &out() { return out_; }
  /// Writes out what `out()` holds first, so that the two stay in order on a terminal.
  llvm::raw_ostream &err();
  bool showsProgress() const;

  /// Makes the exit status `Failed`. An error or warning that comes up again is printed once.
  void error(const std::string &message);
  void error(llvm::Error failure, const std::string &path = {});
  void warning(const std::string &message);
  /// A summary or a hint, which `--quiet` drops.
  void note(const std::string &message);
  const std::vector<std::string> &errors() const { return errors_; }

  /// The exit status of a command that ended with `status`, once its output is written.
  ExitStatus finish(ExitStatus status);

private:
  bool printOnce(const char *label, llvm::raw_ostream::Colors color, const std::string &message);

  llvm::raw_fd_ostream out_;
  llvm::raw_fd_ostream err_;
  bool quiet_;
  std::set<std::string> printed_;
  std::vector<std::string> errors_;
};

/// "1 file", "2 files".
std::string counted(size_t count, std::string_view noun);

} // namespace spelld::cli
