#include "spell/lexicon/user_words.h"

#include "spell/lexicon/word_text.h"
#include "spell/words/pieces.h"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <memory>
#include <ranges>
#include <unordered_map>
#include <unordered_set>

namespace spelld::spell {
namespace {

/// Trying each run of a name's parts is quadratic, and a longer name is generated.
constexpr size_t kMaxNameBytesForRuns = 128;
constexpr std::string_view kCurlyApostrophe = "\u2019";

bool isLower(char c) { return c >= 'a' && c <= 'z'; }
bool isLetter(char c) { return isUpper(c) || isLower(c) || !isAscii({&c, 1}); }
bool isNameByte(char c) { return isLetter(c) || (c >= '0' && c <= '9') || c == '_' || c == '\''; }

void replaceAll(std::string &text, std::string_view from, std::string_view to) {
  for (size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
}

/// Also drops invisible characters, such as the byte-order mark left where two files were joined.
std::string foldUnicode(std::string_view text) {
  utf8proc_uint8_t *bytes = nullptr;
  auto size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t *>(text.data()), text.size(), &bytes,
                   utf8proc_option_t(UTF8PROC_COMPOSE | UTF8PROC_IGNORE | UTF8PROC_CASEFOLD));
  std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(bytes, &std::free);
  return size < 0 ? std::string(text) : std::string(reinterpret_cast<char *>(bytes), size);
}

/// Whether one part of a name ends and another starts before `name[at]`.
bool isPartBoundary(std::string_view name, size_t at) {
  if (at == 0 || at == name.size() || !isLetter(name[at - 1]) || !isLetter(name[at]))
    return true;
  bool endsAcronym = at + 1 < name.size() && isLower(name[at + 1]);
  return isUpper(name[at]) && (!isUpper(name[at - 1]) || endsAcronym);
}

/// Whether the plural may end in `es`.
bool takesEs(std::string_view stem) {
  return stem.ends_with('s') || stem.ends_with('x') || stem.ends_with('z') || stem.ends_with('o') ||
         stem.ends_with("ch") || stem.ends_with("sh");
}

struct Hash : std::hash<std::string_view> {
  using is_transparent = void;
};
template <typename Value> using Map = std::unordered_map<std::string, Value, Hash, std::equal_to<>>;

} // namespace

/// Entries that were added one after another. An entry removes those of its own list that it
/// overrules. Those of earlier lists stay, so a search starts with the latest list.
struct UserWords::List {
  /// True for a whole entry, and false for one part of an entry, which overrules nothing.
  Map<bool> accepted;
  std::unordered_set<std::string, Hash, std::equal_to<>> acceptedExactly;
  Map<std::shared_ptr<const Ban>> forbidden;
  Map<std::shared_ptr<const Ban>> forbiddenExactly;
  /// By the key of their first piece, the latest first.
  Map<std::vector<std::shared_ptr<const Ban>>> phrases;

  bool acceptsWhole(std::string_view key) const {
    const auto found = accepted.find(key);
    return found != accepted.end() && found->second;
  }
};

bool Ban::isPhrase() const {
  return !UserWords::isOneName(text) || (onlyCorrectsCase() && !matchesCase.value_or(false));
}

std::string UserWords::keyOf(std::string_view entry) {
  std::string key(entry);
  for (char &c : key)
    if (isUpper(c))
      c = static_cast<char>(c - 'A' + 'a');
  if (isAscii(key) && key.find('\\') == std::string::npos)
    return key;
  replaceAll(key, kCurlyApostrophe, "'");
  replaceAll(key, "\\'", "'");
  return foldUnicode(key);
}

bool UserWords::isOneName(std::string_view entry) {
  return !entry.empty() && std::ranges::all_of(entry, isNameByte);
}

UserWords::List &UserWords::listToChange() {
  if (lists_.empty() || lists_.back().use_count() > 1)
    lists_.push_back(std::make_shared<List>());
  return *lists_.back();
}

void UserWords::accept(std::string_view entry) {
  List &list = listToChange();
  std::string key = keyOf(entry);
  if (list.forbidden.erase(key) != 0)
    list.forbidden.erase(key + "'s");
  if (const auto found = list.phrases.find(firstPieceOf(key)); found != list.phrases.end())
    std::erase_if(found->second, [&](const auto &ban) { return keyOf(ban->text) == key; });
  for (auto begin = key.begin(); begin != key.end();) {
    auto end = std::find_if_not(begin, key.end(), isNameByte);
    if (begin != end && end - begin < std::ssize(key))
      list.accepted.emplace(std::string(begin, end), false);
    begin = std::find_if(end, key.end(), isNameByte);
  }
  if (!key.empty())
    list.accepted[std::move(key)] = true;
  list.forbiddenExactly.erase(std::string(entry));
}

void UserWords::acceptExactly(std::string_view entry) {
  List &list = listToChange();
  list.acceptedExactly.emplace(entry);
  list.forbiddenExactly.erase(std::string(entry));
}

void UserWords::forbid(Ban ban) {
  ban.text = std::string(bytes::trimmed(ban.text));
  if (ban.text.empty())
    return;
  List &list = listToChange();
  const auto shared = std::make_shared<const Ban>(ban);
  if (ban.isPhrase()) {
    auto &sameStart = list.phrases[keyOf(firstPieceOf(ban.text))];
    sameStart.insert(sameStart.begin(), shared);
    forbidsPhrases_ = true;
    return;
  }
  forbidsAny_ = true;
  if (ban.isExactAboutCase()) {
    list.acceptedExactly.erase(ban.text);
    list.forbiddenExactly[ban.text] = shared;
    return;
  }
  const std::string key = keyOf(ban.text);
  list.forbidden[key] = shared;
  for (std::string &replacement : ban.replacements)
    replacement += "'s";
  list.forbidden[key + "'s"] = std::make_shared<const Ban>(std::move(ban));
}

void UserWords::append(const UserWords &other) {
  lists_.insert(lists_.end(), other.lists_.begin(), other.lists_.end());
  forbidsAny_ = forbidsAny_ || other.forbidsAny_;
  forbidsPhrases_ = forbidsPhrases_ || other.forbidsPhrases_;
}

bool UserWords::accepts(std::string_view word, std::string_view name) const {
  if (lists_.empty())
    return false;
  if (hasAcceptedExactly(word) || hasAcceptedExactly(name) || acceptsFormOf(word))
    return true;
  return name.size() > word.size() && (acceptsFormOf(name) || acceptsRunAround(word, name));
}

std::shared_ptr<const Ban> UserWords::forbidden(std::string_view wordOrName) const {
  const std::string key = keyOf(wordOrName);
  for (const auto &later : std::views::reverse(lists_)) {
    const List &list = *later;
    if (auto found = list.forbiddenExactly.find(wordOrName); found != list.forbiddenExactly.end())
      return found->second;
    if (list.acceptedExactly.contains(wordOrName))
      return nullptr;
    if (list.acceptsWhole(key))
      break;
  }
  std::shared_ptr<const Ban> ban = findForbidden(key);
  return ban && !hasAcceptedExactly(wordOrName) ? ban : nullptr;
}

std::vector<std::shared_ptr<const Ban>>
UserWords::phrasesStartingWith(std::string_view piece) const {
  const std::string key = keyOf(piece);
  std::vector<std::shared_ptr<const Ban>> bans;
  for (auto list = lists_.rbegin(); list != lists_.rend(); ++list) {
    const auto found = (*list)->phrases.find(key);
    if (found == (*list)->phrases.end())
      continue;
    for (const auto &ban : found->second)
      if (std::none_of(lists_.rbegin(), list, [&](const auto &later) {
            return later->acceptsWhole(keyOf(ban->text)) ||
                   later->acceptedExactly.contains(ban->text);
          }))
        bans.push_back(ban);
  }
  return bans;
}

bool UserWords::hasAccepted(std::string_view key) const {
  return std::ranges::any_of(lists_, [&](auto &list) { return list->accepted.contains(key); });
}

bool UserWords::hasAcceptedExactly(std::string_view text) const {
  for (const auto &list : std::views::reverse(lists_)) {
    if (list->acceptedExactly.contains(text))
      return true;
    if (list->forbiddenExactly.contains(text))
      return false;
  }
  return false;
}

std::shared_ptr<const Ban> UserWords::findForbidden(std::string_view key) const {
  if (!forbidsAny_)
    return nullptr;
  // Accepting a word also lifts the ban on its possessive.
  const std::string_view owner = key.ends_with("'s") ? key.substr(0, key.size() - 2) : key;
  for (const auto &list : std::views::reverse(lists_)) {
    if (auto found = list->forbidden.find(key); found != list->forbidden.end())
      return found->second;
    if (list->acceptsWhole(key) || (owner != key && list->acceptsWhole(owner)))
      break;
  }
  return nullptr;
}

bool UserWords::acceptsFormOf(std::string_view text) const {
  std::string key = keyOf(text);
  if (findForbidden(key))
    return false;
  if (hasAccepted(key))
    return true;
  std::string_view stem = key;
  if (stem.ends_with("'s"))
    stem.remove_suffix(2);
  else if (stem.ends_with("s'"))
    stem.remove_suffix(1);
  if (stem.size() != key.size() && hasAccepted(stem))
    return true;
  if (!stem.ends_with('s'))
    return false;
  stem.remove_suffix(1);
  if (hasAccepted(stem))
    return true;
  if (stem.ends_with("ie"))
    return hasAccepted(std::string(stem.substr(0, stem.size() - 2)) + 'y');
  if (!stem.ends_with('e'))
    return false;
  stem.remove_suffix(1);
  return takesEs(stem) && hasAccepted(stem);
}

bool UserWords::acceptsRunAround(std::string_view word, std::string_view name) const {
  size_t at = name.find(word);
  if (at == std::string_view::npos || name.size() > kMaxNameBytesForRuns)
    return false;
  for (size_t begin = 0; begin <= at; ++begin) {
    if (!isPartBoundary(name, begin))
      continue;
    for (size_t end = at + word.size(); end <= name.size(); ++end)
      if (isPartBoundary(name, end) && acceptsFormOf(name.substr(begin, end - begin)))
        return true;
  }
  return false;
}

} // namespace spelld::spell
