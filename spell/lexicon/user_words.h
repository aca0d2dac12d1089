#pragma once

#include "spell/lexicon/ban.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace spelld::spell {

/// The words and names that the user accepts or forbids. Where two entries disagree, the one added
/// later wins. Copies share their entries, so a long list is held once however many use it.
class UserWords {
public:
  /// Accepts `entry` in any case, with its plural and its possessive. An entry such as `add-on` or
  /// `node.js` is never seen whole, so each of its parts is accepted.
  void accept(std::string_view entry);
  /// Accepts this spelling of a word or a whole name, and no other case or form.
  void acceptExactly(std::string_view entry);
  /// A word that is forbidden in any case is forbidden with its possessive too.
  void forbid(Ban ban);
  /// Adds all the entries of `other`, without copying them.
  void append(const UserWords &other);

  /// Whether `word`, as written, or the whole `name` that it is part of, is accepted. An entry may
  /// also be a run of the name's parts: `libFoo` accepts `Foo` in `initLibFooNow`.
  bool accepts(std::string_view word, std::string_view name) const;

  bool forbidsAny() const { return forbidsAny_; }
  /// Null unless the word or whole name is forbidden. Asked about every word when `forbidsAny()`.
  std::shared_ptr<const Ban> forbidden(std::string_view wordOrName) const;

  bool forbidsPhrases() const { return forbidsPhrases_; }
  /// The forbidden phrases whose `firstPieceOf` is this one in any case, the latest first.
  std::vector<std::shared_ptr<const Ban>> phrasesStartingWith(std::string_view piece) const;

  /// What entries are compared by: lower case, composed accents and the plain apostrophe.
  static std::string keyOf(std::string_view entry);
  /// Whether the checker can ever see `entry` as one word or name.
  static bool isOneName(std::string_view entry);

private:
  struct List;

  List &listToChange();
  bool hasAccepted(std::string_view key) const;
  bool hasAcceptedExactly(std::string_view text) const;
  std::shared_ptr<const Ban> findForbidden(std::string_view key) const;
  bool acceptsFormOf(std::string_view text) const;
  bool acceptsRunAround(std::string_view word, std::string_view name) const;

  /// The earliest first. A list that is shared never changes.
  std::vector<std::shared_ptr<List>> lists_;
  bool forbidsAny_ = false;
  bool forbidsPhrases_ = false;
};

} // namespace spelld::spell
