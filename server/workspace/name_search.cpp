#include "server/workspace/name_search.h"

#include "server/workspace/walk.h"

#include <llvm/ADT/StringRef.h>
#include <utf8proc.h>

namespace spelld::workspace {
namespace {

bool startsWithNameCharacter(std::string_view text) {
  utf8proc_int32_t codePoint = 0;
  const auto *bytes = reinterpret_cast<const utf8proc_uint8_t *>(text.data());
  if (utf8proc_iterate(bytes, static_cast<utf8proc_ssize_t>(text.size()), &codePoint) <= 0)
    return false;
  // Letters, marks and decimal digits are consecutive categories.
  const utf8proc_category_t category = utf8proc_category(codePoint);
  return codePoint == '_' || (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ND);
}

bool endsWithNameCharacter(std::string_view text) {
  if (text.empty() || text.ends_with("\\n") || text.ends_with("\\r") || text.ends_with("\\t"))
    return false;
  size_t start = text.size() - 1;
  while (start > 0 && (text[start] & 0xC0) == 0x80)
    --start;
  return startsWithNameCharacter(text.substr(start));
}

} // namespace

std::vector<NameUses> findNameInFolder(const std::string &folder, std::string_view name) {
  std::vector<NameUses> uses;
  for (FileEntry &entry : listAllFiles(folder)) {
    std::optional<TextFile> file = llvm::expectedToOptional(readTextFile(entry.path));
    if (!file)
      continue;
    if (std::vector<uint32_t> offsets = findName(file->text, name); !offsets.empty())
      uses.push_back({std::move(entry.path), std::move(*file), std::move(offsets)});
  }
  return uses;
}

std::vector<uint32_t> findName(std::string_view text, std::string_view name) {
  std::vector<uint32_t> offsets;
  if (name.empty())
    return offsets;
  const llvm::StringRef searched(text); // Its `find` skips ahead, unlike the standard one.
  for (size_t at = searched.find(name); at != llvm::StringRef::npos;) {
    const bool whole = !endsWithNameCharacter(text.substr(0, at)) &&
                       !startsWithNameCharacter(text.substr(at + name.size()));
    if (whole)
      offsets.push_back(static_cast<uint32_t>(at));
    at = searched.find(name, at + (whole ? name.size() : 1));
  }
  return offsets;
}

} // namespace spelld::workspace
