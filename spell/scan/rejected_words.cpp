#include "spell/scan/rejected_words.h"

#include "spell/lexicon/word_text.h"
#include "spell/scan/forbidden_text.h"

namespace spelld::spell {
namespace {

Finding findingForName(const Token &token, std::vector<std::string> suggestions) {
  const Word &word = token.word;
  return {.begin = word.nameBegin,
          .end = word.nameEnd,
          .nameBegin = word.nameBegin,
          .nameEnd = word.nameEnd,
          .context = token.context,
          .suggestions = std::move(suggestions)};
}

Finding findingForWord(std::string_view text, const Token &token,
                       std::vector<std::string> suggestions) {
  for (std::string &suggestion : suggestions)
    suggestion = withCasing(suggestion, casingOf(token.textIn(text)));
  Finding finding = findingForName(token, std::move(suggestions));
  finding.begin = token.word.begin;
  finding.end = token.word.end;
  return finding;
}

std::optional<Finding> findForbidden(std::string_view text, const Token &token,
                                     const UserWords &words) {
  if (!words.forbidsAny())
    return std::nullopt;
  const auto ofName = token.word.isPartOfName() ? words.forbidden(token.nameIn(text)) : nullptr;
  const auto ban = ofName ? ofName : words.forbidden(token.textIn(text));
  if (!ban)
    return std::nullopt;
  Finding finding = ofName ? findingForName(token, ban->replacements)
                           : findingForWord(text, token, ban->replacements);
  if (ban->isExactAboutCase())
    finding.suggestions = ban->replacements;
  if (isReplacedAlready(text, finding, *ban))
    return std::nullopt;
  finding.ban = ban;
  finding.fixableUnseen = token.isPlain() && mayReplaceUnseen(text, finding);
  finding.forbidden = true;
  return finding;
}

} // namespace

std::optional<Finding> findRejectedWord(std::string_view text, const Token &token,
                                        const Options &options) {
  std::optional<Finding> finding = findForbidden(text, token, options.words);
  // A name that is used here but not declared is spelled as its owner chose.
  if (!finding && options.rejectsSpellingOf(entryOf(token.id)) &&
      (token.isPlain() || token.declared))
    finding = findingForWord(text, token, {std::string(otherEnglishSpelling(token.id))});
  if (finding && options.words.accepts(token.textIn(text), token.nameIn(text)))
    return std::nullopt;
  return finding;
}

} // namespace spelld::spell
