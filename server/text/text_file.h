// Files as text: UTF-8 in memory, and on the disk in whichever encoding they came in.
#pragma once

#include "server/platform/absolute_path.h"

#include <llvm/ADT/STLFunctionalExtras.h>
#include <llvm/Support/Error.h>

#include <optional>
#include <string>
#include <string_view>

namespace spelld::text {

/// Far above any source file, and low enough for offsets to fit 32 bits in any encoding.
constexpr size_t kMaxFileSize = size_t{512} << 20;
llvm::Error tooLargeError();

enum class Encoding { Utf8, Utf8WithMark, Utf16Little, Utf16Big };

struct TextFile {
  /// UTF-8 without a byte-order mark. Bytes that are not UTF-8 stay as they were.
  std::string text;
  Encoding encoding = Encoding::Utf8;
};

/// Errors here name their cause but not the path.
llvm::Expected<TextFile> readTextFile(const platform::AbsolutePath &path);
llvm::Expected<TextFile> decodeText(std::string bytes);
/// The bytes that `decodeText` would turn into this text.
llvm::Expected<std::string> encodeText(std::string_view text, Encoding encoding);

/// Shows `rejects` the file's first bytes. If it returns true, reads no further and gives nothing.
/// A caller that reads many files can pass the last one's text as `bytes`, to reuse its memory.
llvm::Expected<std::optional<TextFile>>
readTextFileUnless(const platform::AbsolutePath &path,
                   llvm::function_ref<bool(std::string_view head)> rejects, std::string bytes = {});

/// Replaces the text, in the same encoding. Fails if the file no longer holds `original`.
llvm::Error rewriteTextFile(const platform::AbsolutePath &path, const TextFile &original,
                            std::string_view newText);

/// Leaves the file wholly old or wholly new. Keeps its mode, owner and links. Refuses a read-only
/// file, and creates a missing one.
llvm::Error writeAtomically(const platform::AbsolutePath &path, std::string_view bytes);

} // namespace spelld::text
