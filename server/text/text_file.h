#pragma once

#include <llvm/ADT/STLFunctionalExtras.h>
#include <llvm/Support/Error.h>

#include <optional>
#include <string>
#include <string_view>

namespace spelld::text {

/// Far above any source file, and low enough for offsets to fit 32 bits in any encoding.
constexpr size_t kMaxFileSize = size_t{512} << 20;

enum class Encoding { Utf8, Utf8WithMark, Utf16Little, Utf16Big };

struct TextFile {
  /// UTF-8 without a byte-order mark. Bytes that are not UTF-8 stay as they were.
  std::string text;
  Encoding encoding = Encoding::Utf8;
};

/// Errors here name their cause but not the path.
llvm::Expected<TextFile> readTextFile(const std::string &path);
llvm::Expected<TextFile> decodeText(std::string bytes);
/// The bytes that `decodeText` would turn into this text.
llvm::Expected<std::string> encodeText(std::string_view text, Encoding encoding);

/// Reads no further, and gives nothing, if `rejects` says so of the file's first bytes. Uses the
/// memory of `bytes` again.
llvm::Expected<std::optional<TextFile>>
readTextFileUnless(const std::string &path, llvm::function_ref<bool(std::string_view head)> rejects,
                   std::string bytes = {});

/// Replaces the text, in the same encoding. Fails if the file no longer holds `original`.
llvm::Error rewriteTextFile(const std::string &path, const TextFile &original,
                            std::string_view newText);

/// Leaves the file wholly old or wholly new. Keeps its mode, owner and links. Refuses a read-only
/// file, and creates a missing one.
llvm::Error writeAtomically(const std::string &path, std::string_view bytes);

} // namespace spelld::text
