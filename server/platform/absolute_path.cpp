#include "server/platform/absolute_path.h"

#include <algorithm>

namespace spelld::platform {
namespace {

/// Removes the text up to the first `/`, and that `/`, and returns the text.
std::string_view takeName(std::string_view &path) {
  const std::string_view name = path.substr(0, path.find('/'));
  path.remove_prefix(std::min(name.size() + 1, path.size()));
  return name;
}

} // namespace

std::optional<AbsolutePath> AbsolutePath::parse(std::string_view text) {
  if (!text.starts_with('/'))
    return std::nullopt;
  return AbsolutePath().resolve(text);
}

AbsolutePath AbsolutePath::parent() const {
  if (string().size() <= 1)
    return {};
  return {Normalized(), string().substr(0, std::max<size_t>(string().rfind('/'), 1))};
}

AbsolutePath AbsolutePath::operator/(std::string_view below) const {
  SPELLD_ASSERT(isNormalizedRelativePath(below));
  if (empty())
    return {};
  std::string path;
  path.reserve(string().size() + 1 + below.size());
  path.append(string()).append(string().size() == 1 ? "" : "/").append(below);
  return {Normalized(), std::move(path)};
}

AbsolutePath AbsolutePath::resolve(std::string_view text) const {
  if (empty() && !text.starts_with('/'))
    return {};
  // While it is built, the top of the file system is the empty string.
  std::string path = text.starts_with('/') || string().size() == 1 ? "" : string();
  while (!text.empty()) {
    const std::string_view name = takeName(text);
    if (name == "..")
      path.resize(path.empty() ? 0 : path.rfind('/'));
    else if (!name.empty() && name != ".")
      path.append("/").append(name);
  }
  return {Normalized(), path.empty() ? "/" : std::move(path)};
}

std::string AbsolutePath::seenFrom(const AbsolutePath &folder) const {
  if (empty() || folder.empty())
    return string();
  if (isUnder(folder))
    return std::string(relativeTo(folder));
  std::string way;
  AbsolutePath common = folder;
  for (; !isWithin(common); common = common.parent())
    way += "../";
  way += relativeTo(common);
  if (way.ends_with('/'))
    way.pop_back();
  return way.empty() ? "." : way;
}

bool isNormalizedRelativePath(std::string_view text) {
  if (text.empty() || text.ends_with('/'))
    return false;
  while (!text.empty())
    if (const std::string_view name = takeName(text); name.empty() || name == "." || name == "..")
      return false;
  return true;
}

} // namespace spelld::platform
