#pragma once

#include "spell/finding.h"

#include <llvm/Support/Error.h>

#include <string>
#include <string_view>
#include <vector>

namespace spelld::workspace {

/// Known findings to hide. It stores paths relative to its own folder.
class Baseline {
public:
  /// An empty baseline that will be saved at `path`.
  explicit Baseline(std::string path);
  static llvm::Expected<Baseline> load(const std::string &path);

  /// Removes the known findings of the file at `path`, which holds `text`. Thread-safe.
  void hide(const std::string &path, std::string_view text,
            std::vector<spell::Finding> &findings) const;

  /// Makes `findings` the known ones of that file.
  void record(const std::string &path, std::string_view text,
              const std::vector<spell::Finding> &findings);
  llvm::Error save() const;
};

} // namespace spelld::workspace
