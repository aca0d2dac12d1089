#include "server/platform/absolute_path.h"

#include "server/platform/system.h"

#include <algorithm>
#include <cctype>

namespace spelld::platform {
namespace {

/// Removes the text up to the first `/`, and that `/`, and returns the text.
std::string_view takeName(std::string_view &path) {
  const std::string_view name = path.substr(0, path.find('/'));
  path.remove_prefix(std::min(name.size() + 1, path.size()));
  return name;
}

bool startsWithDrive(std::string_view text) {
  return text.size() >= 2 && text[1] == ':' && std::isalpha(static_cast<unsigned char>(text[0]));
}

/// Gives `text` forward slashes, and drops the `\\?\` with which Windows marks a literal path.
std::string inOurNotation(std::string_view text) {
  std::string path(text);
  std::ranges::replace(path, '\\', '/');
  if (constexpr std::string_view kShareMark = "//?/UNC/"; path.starts_with(kShareMark))
    return "//" + path.substr(kShareMark.size());
  if (constexpr std::string_view kMark = "//?/"; path.starts_with(kMark))
    return path.substr(kMark.size());
  return path;
}

/// If `text` names the top of a file system, removes that and returns it, with a `/` at its end.
std::string takeTop(std::string_view &text) {
  if (!kIsWindows)
    return text.starts_with('/') ? "/" : "";
  if (startsWithDrive(text)) {
    const char drive = static_cast<char>(std::toupper(text[0]));
    text.remove_prefix(2);
    return {drive, ':', '/'};
  }
  if (!text.starts_with("//"))
    return "";
  std::string_view rest = text.substr(2);
  // Editors write a server's name in lower case, whatever the user typed.
  std::string server(takeName(rest));
  std::ranges::transform(server, server.begin(), [](unsigned char c) { return std::tolower(c); });
  const std::string_view share = takeName(rest);
  if (server.empty() || share.empty())
    return "";
  text = rest;
  return "//" + server + "/" + std::string(share) + "/";
}

size_t sizeOfTop(std::string_view path) { return takeTop(path).size(); }

/// Goes up from the normalized `path`, but never past its top.
void dropLastName(std::string &path) { path.resize(std::max(path.rfind('/'), sizeOfTop(path))); }

} // namespace

std::optional<AbsolutePath> AbsolutePath::parse(std::string_view text) {
  AbsolutePath path = AbsolutePath().resolve(text);
  return path.empty() ? std::nullopt : std::optional(std::move(path));
}

AbsolutePath AbsolutePath::parent() const {
  if (empty() || isTop())
    return {};
  std::string path = string();
  dropLastName(path);
  return {Normalized(), std::move(path)};
}

AbsolutePath AbsolutePath::operator/(std::string_view below) const {
  SPELLD_ASSERT(isNormalizedRelativePath(below));
  if (empty())
    return {};
  std::string path;
  path.reserve(string().size() + 1 + below.size());
  path.append(string()).append(isTop() ? "" : "/").append(below);
  return {Normalized(), std::move(path)};
}

AbsolutePath AbsolutePath::resolve(std::string_view text) const {
  const std::string converted = kIsWindows ? inOurNotation(text) : "";
  if (kIsWindows)
    text = converted;
  // On Windows, `C:a` is relative if we are on that drive, and `/a` is on the drive that we are on.
  const bool namesOnlyDrive =
      kIsWindows && startsWithDrive(text) && !text.substr(2).starts_with('/');
  std::string path = takeTop(text);
  if (namesOnlyDrive && (empty() || string().starts_with(path)))
    path = string();
  else if (path.empty())
    path = text.starts_with('/') ? string().substr(0, sizeOfTop(string())) : string();
  if (path.empty())
    return {};
  while (!text.empty()) {
    const std::string_view name = takeName(text);
    if (name == "..")
      dropLastName(path);
    else if (!name.empty() && name != ".")
      path.append(path.ends_with('/') ? "" : "/").append(name);
  }
  return {Normalized(), std::move(path)};
}

std::string AbsolutePath::seenFrom(const AbsolutePath &folder) const {
  if (isUnder(folder))
    return std::string(relativeTo(folder));
  if (!isWithin(folder.resolve("/")))
    return string();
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
  if (kIsWindows && text.find('\\') != std::string_view::npos)
    return false;
  while (!text.empty())
    if (const std::string_view name = takeName(text); name.empty() || name == "." || name == "..")
      return false;
  return true;
}

} // namespace spelld::platform
