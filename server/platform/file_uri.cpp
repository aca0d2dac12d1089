#include "server/platform/file_uri.h"

#include "server/platform/system.h"

#include <cctype>
#include <charconv>

namespace spelld::platform {
namespace {

constexpr std::string_view kScheme = "file:";

/// A `%` without two hexadecimal digits after it stands for itself.
std::string percentDecoded(std::string_view text) {
  std::string bytes;
  for (size_t at = 0; at < text.size(); ++at) {
    const char *digits = text.data() + at + 1;
    unsigned char byte = 0;
    if (text[at] == '%' && at + 2 < text.size() &&
        std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
      bytes += static_cast<char>(byte);
      at += 2;
    } else {
      bytes += text[at];
    }
  }
  return bytes;
}

std::string percentEncoded(std::string_view bytes) {
  constexpr std::string_view kHexDigits = "0123456789ABCDEF";
  constexpr std::string_view kPlainMarks = "-_.~/:";
  std::string text;
  for (const unsigned char byte : bytes) {
    if (std::isalnum(byte) || kPlainMarks.find(static_cast<char>(byte)) != std::string_view::npos)
      text += static_cast<char>(byte);
    else
      text += {'%', kHexDigits[byte / 16], kHexDigits[byte % 16]};
  }
  return text;
}

} // namespace

AbsolutePath pathOfUri(std::string_view uri) {
  if (!uri.starts_with(kScheme))
    return {};
  const std::string decoded = percentDecoded(uri.substr(kScheme.size()));
  std::string_view path = decoded;
  if (path.find('\0') != std::string_view::npos)
    return {};
  // These two name no server. Any other stays in the path, which on Windows is then a share's.
  for (const std::string_view thisMachine : {"///", "//localhost/"})
    if (path.starts_with(thisMachine))
      path.remove_prefix(thisMachine.size() - 1);
  if (kIsWindows && path.starts_with('/') && path.find(':') == 2)
    path.remove_prefix(1);
  return AbsolutePath::parse(path).value_or(AbsolutePath());
}

std::string uriOfPath(const AbsolutePath &path) {
  const std::string &text = path.string();
  const char *slashes = text.starts_with("//") ? "" : text.starts_with('/') ? "//" : "///";
  return std::string(kScheme) + slashes + percentEncoded(text);
}

} // namespace spelld::platform
