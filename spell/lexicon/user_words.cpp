#include "spell/lexicon/user_words.h"

#include "spell/lexicon/word_text.h"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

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

} // namespace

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

void UserWords::accept(std::string_view entry) {
  std::string key = keyOf(entry);
  if (forbidden_.erase(key) != 0)
    forbidden_.erase(key + "'s");
  for (auto begin = key.begin(); begin != key.end();) {
    auto end = std::find_if_not(begin, key.end(), isNameByte);
    if (begin != end)
      accepted_.emplace(begin, end);
    begin = std::find_if(end, key.end(), isNameByte);
  }
  forbiddenExactly_.erase(std::string(entry));
}

void UserWords::acceptExactly(std::string_view entry) {
  acceptedExactly_.emplace(entry);
  forbiddenExactly_.erase(std::string(entry));
}

void UserWords::forbid(std::string_view entry, std::vector<std::string> replacements) {
  std::string key = keyOf(entry);
  forbidden_[key] = replacements;
  for (std::string &replacement : replacements)
    replacement += "'s";
  forbidden_[key + "'s"] = std::move(replacements);
}

void UserWords::forbidExactly(std::string_view entry, std::vector<std::string> replacements) {
  acceptedExactly_.erase(std::string(entry));
  forbiddenExactly_[std::string(entry)] = std::move(replacements);
}

bool UserWords::accepts(std::string_view word, std::string_view name) const {
  if (!acceptedExactly_.empty() &&
      (acceptedExactly_.contains(word) || acceptedExactly_.contains(name)))
    return true;
  if (accepted_.empty())
    return false;
  if (acceptsFormOf(word))
    return true;
  return name.size() > word.size() && (acceptsFormOf(name) || acceptsRunAround(word, name));
}

const std::vector<std::string> *UserWords::forbidden(std::string_view wordOrName) const {
  if (auto found = forbiddenExactly_.find(wordOrName); found != forbiddenExactly_.end())
    return &found->second;
  auto found = forbidden_.find(keyOf(wordOrName));
  if (found == forbidden_.end() || acceptedExactly_.contains(wordOrName))
    return nullptr;
  return &found->second;
}

bool UserWords::acceptsFormOf(std::string_view text) const {
  std::string key = keyOf(text);
  if (forbidden_.contains(key))
    return false;
  if (accepted_.contains(key))
    return true;
  std::string_view stem = key;
  if (stem.ends_with("'s"))
    stem.remove_suffix(2);
  else if (stem.ends_with("s'"))
    stem.remove_suffix(1);
  if (stem.size() != key.size() && accepted_.contains(stem))
    return true;
  if (!stem.ends_with('s'))
    return false;
  stem.remove_suffix(1);
  if (accepted_.contains(stem))
    return true;
  if (stem.ends_with("ie"))
    return accepted_.contains(std::string(stem.substr(0, stem.size() - 2)) + 'y');
  if (!stem.ends_with('e'))
    return false;
  stem.remove_suffix(1);
  return takesEs(stem) && accepted_.contains(stem);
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
