#pragma once

#include "server/platform/file.h"

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace spelld::platform {

/// Ends the name of a file that is still being written. A killed run can leave one behind.
constexpr std::string_view kUnfinishedSuffix = ".spelld-tmp";

/// A new file that is removed with the object, unless it was kept or renamed.
class UnfinishedFile {
public:
  UnfinishedFile() = default;
  UnfinishedFile(UnfinishedFile &&) = delete;
  ~UnfinishedFile();

  /// Creates it under a new name, in the folder that holds `path`.
  [[nodiscard]] std::error_code createBeside(const AbsolutePath &path, Access access);
  File &file() { return file_; }
  const AbsolutePath &path() const { return path_; }
  /// Replaces any file at `path`, in one step.
  [[nodiscard]] std::error_code renameTo(const AbsolutePath &path);
  /// Returns its path.
  AbsolutePath keep() { return std::exchange(path_, {}); }

private:
  AbsolutePath path_;
  File file_;
};

struct ReplacementError {
  std::error_code code;
  /// For the user. It often says more than `code` can.
  std::string message = code.message();
};

/// Gives the file at `path`, or the one it links to, new bytes, and leaves it wholly old or wholly
/// new. `confirm` is asked at the last moment, when the bytes are safely on the disk. If it says
/// no, the error is `operation_canceled`. docs/files.md lists the cases where a crash can leave the
/// file half written.
[[nodiscard]] std::optional<ReplacementError>
replaceFile(const AbsolutePath &path, std::string_view bytes, const std::function<bool()> &confirm);

} // namespace spelld::platform
