#include "server/text/text_file.h"

#include "server/platform/file_replacement.h"

#include <llvm/Support/ConvertUTF.h>
#include <llvm/Support/Endian.h>

#include <fcntl.h>
#include <sys/stat.h>

namespace spelld::text {
namespace {

using namespace std::string_view_literals;
using namespace platform;

constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";
constexpr std::string_view kUtf16LittleMark = "\xFF\xFE";
constexpr std::string_view kUtf16BigMark = "\xFE\xFF";
constexpr std::string_view kUtf32LittleMark = "\xFF\xFE\0\0"sv;
constexpr std::string_view kUtf32BigMark = "\0\0\xFE\xFF"sv;

/// Most source files fit, and so take one system call.
constexpr size_t kHeadSize = size_t{128} << 10;

llvm::Error tooLarge() {
  return llvm::createStringError("larger than the limit of %zu MB", kMaxFileSize >> 20);
}

} // namespace

llvm::Expected<TextFile> readTextFile(const std::string &path) {
  auto file = readTextFileUnless(path, [](std::string_view) { return false; });
  if (!file)
    return file.takeError();
  return std::move(**file);
}

llvm::Expected<std::optional<TextFile>>
readTextFileUnless(const std::string &path, llvm::function_ref<bool(std::string_view)> rejects,
                   std::string bytes) {
  llvm::Expected<FileDescriptor> file = FileDescriptor::open(path, O_RDONLY);
  if (!file)
    return file.takeError();
  struct stat status;
  if (::fstat(file->number(), &status) != 0)
    return lastSystemError();
  if (!S_ISREG(status.st_mode))
    return llvm::createStringError("not a regular file");

  const size_t size = status.st_size;
  bytes.clear();
  if (llvm::Error error = file->readAt(0, std::min(size, kHeadSize), bytes))
    return error;
  if (rejects(bytes))
    return std::nullopt;
  if (size > kMaxFileSize)
    return tooLarge();
  if (llvm::Error error = file->readAt(bytes.size(), size - bytes.size(), bytes))
    return error;
  return decodeText(std::move(bytes));
}

llvm::Expected<TextFile> decodeText(std::string bytes) {
  if (bytes.size() > kMaxFileSize)
    return tooLarge();
  if (bytes.starts_with(kUtf8Mark))
    return TextFile{std::move(bytes.erase(0, kUtf8Mark.size())), Encoding::Utf8WithMark};
  if (bytes.starts_with(kUtf32LittleMark) || bytes.starts_with(kUtf32BigMark))
    return llvm::createStringError("UTF-32 is not supported; save the file as UTF-8");
  const llvm::ArrayRef<char> units(bytes.data(), bytes.size());
  if (!llvm::hasUTF16ByteOrderMark(units))
    return TextFile{std::move(bytes), Encoding::Utf8};

  TextFile file;
  file.encoding = bytes.starts_with(kUtf16BigMark) ? Encoding::Utf16Big : Encoding::Utf16Little;
  if (!llvm::convertUTF16ToUTF8String(units, file.text))
    return llvm::createStringError("starts with a UTF-16 byte-order mark but is not valid UTF-16");
  return file;
}

llvm::Expected<std::string> encodeText(std::string_view text, Encoding encoding) {
  if (encoding == Encoding::Utf8)
    return std::string(text);
  if (encoding == Encoding::Utf8WithMark)
    return std::string(kUtf8Mark).append(text);

  llvm::SmallVector<llvm::UTF16, 0> units;
  if (!llvm::convertUTF8ToUTF16String(text, units))
    return llvm::createStringError("the new text cannot be written as UTF-16");
  const bool isBig = encoding == Encoding::Utf16Big;
  for (llvm::UTF16 &unit : units)
    unit = llvm::support::endian::byte_swap(unit, isBig ? llvm::endianness::big
                                                        : llvm::endianness::little);
  return std::string(isBig ? kUtf16BigMark : kUtf16LittleMark)
      .append(reinterpret_cast<const char *>(units.data()), units.size_in_bytes());
}

llvm::Error rewriteTextFile(const std::string &path, const TextFile &original,
                            std::string_view newText) {
  llvm::Expected<std::string> bytes = encodeText(newText, original.encoding);
  if (!bytes)
    return bytes.takeError();
  return replaceFile(path, *bytes, [&]() -> llvm::Error {
    llvm::Expected<TextFile> current = readTextFile(path);
    if (!current)
      return current.takeError();
    if (current->encoding != original.encoding || current->text != original.text)
      return llvm::createStringError("the file has changed since it was read");
    return llvm::Error::success();
  });
}

llvm::Error writeAtomically(const std::string &path, std::string_view bytes) {
  return replaceFile(path, bytes, [] { return llvm::Error::success(); });
}

} // namespace spelld::text
