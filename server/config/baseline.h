#pragma once

#include "server/platform/absolute_path.h"
#include "spell/finding.h"

#include <llvm/Support/Error.h>

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace spelld::config {

using platform::AbsolutePath;

/// A baseline of this name at the root of a project applies by default.
constexpr std::string_view kBaselineName = ".spelld-baseline.txt";

/// Known findings to hide. It stores paths relative to its own folder, and no line numbers.
class Baseline {
public:
  /// An empty baseline that will be saved at `path`.
  explicit Baseline(AbsolutePath path);
  static llvm::Expected<Baseline> load(const AbsolutePath &path);
  /// Whether `text` is a baseline. Being full of misspellings, one is never checked or indexed.
  static bool isBaseline(std::string_view text);

  /// Removes the known findings of the file at `path`, which holds `text`. Thread-safe.
  void hide(const AbsolutePath &path, std::string_view text,
            std::vector<spell::Finding> &findings) const;

  bool lists(const AbsolutePath &path) const { return entries_.contains(keyOf(path)); }
  /// The files and folders that it has findings of.
  std::vector<AbsolutePath> paths() const;
  /// Of those `candidates`, the one whose lines with findings are most like these. At least half of
  /// its lines must be among them.
  std::optional<AbsolutePath> findSameLines(std::span<const AbsolutePath> candidates,
                                            std::string_view text,
                                            const std::vector<spell::Finding> &findings) const;

  /// Makes `findings` the known ones of that file.
  void record(const AbsolutePath &path, std::string_view text,
              const std::vector<spell::Finding> &findings);
  llvm::Error save() const;

private:
  std::string keyOf(const AbsolutePath &path) const;

  AbsolutePath path_;
  /// For each file, the rest of each of its lines in the baseline.
  std::map<std::string, std::vector<std::string>, std::less<>> entries_;
};

} // namespace spelld::config
