#pragma once

#include "server/cli/console.h"
#include "server/project/check_paths.h"

#include <map>
#include <string>

namespace spelld::cli {

/// Where the findings of a run are, for a reader to whom the list is too long to tell.
class Overview {
public:
  void add(const project::CheckedFile &file);
  /// Prints nothing unless the run is large.
  void note(Console &console) const;

private:
  size_t findings_ = 0;
  std::map<platform::AbsolutePath, size_t> byFolder_;
  /// By the word in lower case.
  std::map<std::string, size_t> byWord_;
};

} // namespace spelld::cli
