#include "server/change/name_uses.h"

#include "server/project/walk.h"
#include "spell/syntax/lexer.h"

#include <llvm/ADT/StringRef.h>
#include <utf8proc.h>

#include <algorithm>
#include <optional>

namespace spelld::change {
namespace {

/// How far back a URL's scheme is looked for, which bounds the work in a very long line.
constexpr size_t kMaxUrlBytes = 2048;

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

/// `before` is the line up to the name.
bool isInAddress(llvm::StringRef before) {
  const llvm::StringRef near = before.take_back(kMaxUrlBytes);
  if (near.substr(near.find_last_of(" \t\"'{$") + 1).contains("://"))
    return true;
  before = before.ltrim();
  if (!before.consume_front("#"))
    return false;
  before = before.ltrim();
  return (before.consume_front("include") || before.consume_front("import")) &&
         (before.ltrim().starts_with('"') || before.ltrim().starts_with('<'));
}

/// Classifies ascending offsets. With a draft it skips the lines between them.
class Classifier {
public:
  Classifier(std::string_view text, const spell::Language &language, const spell::Draft *draft)
      : text_(text), language_(language), draft_(draft) {}

  std::vector<NameUse> findUses(std::string_view name) {
    std::vector<NameUse> uses;
    for (const uint32_t offset : findName(text_, name))
      if (const std::optional<NameUse::Kind> kind = classify(offset, offset + name.size()))
        uses.push_back({offset, *kind});
    return uses;
  }

private:
  std::optional<NameUse::Kind> classify(uint32_t begin, uint32_t end) {
    lexLineOf(begin);
    if (isInAddress(text_.substr(lineBegin_, begin - lineBegin_)))
      return std::nullopt;
    const auto span = std::ranges::upper_bound(spans_, begin, {}, &spell::Span::end);
    if (span == spans_.end() || span->begin > begin || span->context == spell::Context::String)
      return NameUse::Kind::Other;
    if (span->context != spell::Context::Identifier)
      return language_.allowsUnseenFixes ? NameUse::Kind::Mention : NameUse::Kind::Other;
    // In Lisp and CSS a hyphen joins it to a longer name.
    if ((span->begin < begin && text_[begin - 1] == '-') || (end < span->end && text_[end] == '-'))
      return std::nullopt;
    return NameUse::Kind::Identifier;
  }

  void lexLineOf(uint32_t offset) {
    if (draft_ && nextLine_ <= offset) {
      const uint32_t line = draft_->lines().lineAt(offset);
      nextLine_ = draft_->lines().lineStart(line);
      state_ = draft_->stateBefore(line);
    }
    while (nextLine_ <= offset) {
      spans_.clear();
      lineBegin_ = nextLine_;
      nextLine_ = spell::lexLine(language_, text_, lineBegin_, state_, spans_).next;
    }
  }

  std::string_view text_;
  const spell::Language &language_;
  const spell::Draft *draft_;
  spell::LexerState state_;
  uint32_t lineBegin_ = 0;
  uint32_t nextLine_ = 0;
  std::vector<spell::Span> spans_;
};

} // namespace

std::vector<NameUse> findUses(std::string_view text, const spell::Language &language,
                              std::string_view name) {
  return Classifier(text, language, nullptr).findUses(name);
}

std::vector<NameUse> findUses(const spell::Draft &draft, std::string_view name) {
  return Classifier(draft.text(), draft.language(), &draft).findUses(name);
}

std::optional<FileUses> findUsesInFile(const std::string &path, std::string_view name) {
  std::optional<platform::TextFile> file = llvm::expectedToOptional(platform::readTextFile(path));
  if (!file)
    return std::nullopt;
  const spell::Language &language = spell::languageOf(path, file->text);
  std::vector<NameUse> uses = findUses(file->text, language, name);
  if (uses.empty())
    return std::nullopt;
  return FileUses{path, std::move(*file), &language, std::move(uses)};
}

std::vector<FileUses> findUsesInFolder(const std::string &folder, std::string_view name) {
  std::vector<FileUses> files;
  for (const project::FileEntry &entry : project::listAllFiles(folder).files)
    if (std::optional<FileUses> found = findUsesInFile(entry.path, name))
      files.push_back(std::move(*found));
  return files;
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

bool hasIdentifier(const std::vector<NameUse> &uses) {
  return std::ranges::any_of(
      uses, [](const NameUse &use) { return use.kind == NameUse::Kind::Identifier; });
}

} // namespace spelld::change
