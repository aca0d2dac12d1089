#pragma once

#include "support/assert.h"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

namespace spelld::platform {

/// What follows the last `/` of any path, or all of it.
inline std::string_view fileNameOf(std::string_view path) {
  return path.substr(path.rfind('/') + 1);
}

/// The end of the file name from its last dot on, such as `.cpp`; empty if it has no dot.
inline std::string_view extensionOf(std::string_view path) {
  const std::string_view name = fileNameOf(path);
  return name.substr(std::min(name.rfind('.'), name.size()));
}

/// A path that starts at the top of the file system and is normalized: it has no `.` or `..`, and
/// no doubled or trailing `/`. Two of them are therefore compared as plain text. Nothing here looks
/// at the disk, so links are not resolved.
///
/// On Windows the top is a drive, `C:/` with a capital, or a share, `//server/share/`. Backslashes
/// are read too, but never kept. A path from outside gets its case from `withStoredCase`.
///
/// The default value is empty, and stands for no path at all. It is within no folder, and holds no
/// file.
class AbsolutePath {
public:
  AbsolutePath() = default;
  /// Normalizes `text`. Gives nothing if it is a relative path.
  static std::optional<AbsolutePath> parse(std::string_view text);

  friend auto operator<=>(const AbsolutePath &, const AbsolutePath &) = default;

  const std::string &string() const { return text_; }
  bool empty() const { return text_.empty(); }
  std::string_view fileName() const { return fileNameOf(string()); }
  std::string_view extension() const { return extensionOf(string()); }
  /// The file name without its extension.
  std::string_view stem() const {
    return fileName().substr(0, fileName().size() - extension().size());
  }

  /// The folder that holds this path; empty for the top of the file system.
  AbsolutePath parent() const;
  /// A path under this folder. `below` must be relative and normalized, such as `a` or `a/b`.
  AbsolutePath operator/(std::string_view below) const;
  /// The path that any `text` names when it is read in this folder: `../a`, `./a/` or `/a`.
  AbsolutePath resolve(std::string_view text) const;

  /// Whether this is `folder` or lies under it.
  bool isWithin(const AbsolutePath &folder) const {
    const std::string &path = string();
    const size_t end = folder.string().size();
    return end > 0 && path.starts_with(folder.string()) &&
           (path.size() == end || folder.isTop() || path[end] == '/');
  }
  /// Whether this lies under `folder`, and is not the folder itself.
  bool isUnder(const AbsolutePath &folder) const {
    return string().size() > folder.string().size() && isWithin(folder);
  }
  /// The part after `folder`, which this must be within. Empty for the folder itself.
  std::string_view relativeTo(const AbsolutePath &folder) const {
    SPELLD_ASSERT(isWithin(folder));
    const std::string_view rest = std::string_view(string()).substr(folder.string().size());
    return rest.substr(rest.starts_with('/') ? 1 : 0);
  }
  /// The way from any `folder` to this path, such as `../a` or `.`. From no folder, or from
  /// another drive, it is absolute.
  std::string seenFrom(const AbsolutePath &folder) const;

private:
  struct Normalized {};
  AbsolutePath(Normalized, std::string text) : text_(std::move(text)) {}

  bool isTop() const { return text_.ends_with('/'); }

  std::string text_;
};

/// Whether `text` may follow `AbsolutePath::operator/`.
bool isNormalizedRelativePath(std::string_view text);

} // namespace spelld::platform
