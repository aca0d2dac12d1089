// After a header, each line is one finding: path, rule, text, and a fingerprint of the line that it
// stands in. Lines are sorted and each is complete alone, so that branches seldom conflict and any
// union of their lines is valid.
#include "server/config/baseline.h"

#include "server/platform/log.h"
#include "server/text/text_file.h"
#include "spell/rules/table.h"
#include "support/lines.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringMap.h>
#include <llvm/Support/xxhash.h>

#include <algorithm>

namespace spelld::config {
namespace {

constexpr llvm::StringLiteral kHeader = "# spelld baseline, version ";
constexpr unsigned kVersion = 1;
constexpr size_t kFields = 4;
/// It only has to tell apart the lines of one file that hold the same word.
constexpr unsigned kFingerprintDigits = 8;

/// Writes as `%XX` the bytes that could end a field or a line, or make a path look like a comment.
std::string escape(std::string_view field) {
  std::string escaped;
  for (char c : field) {
    if (static_cast<unsigned char>(c) < ' ' || c == '%' || c == '#')
      escaped += '%' + llvm::toHex(llvm::StringRef(&c, 1));
    else
      escaped += c;
  }
  return escaped;
}

std::string unescape(llvm::StringRef field) {
  std::string plain;
  for (; !field.empty(); field = field.drop_front()) {
    uint8_t byte = field.front();
    if (byte == '%' && field.size() > 2 && llvm::tryGetHexFromNibbles(field[1], field[2], byte))
      field = field.drop_front(2);
    plain += static_cast<char>(byte);
  }
  return plain;
}

/// Blanks are left out, so that indenting or reformatting a line keeps its fingerprint.
std::string fingerprintOf(std::string_view line) {
  std::string bare(line);
  std::erase_if(bare, [](char c) { return c == ' ' || c == '\t'; });
  auto hash = static_cast<uint32_t>(llvm::xxh3_64bits(llvm::StringRef(bare)));
  return llvm::utohexstr(hash, /*LowerCase=*/true, kFingerprintDigits);
}

std::vector<std::string> entriesFor(std::string_view text,
                                    const std::vector<spell::Finding> &findings) {
  std::vector<std::string> entries;
  LineRange line;
  std::string fingerprint;
  for (const spell::Finding &finding : findings) {
    if (finding.begin < line.begin || finding.begin >= line.end) {
      line = lineAround(text, finding.begin);
      fingerprint = fingerprintOf(line.textIn(text));
    }
    entries.push_back(std::string(nameOf(finding.rule)) + '\t' + escape(finding.textIn(text)) +
                      '\t' + fingerprint);
  }
  return entries;
}

llvm::StringRef withoutFingerprint(llvm::StringRef entry) { return entry.rsplit('\t').first; }

bool takeOne(llvm::StringMap<size_t> &counts, llvm::StringRef key) {
  auto found = counts.find(key);
  if (found == counts.end() || found->second == 0)
    return false;
  --found->second;
  return true;
}

llvm::Error checkHeader(llvm::StringRef line) {
  unsigned version = 0;
  if (!line.consume_front(kHeader) || line.trim().getAsInteger(10, version) || version == 0)
    return llvm::createStringError(
        "this is not a spelld baseline; make one with `spelld check --write-baseline=FILE`");
  if (version > kVersion)
    return llvm::createStringError("this baseline has format version %u, and this spelld reads "
                                   "only version %u; upgrade spelld, or write the baseline again",
                                   version, kVersion);
  return llvm::Error::success();
}

} // namespace

Baseline::Baseline(AbsolutePath path) : path_(std::move(path)) {}

llvm::Expected<Baseline> Baseline::load(const AbsolutePath &path) {
  auto file = text::readTextFile(path);
  if (!file)
    return file.takeError();
  // Emptying the file is the natural way to say that nothing is left.
  if (llvm::StringRef(file->text).trim().empty())
    return Baseline(path);
  auto [line, rest] = llvm::StringRef(file->text).split('\n');
  if (llvm::Error error = checkHeader(line))
    return error;
  Baseline baseline(path);
  for (unsigned number = 2; !rest.empty(); ++number) {
    std::tie(line, rest) = rest.split('\n');
    line = line.rtrim();
    if (line.empty() || line.starts_with("#"))
      continue;
    if (line.count('\t') != kFields - 1)
      return llvm::createStringError(line.starts_with("<<<<<<<")
                                         ? "line %u of the baseline starts a merge conflict"
                                         : "line %u of the baseline lacks its four fields",
                                     number);
    auto [key, entry] = line.split('\t');
    baseline.entries_[key.str()].push_back(entry.str());
  }
  platform::logInfo("read the baseline ", path);
  return baseline;
}

bool Baseline::isBaseline(std::string_view text) { return text.starts_with(kHeader); }

void Baseline::hide(const AbsolutePath &path, std::string_view text,
                    std::vector<spell::Finding> &findings) const {
  auto known = findings.empty() ? entries_.end() : entries_.find(keyOf(path));
  if (known == entries_.end())
    return;
  // Each entry hides one finding: the one in its line, or the same word in a line since edited.
  llvm::StringMap<size_t> byLine;
  llvm::StringMap<size_t> byWord;
  for (const std::string &entry : known->second) {
    ++byLine[entry];
    ++byWord[withoutFingerprint(entry)];
  }
  std::vector<std::string> entries = entriesFor(text, findings);
  std::vector<bool> inKnownLine;
  inKnownLine.reserve(entries.size());
  for (const std::string &entry : entries)
    inKnownLine.push_back(takeOne(byLine, entry) && takeOne(byWord, withoutFingerprint(entry)));
  std::vector<spell::Finding> unknown;
  for (size_t i = 0; i < findings.size(); ++i)
    if (!inKnownLine[i] && !takeOne(byWord, withoutFingerprint(entries[i])))
      unknown.push_back(std::move(findings[i]));
  platform::logDebug("findings that the baseline hides in ", path, ": ",
                     findings.size() - unknown.size());
  findings = std::move(unknown);
}

std::vector<AbsolutePath> Baseline::paths() const {
  std::vector<AbsolutePath> paths;
  paths.reserve(entries_.size());
  for (const auto &[key, entries] : entries_)
    paths.push_back(path_.parent().resolve(unescape(key)));
  return paths;
}

std::optional<AbsolutePath>
Baseline::findSameLines(std::span<const AbsolutePath> candidates, std::string_view text,
                        const std::vector<spell::Finding> &findings) const {
  std::vector<std::string> own = entriesFor(text, findings);
  std::ranges::sort(own);
  std::optional<AbsolutePath> best;
  size_t most = 0;
  for (const AbsolutePath &candidate : candidates) {
    const auto known = entries_.find(keyOf(candidate));
    if (known == entries_.end())
      continue;
    const size_t shared = std::ranges::count_if(known->second, [&](const std::string &entry) {
      return std::ranges::binary_search(own, entry);
    });
    if (shared > most && 2 * shared >= known->second.size()) {
      most = shared;
      best = candidate;
    }
  }
  return best;
}

void Baseline::record(const AbsolutePath &path, std::string_view text,
                      const std::vector<spell::Finding> &findings) {
  std::vector<std::string> entries = entriesFor(text, findings);
  std::ranges::sort(entries);
  if (entries.empty())
    entries_.erase(keyOf(path));
  else
    entries_[keyOf(path)] = std::move(entries);
}

llvm::Error Baseline::save() const {
  std::string text = kHeader.str() + std::to_string(kVersion) + '\n';
  for (const auto &[key, entries] : entries_) {
    // Git sees a conflict in changes to neighbouring lines, so files are kept apart.
    text += '\n';
    for (const std::string &entry : entries)
      text.append(key).append("\t").append(entry).append("\n");
  }
  return text::writeAtomically(path_, text);
}

std::string Baseline::keyOf(const AbsolutePath &path) const {
  return escape(path.seenFrom(path_.parent()));
}

} // namespace spelld::config
