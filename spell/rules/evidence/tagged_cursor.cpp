#include "spell/rules/evidence/tagged_cursor.h"

#include "spell/rules/evidence/marks.h"
#include "support/bytes.h"

namespace spelld::spell {
namespace {

using namespace bytes;

constexpr int kMostAdverbs = 3;

/// The nearest mark before the word, apart from its own capital.
Mark markBefore(const Cursor &cursor) {
  Mark nearest = Mark::None;
  for (const Mark mark : marksBefore(cursor.text, cursor.passage, cursor.index))
    if (mark != Mark::Capital && mark != Mark::CapitalOnNewLine)
      nearest = mark;
  return nearest;
}

std::string_view gapBefore(const Cursor &cursor, size_t index) {
  return slice(cursor.text, cursor.passage[index - 1].word.end, cursor.passage[index].word.begin);
}

bool holdsBlank(std::string_view gap) {
  return gap.find_first_of(" \t\r\n") != std::string_view::npos;
}

} // namespace

TaggedCursor::TaggedCursor(const Cursor &cursor) : cursor_(cursor) {
  static constexpr Set kAttachedSigns("/'(=_[<`*-", kDigit);
  const Token &token = cursor.token();
  if (isWordOfSentence(token) && !kAttachedSigns.has(at(cursor.text, token.word.end)) &&
      cursor.hasOrdinaryCase()) {
    id_ = token.id;
    tags_ = taggedWord(id_).tags;
  } else {
    tags_ = tag::kName;
  }
}

TaggedCursor TaggedCursor::next() const {
  if (!*this)
    return {};
  if (const Token *token = cursor_.next()) {
    const Cursor next = cursor_.movedTo(*token);
    // A capital on a new line starts a sentence, even if the line above has no full stop.
    return isUpper(next.written().front()) && next.startsLine() ? TaggedCursor()
                                                                : TaggedCursor(next);
  }
  size_t index = cursor_.index + 1;
  while (is(tag::kName) && index < cursor_.passage.size() && !holdsBlank(gapBefore(cursor_, index)))
    ++index;
  if (index == cursor_.passage.size())
    return {};
  const std::string_view gap = gapBefore(cursor_, index);
  if (!holdsBlank(gap) || gap.find_first_not_of(" `") != std::string_view::npos)
    return {};
  const TaggedCursor next(cursor_.movedTo(cursor_.passage[index]));
  return is(tag::kName) || next.is(tag::kName) ? next : TaggedCursor();
}

TaggedCursor TaggedCursor::previous() const {
  const Token *token = *this ? cursor_.previous() : nullptr;
  if (!token || (isUpper(cursor_.written().front()) && cursor_.startsLine()))
    return {};
  return TaggedCursor(cursor_.movedTo(*token));
}

TaggedCursor TaggedCursor::nextAfterAdverbs() const {
  TaggedCursor word = next();
  for (int i = 0; i < kMostAdverbs && word.is(tag::kAdverb); ++i)
    word = word.next();
  return word;
}

TaggedCursor TaggedCursor::previousBeforeAdverbs() const {
  TaggedCursor word = previous();
  for (int i = 0; i < kMostAdverbs && word.is(tag::kAdverb); ++i)
    word = word.previous();
  return word;
}

// A word in the middle of a sentence that has a capital is a name, and has no id.
bool TaggedCursor::startsSentence() const {
  return id_ != kNoWord && isUpper(cursor_.written().front());
}

bool TaggedCursor::startsClause() const {
  if (id_ == kNoWord)
    return false;
  if (startsSentence())
    return true;
  if (const TaggedCursor before = previous())
    return before.isOnly(tag::kSubordinator, tag::kPreposition) && !before.is("as");
  const Mark mark = markBefore(cursor_);
  return mark == Mark::Comma || mark == Mark::Stop || mark == Mark::Edge;
}

bool TaggedCursor::endsClause() const {
  if (!*this)
    return false;
  const size_t end = cursor_.token().word.end;
  const char after = at(cursor_.text, end + 1);
  return isOneOf(at(cursor_.text, end), ".,;:)?!") && (after == '\0' || isOneOf(after, " \r\n\""));
}

bool TaggedCursor::takesObject() const {
  const TaggedCursor object = next();
  // In `the call it makes` and `the check this needs`, a clause starts instead.
  const TaggedCursor after = object.nextAfterAdverbs();
  if (object.is(tag::kArticle | tag::kPossessive))
    return static_cast<bool>(after);
  return object.is(tag::kDeterminer | tag::kObject) && !object.isAnyOf({"one", "no"}) &&
         !after.is(tag::kFiniteAuxiliary | tag::kUsuallyVerbInS);
}

} // namespace spelld::spell
