#include "server/change/rename_batch.h"

#include "server/platform/file_system.h"
#include "server/platform/parallel.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <algorithm>
#include <cstring>
#include <iterator>
#include <set>

namespace spelld::change {
namespace {

/// Finds which of many names a text holds, in any case and also inside longer names, in one pass.
class NameSieve {
public:
  /// The names are in lower case, and must outlive the sieve.
  explicit NameSieve(const std::vector<std::string> &names) : names_(names), starts_(kBuckets) {
    for (const auto [index, name] : llvm::enumerate(names))
      (name.size() < kStartBytes ? tooShort_ : starts_[bucketOf(name.data())]).push_back(index);
  }

  std::set<size_t> namesIn(std::string text) const {
    // A binary file may hold a name in UTF-16.
    text.erase(std::remove(text.begin() + std::min(text.find('\0'), text.size()), text.end(), '\0'),
               text.end());
    for (char &byte : text)
      byte = llvm::toLower(byte);
    std::set<size_t> found(tooShort_.begin(), tooShort_.end());
    for (size_t at = 0; at + kStartBytes <= text.size(); ++at)
      for (const size_t index : starts_[bucketOf(text.data() + at)])
        if (std::string_view(text).substr(at).starts_with(names_[index]))
          found.insert(index);
    return found;
  }

private:
  static constexpr size_t kStartBytes = sizeof(uint32_t);
  /// A prime, so that all four bytes count.
  static constexpr size_t kBuckets = 16381;

  static size_t bucketOf(const char *start) {
    uint32_t bytes = 0;
    std::memcpy(&bytes, start, kStartBytes);
    return bytes % kBuckets;
  }

  const std::vector<std::string> &names_;
  /// The names' numbers, by their first bytes.
  std::vector<std::vector<size_t>> starts_;
  std::vector<size_t> tooShort_;
};

std::string lowered(llvm::StringRef name) { return name.lower(); }

} // namespace

RenameBatch::RenameBatch(std::span<const RenameRequest> requests) {
  if (requests.empty())
    return;
  RenameRequest scope = requests.front();
  std::set<std::string> names;
  for (const RenameRequest &request : requests) {
    names.insert({lowered(request.name), lowered(request.newName)});
    // Git may ignore an origin.
    if (platform::isRegularFile(request.origin.path))
      scope.extraPaths.push_back(request.origin.path);
  }
  project_ = listScope(scope);
  findNames({names.begin(), names.end()});
}

void RenameBatch::findNames(const std::vector<std::string> &names) {
  const NameSieve sieve(names);
  std::vector<std::set<size_t>> namesByFile(project_.files.size());
  platform::forEachInParallel(project_.files.size(), [&](size_t file, unsigned) {
    const auto sift = [&](const AbsolutePath &, text::TextFile content) {
      namesByFile[file] = sieve.namesIn(std::move(content.text));
    };
    // Each plan must meet an unreadable file itself, to raise its doubt.
    if (!readFiles({project_.files[file]}, sift).empty())
      for (size_t name = 0; name < names.size(); ++name)
        namesByFile[file].insert(name);
  });
  for (const std::string &name : names)
    filesByName_[name] = {};
  for (const auto [path, found] : llvm::zip_equal(project_.files, namesByFile))
    for (const size_t name : found)
      filesByName_[names[name]].push_back(path);
}

void RenameBatch::narrow(RenameRequest &request) const {
  std::ranges::set_union(filesByName_.at(lowered(request.name)),
                         filesByName_.at(lowered(request.newName)),
                         std::back_inserter(request.filesWithNames.emplace()));
}

Plan RenameBatch::plan(RenameRequest request) const {
  narrow(request);
  return planRename(request, project_);
}

std::vector<SearchedFile> RenameBatch::findUses(RenameRequest request) const {
  request.newName = request.name;
  narrow(request);
  // Only a language server's edit can make the search fail.
  return llvm::cantFail(searchForRename(request, project_)).files;
}

} // namespace spelld::change
