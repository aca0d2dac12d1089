#pragma once

#include "server/config/configuration.h"
#include "server/config/digest.h"
#include "server/config/value.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace spelld::config {

/// The only way that readers of settings reach files. It remembers what they saw, so that a change
/// can be noticed later, and collects their problems.
class Inputs {
public:
  /// A mistake in one of our own files is fatal; one in another checker's is not.
  enum class Owner { Spelld, OtherChecker };
  using NameFilter = bool (*)(std::string_view name);

  /// The names in `folder` that `filter` accepts, sorted.
  std::vector<std::string> list(const AbsolutePath &folder, NameFilter filter);
  /// For a caller that has those names already.
  void noteListing(const AbsolutePath &folder, NameFilter filter,
                   const std::vector<std::string> &names);
  bool exists(const AbsolutePath &path);
  /// Only notices changes, for a file that other code reads.
  void watch(const AbsolutePath &path);
  /// Only adds to the digest, for a file that other code reads and that is too large to hash.
  void dependOn(const AbsolutePath &path);
  /// Reports a file that cannot be read.
  std::optional<std::string> read(const AbsolutePath &path, Owner owner);
  /// Parses `text`, read from `path`, in the format that its name implies. Reports bad syntax.
  std::optional<Value> parse(const AbsolutePath &path, std::string_view text, Owner owner);
  void report(const AbsolutePath &path, unsigned line, std::string message, Owner owner);

  /// The paths that now hold something else. Costs one system call for each that was seen.
  std::vector<AbsolutePath> findChanges();

  std::vector<ConfigProblem> problems;
  /// Of the files that were read.
  Digest digest;

private:
  enum class Kind { Listing, Existence, Status, Text };
  /// One thing that was learned from the disk, with enough to tell whether it still holds.
  struct Observation {
    Kind kind;
    AbsolutePath path;
    NameFilter filter = nullptr;
    /// A hash of the file's status. Absent if the file could change without changing that.
    std::optional<uint64_t> statusHash;
    uint64_t contentHash = 0;
  };
  std::vector<Observation> observations_;
};

} // namespace spelld::config
