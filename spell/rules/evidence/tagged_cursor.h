#pragma once

#include "spell/lexicon/word_tags.h"
#include "spell/rules/evidence/cursor.h"

namespace spelld::spell {

/// A cursor that knows its word's parts of speech, for rules that match a short phrase. A step that
/// meets punctuation or the end of the passage gives an empty cursor. That has no tags and only
/// empty neighbours, so a rule can chain its steps without testing each.
class TaggedCursor {
public:
  TaggedCursor() = default;
  /// Code, names and words with a sign attached get `tag::kName` alone.
  explicit TaggedCursor(const Cursor &cursor);

  explicit operator bool() const { return !cursor_.passage.empty(); }
  const Cursor &cursor() const { return cursor_; }
  /// `kNoWord` for a name.
  WordId id() const { return id_; }
  const TaggedWord &forms() const { return taggedWord(id_); }

  /// Whether it has any of the tags.
  bool is(Tags tags) const { return (tags_ & tags) != 0; }
  bool is(std::string_view word) const { return textOf(id_) == word; }
  bool isAnyOf(std::initializer_list<std::string_view> words) const {
    return std::ranges::count(words, textOf(id_)) > 0;
  }
  /// Whether it has one of the first tags and none of the second.
  bool isOnly(Tags wanted, Tags unwanted) const { return is(wanted) && !is(unwanted); }

  TaggedCursor next() const;
  TaggedCursor previous() const;
  TaggedCursor nextAfterAdverbs() const;
  TaggedCursor previousBeforeAdverbs() const;

  /// After a full stop, or with a capital at the start of the passage.
  bool startsSentence() const;
  /// At the start of a sentence, or after a comma or a word such as `if`.
  bool startsClause() const;
  /// Whether a full stop, a comma or the like follows.
  bool endsClause() const;
  /// Whether the next word starts an object, as `the` does. That makes this word a verb.
  bool takesObject() const;

private:
  Cursor cursor_{};
  WordId id_ = kNoWord;
  Tags tags_ = 0;
};

} // namespace spelld::spell
