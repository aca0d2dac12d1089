#pragma once

#include <llvm/Support/Error.h>

#include <string>
#include <string_view>

namespace spelld::workspace {

enum class Encoding { Utf8, Utf8WithMark, Utf16Little, Utf16Big };

struct TextFile {
  /// UTF-8 without a byte-order mark. Bytes that are not UTF-8 stay as they were.
  std::string text;
  Encoding encoding = Encoding::Utf8;
};

/// Errors here name their cause but not the path.
llvm::Expected<TextFile> readTextFile(const std::string &path);
llvm::Expected<TextFile> decodeText(std::string bytes);

/// Replaces the text, in the same encoding. Fails if the file no longer holds `original`.
llvm::Error rewriteTextFile(const std::string &path, const TextFile &original,
                            std::string_view newText);

/// Leaves the file wholly old or wholly new. Keeps its mode and links.
llvm::Error writeAtomically(const std::string &path, std::string_view bytes);

} // namespace spelld::workspace
