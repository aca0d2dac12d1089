#include "server/text/text_file.h"

#include "server/platform/file_replacement.h"

#include <llvm/Support/ConvertUTF.h>
#include <llvm/Support/Endian.h>

namespace spelld::text {
namespace {

using namespace std::string_view_literals;
using platform::AbsolutePath;

constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";
constexpr std::string_view kUtf16LittleMark = "\xFF\xFE";
constexpr std::string_view kUtf16BigMark = "\xFE\xFF";
constexpr std::string_view kUtf32LittleMark = "\xFF\xFE\0\0"sv;
constexpr std::string_view kUtf32BigMark = "\0\0\xFE\xFF"sv;

/// Most source files fit, and so take one system call.
constexpr size_t kHeadSize = size_t{128} << 10;

llvm::Error toError(const std::optional<platform::ReplacementError> &error) {
  return error ? llvm::createStringError(error->code, llvm::Twine(error->message))
               : llvm::Error::success();
}

} // namespace

llvm::Error tooLargeError() {
  return llvm::createStringError("larger than the limit of %zu MB", kMaxFileSize >> 20);
}

llvm::Expected<TextFile> readTextFile(const AbsolutePath &path) {
  auto file = readTextFileUnless(path, [](std::string_view) { return false; });
  if (!file)
    return file.takeError();
  return std::move(**file);
}

llvm::Expected<std::optional<TextFile>>
readTextFileUnless(const AbsolutePath &path, llvm::function_ref<bool(std::string_view)> rejects,
                   std::string bytes) {
  const platform::Result<platform::File> file = platform::File::openToRead(path);
  if (!file)
    return llvm::errorCodeToError(file.error());
  const platform::Result<platform::FileStatus> status = file->status();
  if (!status)
    return llvm::errorCodeToError(status.error());
  if (status->type != platform::FileType::Regular)
    return llvm::createStringError("not a regular file");

  const size_t size = status->size;
  bytes.clear();
  if (const std::error_code error = file->readAt(0, std::min(size, kHeadSize), bytes))
    return llvm::errorCodeToError(error);
  if (rejects(bytes))
    return std::nullopt;
  if (size > kMaxFileSize)
    return tooLargeError();
  if (const std::error_code error = file->readAt(bytes.size(), size - bytes.size(), bytes))
    return llvm::errorCodeToError(error);
  return decodeText(std::move(bytes));
}

llvm::Expected<TextFile> decodeText(std::string bytes) {
  if (bytes.size() > kMaxFileSize)
    return tooLargeError();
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

llvm::Error rewriteTextFile(const AbsolutePath &path, const TextFile &original,
                            std::string_view newText) {
  llvm::Expected<std::string> bytes = encodeText(newText, original.encoding);
  if (!bytes)
    return bytes.takeError();
  std::string refusal;
  const auto error = platform::replaceFile(path, *bytes, [&] {
    llvm::Expected<TextFile> current = readTextFile(path);
    if (!current)
      refusal = llvm::toString(current.takeError());
    else if (current->encoding != original.encoding || current->text != original.text)
      refusal = "the file has changed since it was read";
    return refusal.empty();
  });
  return refusal.empty() ? toError(error) : llvm::createStringError(refusal);
}

llvm::Error writeAtomically(const AbsolutePath &path, std::string_view bytes) {
  return toError(platform::replaceFile(path, bytes, [] { return true; }));
}

} // namespace spelld::text
