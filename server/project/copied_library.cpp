#include "server/project/copied_library.h"

#include "server/config/project_root.h"
#include "server/platform/file_system.h"
#include "support/bytes.h"

#include <llvm/ADT/StringExtras.h>

namespace spelld::project {
namespace {

using llvm::StringRef;
using platform::AbsolutePath;

std::string loweredTop(StringRef head) {
  constexpr size_t kTopBytes = 1500;
  return head.take_front(kTopBytes).lower();
}

/// `v2.29` or `version 3.11.3`. A licence's `version 2.1` has too few parts.
bool holdsVersion(StringRef text) {
  StringRef previous;
  for (StringRef word : llvm::split(text, ' ')) {
    const bool followsVersion = std::exchange(previous, word) == "version" && word.count('.') >= 2;
    unsigned major = 0;
    if ((word.consume_front("v") || followsVersion) && !word.consumeInteger(10, major) &&
        word.starts_with("."))
      return true;
  }
  return false;
}

} // namespace

bool looksLikeCopiedLibrary(const AbsolutePath &path, std::string_view head) {
  constexpr size_t kBannerBytes = 80;
  const std::string top = loweredTop(head);
  for (const char *phrase : {"amalgamat", "single-header", "single header", "single-file library",
                             "single file library", "vendored from", "vendored copy"})
    if (bytes::contains(top, phrase))
      return true;
  // `stb_image - v2.29`, `jQuery JavaScript Library v3.7.1`
  const size_t name = top.find(StringRef(path.stem()).lower());
  return name != std::string::npos &&
         holdsVersion(StringRef(top).substr(name + path.stem().size(), kBannerBytes));
}

bool isCopiedLibrary(const AbsolutePath &path, std::string_view head) {
  constexpr uint64_t kSmallestLibraryBytes = 100'000;
  if (!bytes::isAnyOf(platform::extensionOf(path.fileName()),
                      {".h", ".hpp", ".c", ".cpp", ".js"}) ||
      !looksLikeCopiedLibrary(path, head))
    return false;
  const auto status = platform::statusOf(path);
  if (!status || status->size < kSmallestLibraryBytes)
    return false;
  const std::optional<AbsolutePath> root = config::findProjectRoot(path);
  return !root || !bytes::contains(loweredTop(head), StringRef(root->fileName()).lower());
}

} // namespace spelld::project
