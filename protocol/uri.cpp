#include "protocol/uri.h"

#include <llvm/Support/LSP/Protocol.h>
#include <llvm/Support/Path.h>

namespace spelld::protocol {

using llvm::lsp::URIForFile;

std::string pathOfUri(std::string_view uri) {
  const std::optional<URIForFile> parsed = llvm::expectedToOptional(URIForFile::fromURI(uri));
  if (!parsed || !parsed->file().starts_with('/') || parsed->file().contains('\0'))
    return {};
  llvm::SmallString<256> path = parsed->file();
  llvm::sys::path::remove_dots(path, /*remove_dot_dot=*/true);
  return std::string(path);
}

std::string uriOfPath(std::string_view path) {
  return llvm::cantFail(URIForFile::fromFile(path)).uri().str();
}

} // namespace spelld::protocol
