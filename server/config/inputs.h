#pragma once

#include "server/config/configuration.h"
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
  /// A mistake in one of our own files is fatal; one in a peer's is not.
  enum class Owner { Spelld, Peer };
  using NameFilter = bool (*)(std::string_view name);

  /// The names in `folder` that `filter` accepts, sorted.
  std::vector<std::string> list(const std::string &folder, NameFilter filter);
  /// For a caller that has those names already.
  void noteListing(const std::string &folder, NameFilter filter,
                   const std::vector<std::string> &names);
  bool exists(const std::string &path);
  /// For a file that someone else reads.
  void watch(const std::string &path);
  /// Reports a file that cannot be read.
  std::optional<std::string> read(const std::string &path, Owner owner);
  /// Parses `text`, read from `path`, in the format that its name implies. Reports bad syntax.
  std::optional<Value> parse(const std::string &path, std::string_view text, Owner owner);
  void report(const std::string &path, unsigned line, std::string message, Owner owner);

  /// The paths that now hold something else. Costs one system call for each that was seen.
  std::vector<std::string> findChanges();

  std::vector<ConfigProblem> problems;

private:
  enum class Kind { Listing, Existence, Status, Text };
  struct Seen {
    Kind kind;
    std::string path;
    NameFilter filter = nullptr;
    /// Of the file's status; absent if that could stay the same across a change.
    std::optional<uint64_t> stamp;
    uint64_t contentHash = 0;
  };
  std::vector<Seen> seen_;
};

} // namespace spelld::config
