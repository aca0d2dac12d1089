#include "server/platform/file.h"

#include "server/platform/file_transfer.h"

namespace spelld::platform {

std::error_code File::readAt(uint64_t offset, size_t size, std::string &bytes) const {
  size_t filled = bytes.size();
  bytes.resize(filled + size);
  while (filled < bytes.size()) {
    const Result<size_t> count = readSomeAt(*this, offset, std::span(bytes).subspan(filled));
    if (!count)
      return count.error();
    if (*count == 0)
      bytes.resize(filled);
    filled += *count;
    offset += *count;
  }
  return {};
}

std::error_code File::writeAt(uint64_t offset, std::string_view bytes) const {
  while (!bytes.empty()) {
    const Result<size_t> count = writeSomeAt(*this, offset, bytes);
    if (!count)
      return count.error();
    bytes.remove_prefix(*count);
    offset += *count;
  }
  return {};
}

} // namespace spelld::platform
