#include "server/config/inputs.h"

#include "server/platform/file_system.h"
#include "server/platform/log.h"
#include "server/text/text_file.h"

#include <llvm/ADT/Hashing.h>
#include <llvm/ADT/StringExtras.h>

#include <algorithm>
#include <chrono>

namespace spelld::config {
namespace {

/// The coarsest clock of a common file system. Two writes within it may get the same time.
constexpr std::chrono::seconds kTimeResolution{2};

/// 0 for a missing file, and nothing for one that changed a moment ago.
std::optional<uint64_t> hashOfStatus(const AbsolutePath &path) {
  const platform::Result<platform::FileStatus> status = platform::statusOf(path);
  if (!status)
    return 0;
  const std::chrono::nanoseconds now(platform::currentFileTime());
  const std::chrono::nanoseconds modified(status->modified);
  if (now - kTimeResolution < modified && modified < now + kTimeResolution)
    return std::nullopt;
  return llvm::hash_combine(status->modified, status->changed, status->size, status->identity);
}

std::vector<std::string> namesIn(const AbsolutePath &folder, Inputs::NameFilter filter) {
  std::vector<std::string> names;
  if (auto opened = platform::OpenFolder::open(folder))
    for (platform::FolderEntry &entry : opened->readEntries())
      if (filter(entry.name))
        names.push_back(std::move(entry.name));
  std::ranges::sort(names);
  return names;
}

uint64_t hashOf(const std::vector<std::string> &names) { return llvm::hash_combine_range(names); }

uint64_t hashOfText(const AbsolutePath &path) {
  auto file = text::readTextFile(path);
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

std::vector<std::string> Inputs::list(const AbsolutePath &folder, NameFilter filter) {
  std::vector<std::string> names = namesIn(folder, filter);
  noteListing(folder, filter, names);
  return names;
}

void Inputs::noteListing(const AbsolutePath &folder, NameFilter filter,
                         const std::vector<std::string> &names) {
  // Most folders are never looked at again, so their status is not asked for until one is.
  observations_.push_back({Kind::Listing, folder, filter, std::nullopt, hashOf(names)});
}

bool Inputs::exists(const AbsolutePath &path) {
  bool found = platform::exists(path);
  observations_.push_back({Kind::Existence, path, nullptr, std::nullopt, found ? 1U : 0U});
  return found;
}

void Inputs::watch(const AbsolutePath &path) {
  // Reading it is the only way to be sure of a file that has just been written.
  if (std::optional<uint64_t> statusHash = hashOfStatus(path))
    observations_.push_back({Kind::Status, path, nullptr, statusHash, *statusHash});
  else
    observations_.push_back({Kind::Text, path, nullptr, statusHash, hashOfText(path)});
}

void Inputs::dependOn(const AbsolutePath &path) {
  digest.add(path.string());
  if (const auto status = platform::statusOf(path)) {
    digest.add(status->size);
    digest.add(status->changed);
  }
}

std::optional<std::string> Inputs::read(const AbsolutePath &path, Owner owner) {
  auto file = text::readTextFile(path);
  bool readable = static_cast<bool>(file);
  std::string content = readable ? std::move(file->text) : llvm::toString(file.takeError());
  observations_.push_back({Kind::Text, path, nullptr, std::nullopt, llvm::hash_value(content)});
  digest.add(path.string());
  digest.add(content);
  if (readable)
    return content;
  report(path, 0, "cannot be read: " + content, owner);
  return std::nullopt;
}

std::optional<Value> Inputs::parse(const AbsolutePath &path, std::string_view text, Owner owner) {
  platform::logInfo("reading the settings in ", path);
  Parsed parsed = parseByName(path.fileName(), text);
  if (auto *value = std::get_if<Value>(&parsed))
    return std::move(*value);
  auto &error = std::get<SyntaxError>(parsed);
  report(path, error.line,
         owner == Owner::OtherChecker ? "this file is not honoured: " + error.message
                                      : error.message,
         owner);
  return std::nullopt;
}

void Inputs::report(const AbsolutePath &path, unsigned line, std::string message, Owner owner) {
  problems.push_back({path, line, std::move(message), owner == Owner::Spelld});
}

std::vector<AbsolutePath> Inputs::findChanges() {
  std::vector<AbsolutePath> changed;
  for (Observation &earlier : observations_) {
    std::optional<uint64_t> statusHash = hashOfStatus(earlier.path);
    if (statusHash && statusHash == earlier.statusHash)
      continue;
    uint64_t hash = statusHash == 0 ? 0 : 1;
    if (earlier.kind == Kind::Listing)
      hash = hashOf(namesIn(earlier.path, earlier.filter));
    else if (earlier.kind == Kind::Text)
      hash = hashOfText(earlier.path);
    else if (earlier.kind == Kind::Status)
      hash = statusHash.value_or(1);
    if (hash != earlier.contentHash)
      changed.push_back(earlier.path);
    earlier.statusHash = statusHash;
    earlier.contentHash = hash;
  }
  return changed;
}

} // namespace spelld::config
