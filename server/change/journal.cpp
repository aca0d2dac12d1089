// The file is a list of fields, each ended by a zero byte, because paths and text need not be
// UTF-8. That also makes it binary, so it is never checked for spelling.
#include "server/change/journal.h"

#include "server/platform/file_system.h"
#include "support/assert.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/xxhash.h>

namespace spelld::change {
namespace {

/// Windows and macOS ignore case, and Windows also knows the folder by a short name.
bool reachesGitFolder(const AbsolutePath &folder, std::string_view below) {
  const AbsolutePath path = platform::withStoredCase(folder / below);
  const std::string way = path.seenFrom(platform::withStoredCase(folder));
  return llvm::any_of(llvm::split(way, '/'),
                      [](llvm::StringRef name) { return name.equals_insensitive(".git"); });
}

using llvm::StringRef;

constexpr std::string_view kHeading = "spelld journal 1; see `spelld recover --help`\n";

uint64_t hashOf(std::string_view text) { return llvm::xxh3_64bits(StringRef(text)); }

class Writer {
public:
  explicit Writer(AbsolutePath folder) : folder_(std::move(folder)) {}

  void text(std::string_view field) {
    SPELLD_ASSERT(field.find('\0') == std::string_view::npos);
    (bytes_ += field) += '\0';
  }
  void number(uint64_t value) { text(std::to_string(value)); }
  void path(const AbsolutePath &value) { text(value.relativeTo(folder_)); }
  void version(const Journal::Version &value) {
    number(value.hash);
    number(value.edits.size());
    for (const Edit &edit : value.edits) {
      number(edit.begin);
      number(edit.end);
      text(edit.replacement);
    }
  }
  const std::string &bytes() const { return bytes_; }

private:
  AbsolutePath folder_;
  std::string bytes_;
};

/// After a bad field, it gives empty values and `isValid` is false.
class Reader {
public:
  Reader(AbsolutePath folder, StringRef bytes) : folder_(std::move(folder)), rest_(bytes) {}

  StringRef text() {
    valid_ &= rest_.contains('\0');
    const auto [field, rest] = rest_.split('\0');
    rest_ = rest;
    return valid_ ? field : StringRef();
  }
  template <typename Number> Number number() {
    Number value = 0;
    valid_ &= !text().getAsInteger(10, value);
    return value;
  }
  /// A journal may have come with someone else's repository, so it cannot name just any file.
  AbsolutePath path() {
    const StringRef field = text();
    valid_ &= platform::isNormalizedRelativePath(field) && !reachesGitFolder(folder_, field);
    return valid_ ? folder_ / field : AbsolutePath();
  }
  Journal::Version version() {
    Journal::Version value{number<uint64_t>()};
    for (auto count = number<size_t>(); valid_ && count > 0; --count)
      value.edits.push_back({number<uint32_t>(), number<uint32_t>(), text().str()});
    return value;
  }
  bool isValid() const { return valid_; }

private:
  AbsolutePath folder_;
  StringRef rest_;
  bool valid_ = true;
};

} // namespace

bool Journal::Version::matches(std::string_view text) const {
  return hashOf(text) == hash && areInOrder(edits, text.size());
}

Journal Journal::of(const Plan &plan, AbsolutePath folder) {
  SPELLD_ASSERT(!folder.empty());
  const auto reach = [&](const AbsolutePath &path) {
    while (!folder.empty() && !path.isUnder(folder))
      folder = folder.parent();
  };
  Journal journal;
  for (const FileChange &file : plan.files) {
    const std::string &text = file.original.text;
    reach(file.path);
    journal.files.push_back(
        {file.path,
         {hashOf(text), file.edits},
         {hashOf(applyEdits(text, file.edits)), invertEdits(text, file.edits)}});
  }
  for (const Move &move : plan.moves) {
    reach(move.from);
    reach(move.to);
  }
  journal.moves = plan.moves;
  journal.path = folder / kJournalName;
  return journal;
}

llvm::Error Journal::save() const {
  Writer writer(path.parent());
  writer.text(kHeading);
  writer.number(files.size());
  for (const File &file : files) {
    writer.path(file.path);
    writer.version(file.before);
    writer.version(file.after);
  }
  writer.number(moves.size());
  for (const Move &move : moves) {
    writer.path(move.from);
    writer.path(move.to);
  }
  return text::writeAtomically(path, writer.bytes());
}

llvm::Expected<Journal> Journal::load(const AbsolutePath &path) {
  llvm::Expected<text::TextFile> file = text::readTextFile(path);
  if (!file)
    return file.takeError();
  Reader reader(path.parent(), file->text);
  const bool hasHeading = reader.text() == StringRef(kHeading);
  Journal journal{path};
  for (auto count = reader.number<size_t>(); reader.isValid() && count > 0; --count)
    journal.files.push_back({reader.path(), reader.version(), reader.version()});
  for (auto count = reader.number<size_t>(); reader.isValid() && count > 0; --count)
    journal.moves.push_back({reader.path(), reader.path()});
  if (!hasHeading || !reader.isValid())
    return llvm::createStringError("it is damaged, or is no journal of this version of spelld");
  return journal;
}

std::optional<AbsolutePath> findJournal(AbsolutePath path) {
  for (; !path.empty(); path = path.parent())
    if (platform::isRegularFile(path / kJournalName))
      return path / kJournalName;
  return std::nullopt;
}

} // namespace spelld::change
