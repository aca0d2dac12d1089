#include "server/change/name_uses.h"

#include "server/change/language_kind.h"
#include "server/change/path_syntax.h"
#include "spell/syntax/lexer.h"
#include "support/assert.h"
#include "support/bytes.h"

#include <llvm/ADT/StringRef.h>
#include <utf8proc.h>

#include <algorithm>
#include <optional>

namespace spelld::change {
namespace {

using llvm::StringRef;

/// How much of a line is looked at on each side of a name. It bounds the work in a minified file.
constexpr size_t kMaxContextBytes = 2048;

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

/// A comma may follow the name, as it does in the Go tag `json:"name,omitempty"`.
bool isAloneInQuotes(StringRef before, StringRef after) {
  // "package.name" and "name:main" are looked up when the program runs.
  const auto isInDottedName = [](char byte) {
    return bytes::is(byte, bytes::kName) || byte == '.' || byte == ':';
  };
  while (!before.empty() && isInDottedName(before.back()))
    before = before.drop_back();
  after = after.drop_while(isInDottedName);
  if (before.empty() || !StringRef("\"'`").contains(before.back()))
    return false;
  after.consume_front("\\");
  return after.starts_with(before.back()) || (before.ends_with(":\"") && after.starts_with(","));
}

/// A cell of a table, either side of `key=value`, or all the text of an XML element.
bool isWholeField(StringRef before, StringRef after) {
  before = before.rtrim(' ');
  after = after.ltrim(' ');
  return (before.empty() || StringRef(",;|\t=:>").contains(before.back())) &&
         (after.empty() || StringRef(",;|\t=:<").contains(after.front()));
}

} // namespace

UseClassifier::UseClassifier(std::string_view text, const spell::Language &language)
    : text_(text), language_(language), kind_(kindOf(language)) {}

UseClassifier::UseClassifier(const spell::Draft &draft)
    : UseClassifier(draft.text(), draft.language()) {
  draft_ = &draft;
}

std::vector<NameUse> UseClassifier::classifyAll(const std::vector<uint32_t> &offsets,
                                                size_t length) {
  SPELLD_ASSERT(std::ranges::is_sorted(offsets));
  std::vector<NameUse> uses;
  for (const uint32_t offset : offsets)
    if (const std::optional<NameUse> use = classify(offset, offset + length))
      uses.push_back(*use);
  return uses;
}

std::vector<NameUse> UseClassifier::findUses(std::string_view name) {
  std::vector<NameUse> uses = classifyAll(findName(text_, name), name.size());
  std::erase_if(uses, [](const NameUse &use) {
    return use.isImported && use.kind != NameUse::Kind::Identifier;
  });
  return uses;
}

bool UseClassifier::mayNameFile(uint32_t begin, uint32_t end) {
  const std::optional<NameUse> use = classify(begin, end);
  if (!use)
    return false;
  // A file's name may have spaces in it.
  const spell::Span *span = spanAt(begin);
  const bool endsLikePath = span && span->context == spell::Context::String &&
                            endsWithExtension(StringRef(text_).slice(begin, span->end));
  return use->isInPath || use->isImported || use->isData || endsLikePath;
}

std::optional<NameUse> UseClassifier::classify(uint32_t begin, uint32_t end) {
  lexLineOf(begin);
  const StringRef before = StringRef(text_).slice(lineBegin_, begin).take_back(kMaxContextBytes);
  const StringRef after =
      StringRef(text_).slice(end, nextLine_).take_front(kMaxContextBytes).rtrim("\r\n");
  const spell::Span *span = spanAt(begin);
  const bool isIdentifier = span && span->context == spell::Context::Identifier;

  NameUse use{.offset = begin, .isDeclared = isIdentifier && span->declared};
  const bool isImportedPath = isInImportedPath(language_, before);
  if (isIdentifier && kind_ == LanguageKind::Program && !isImportedPath) {
    if (span->end < end && text_[span->end] == '-' && !hasHyphenatedNames(language_))
      return std::nullopt; // A subtraction that is spelled like the name of a file.
    use.kind = NameUse::Kind::Identifier;
    use.isImported = isImportedModule(language_, before, after);
    return use;
  }
  if (isInUrl(before))
    return std::nullopt;
  use.isImported = isImportedPath;
  use.isInPath = isImportedPath || isInPath(before, after);
  if (span && isMention(*span)) {
    use.kind = NameUse::Kind::Mention;
    use.isInQuotedCode = span->code;
    return use;
  }
  const bool isVariable = before.ends_with("$") || before.ends_with("${") || before.ends_with("$(");
  if (isIdentifier && (!use.isInPath || isVariable)) {
    use.kind = NameUse::Kind::Identifier;
    use.isInPath = false;
  }
  const bool hasFields = kind_ == LanguageKind::Data || kind_ == LanguageKind::Unknown;
  use.isData = !use.isInPath &&
               ((isIdentifier && kind_ == LanguageKind::Data) || isAloneInQuotes(before, after) ||
                (hasFields && isWholeField(before, after)));
  return use;
}

bool UseClassifier::isMention(const spell::Span &span) const {
  if (span.context == spell::Context::Comment)
    return kind_ != LanguageKind::Unknown;
  return span.context == spell::Context::Prose && kind_ == LanguageKind::Document;
}

const spell::Span *UseClassifier::spanAt(uint32_t offset) const {
  const auto span = std::ranges::upper_bound(spans_, offset, {}, &spell::Span::end);
  return span == spans_.end() || span->begin > offset ? nullptr : &*span;
}

void UseClassifier::lexLineOf(uint32_t offset) {
  SPELLD_ASSERT(lineBegin_ <= offset && offset < text_.size());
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

std::vector<NameUse> findUses(std::string_view text, const spell::Language &language,
                              std::string_view name) {
  return UseClassifier(text, language).findUses(name);
}

std::vector<NameUse> findUses(const spell::Draft &draft, std::string_view name) {
  return UseClassifier(draft).findUses(name);
}

bool mayNameFile(const spell::Draft &draft, uint32_t begin, uint32_t end) {
  return UseClassifier(draft).mayNameFile(begin, end);
}

bool mayNameFile(std::string_view text, const spell::Language &language, uint32_t begin,
                 uint32_t end) {
  return UseClassifier(text, language).mayNameFile(begin, end);
}

std::vector<uint32_t> findName(std::string_view text, std::string_view name) {
  std::vector<uint32_t> offsets;
  if (name.empty())
    return offsets;
  const StringRef searched(text); // Its `find` skips ahead, unlike the standard one.
  for (size_t at = searched.find(name); at != StringRef::npos;) {
    const bool whole = !endsWithNameCharacter(text.substr(0, at)) &&
                       !startsWithNameCharacter(text.substr(at + name.size()));
    if (whole)
      offsets.push_back(static_cast<uint32_t>(at));
    at = searched.find(name, at + (whole ? name.size() : 1));
  }
  return offsets;
}

std::vector<uint32_t> findNameIgnoringCase(std::string_view text, std::string_view name) {
  return findName(StringRef(text).lower(), StringRef(name).lower());
}

bool hasIdentifier(const std::vector<NameUse> &uses) {
  return std::ranges::any_of(
      uses, [](const NameUse &use) { return use.kind == NameUse::Kind::Identifier; });
}

} // namespace spelld::change
