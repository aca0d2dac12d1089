// A name that public projects write only one way, written in another: `Github`, `MacOS`.
#include "spell/rules/rule.h"
#include "support/bytes.h"

#include <unordered_map>

namespace spelld::spell {
namespace {

using namespace bytes;

struct KnownName {
  std::string_view spelling;
  /// False if projects often write it in small letters too.
  bool isNeverLower;
};

constexpr KnownName kNames[] = {
#include "spell/data/names.inc"
};

const KnownName *findName(const std::string &lower) {
  static const auto kByLowerCase = [] {
    std::unordered_map<std::string, const KnownName *> names;
    for (const KnownName &name : kNames)
      names.emplace(asciiLowered(name.spelling), &name);
    return names;
  }();
  const auto found = kByLowerCase.find(lower);
  return found == kByLowerCase.end() ? nullptr : found->second;
}

bool isMiswritten(std::string_view written, const std::string &lower, const KnownName &name) {
  // Capitals throughout may be a heading's style. `latex` and `Restful` are words of their own.
  const bool isOrdinaryWord =
      written.substr(1) == std::string_view(lower).substr(1) && entryOf(findWord(lower)).english;
  return written != name.spelling && written != withCasing(lower, Casing::Upper) &&
         !isOrdinaryWord && (written != lower || name.isNeverLower);
}

/// A command or a package has its name in small letters, and often punctuation beside it.
bool standsInText(std::string_view text, const Word &word, bool isLower) {
  const char before = at(text, size_t{word.nameBegin} - 1), after = at(text, word.nameEnd);
  return !isOneOf(before, "@#.") &&
         !(isLower && (isOneOf(before, "-/\"'") || isOneOf(after, "-/\"")));
}

} // namespace

void findMiswrittenNames(const Sentences &sentences, std::vector<Finding> &findings) {
  if (sentences.words.empty())
    return;
  const std::string_view text = sentences.words.front().text;
  for (const Token &token : sentences.words.front().passage) {
    const Word &word = token.word;
    if (token.code || word.symbol || word.begin != word.nameBegin)
      continue;
    const std::string_view written =
        slice(text, word.nameBegin, skip(text, word.nameBegin, kName & ~kNonAscii));
    const std::string lower = asciiLowered(written);
    const KnownName *name = findName(lower);
    if (!name || !isMiswritten(written, lower, *name) ||
        !standsInText(text, word, written == lower))
      continue;
    const uint32_t end = word.begin + written.size();
    findings.push_back({.begin = word.begin,
                        .end = end,
                        .nameBegin = word.begin,
                        .nameEnd = end,
                        .context = token.context,
                        .suggestions = {std::string(name->spelling)}});
  }
}

} // namespace spelld::spell
