#include "server/config/inputs.h"

#include "server/platform/text_file.h"

#include <llvm/ADT/Hashing.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>

#include <dirent.h>

#include <algorithm>
#include <chrono>

namespace spelld::config {
namespace {

/// The coarsest clock of a common file system. Two writes within it may get the same time.
constexpr std::chrono::seconds kTimeResolution{2};

/// 0 for a missing file, and nothing for one that changed a moment ago.
std::optional<uint64_t> stampOf(const std::string &path) {
  llvm::sys::fs::file_status status;
  if (llvm::sys::fs::status(path, status))
    return 0;
  auto modified = status.getLastModificationTime();
  if (std::chrono::abs(std::chrono::system_clock::now() - modified) < kTimeResolution)
    return std::nullopt;
  return llvm::hash_combine(modified.time_since_epoch().count(), status.getSize(),
                            status.getUniqueID().getFile(), status.permissions());
}

/// Unlike LLVM's iterator, this builds no path for the many names that are of no interest.
std::vector<std::string> namesIn(const std::string &folder, Inputs::NameFilter filter) {
  std::vector<std::string> names;
  if (DIR *stream = ::opendir(folder.c_str())) {
    while (const dirent *entry = ::readdir(stream))
      if (filter(entry->d_name))
        names.emplace_back(entry->d_name);
    ::closedir(stream);
  }
  std::ranges::sort(names);
  return names;
}

uint64_t hashOf(const std::vector<std::string> &names) { return llvm::hash_combine_range(names); }

uint64_t hashOfText(const std::string &path) {
  auto file = platform::readTextFile(path);
  return llvm::hash_value(file ? file->text : llvm::toString(file.takeError()));
}

Parsed parseByName(llvm::StringRef path, std::string_view text) {
  if (auto error = findBadEncoding(text))
    return *error;
  if (path.ends_with(".toml"))
    return parseToml(text);
  if (path.ends_with(".yaml") || path.ends_with(".yml"))
    return parseYaml(text);
  if (path.ends_with(".json") || path.ends_with(".jsonc"))
    return parseJson(text);
  return parseIni(text);
}

} // namespace

std::vector<std::string> Inputs::list(const std::string &folder, NameFilter filter) {
  std::vector<std::string> names = namesIn(folder, filter);
  noteListing(folder, filter, names);
  return names;
}

void Inputs::noteListing(const std::string &folder, NameFilter filter,
                         const std::vector<std::string> &names) {
  // Most folders are never looked at again, so the stamp is left until one is.
  seen_.push_back({Kind::Listing, folder, filter, std::nullopt, hashOf(names)});
}

bool Inputs::exists(const std::string &path) {
  bool found = llvm::sys::fs::exists(path);
  seen_.push_back({Kind::Existence, path, nullptr, std::nullopt, found ? 1U : 0U});
  return found;
}

void Inputs::watch(const std::string &path) {
  // Reading it is the only way to be sure of a file that has just been written.
  if (std::optional<uint64_t> stamp = stampOf(path))
    seen_.push_back({Kind::Status, path, nullptr, stamp, *stamp});
  else
    seen_.push_back({Kind::Text, path, nullptr, stamp, hashOfText(path)});
}

std::optional<std::string> Inputs::read(const std::string &path, Owner owner) {
  auto file = platform::readTextFile(path);
  bool readable = static_cast<bool>(file);
  std::string content = readable ? std::move(file->text) : llvm::toString(file.takeError());
  seen_.push_back({Kind::Text, path, nullptr, std::nullopt, llvm::hash_value(content)});
  if (readable)
    return content;
  report(path, 0, "cannot be read: " + content, owner);
  return std::nullopt;
}

std::optional<Value> Inputs::parse(const std::string &path, std::string_view text, Owner owner) {
  Parsed parsed = parseByName(path, text);
  if (auto *value = std::get_if<Value>(&parsed))
    return std::move(*value);
  auto &error = std::get<SyntaxError>(parsed);
  report(path, error.line,
         owner == Owner::Peer ? "this file is not honoured: " + error.message : error.message,
         owner);
  return std::nullopt;
}

void Inputs::report(const std::string &path, unsigned line, std::string message, Owner owner) {
  problems.push_back({path, line, std::move(message), owner == Owner::Spelld});
}

std::vector<std::string> Inputs::findChanges() {
  std::vector<std::string> changed;
  for (Seen &seen : seen_) {
    std::optional<uint64_t> stamp = stampOf(seen.path);
    if (stamp && stamp == seen.stamp)
      continue;
    uint64_t hash = stamp == 0 ? 0 : 1;
    if (seen.kind == Kind::Listing)
      hash = hashOf(namesIn(seen.path, seen.filter));
    else if (seen.kind == Kind::Text)
      hash = hashOfText(seen.path);
    else if (seen.kind == Kind::Status)
      hash = stamp.value_or(1);
    if (hash != seen.contentHash)
      changed.push_back(seen.path);
    seen.stamp = stamp;
    seen.contentHash = hash;
  }
  return changed;
}

} // namespace spelld::config
