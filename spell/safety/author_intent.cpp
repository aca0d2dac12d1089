// A word can be misspelled and still be what its author meant to write. Each test here looks for
// one sign of that. They lean towards keeping the word, since it is still reported, and a person
// can then fix it with one key.
#include "spell/safety/author_intent.h"

#include "spell/lexicon/word_text.h"
#include "spell/safety/headings.h"
#include "support/assert.h"
#include "support/bytes.h"

#include <algorithm>

namespace spelld::spell {
namespace {

using namespace bytes;

/// A finding and the rest of its paragraph. The lines are joined by blanks, without the marks that
/// start each line of a comment, and code is replaced by one backtick.
struct Sentence {
  const Finding &finding;
  const LexedText &text;
  std::string_view word;
  std::string before;
  std::string after;
};

Sentence sentenceAround(const Finding &finding, const Span &own, const LexedText &text) {
  // Bounds the work for each finding in an endless line.
  constexpr uint32_t kReach = 2000;
  Sentence sentence{finding, text, finding.textIn(text.text())};
  const auto append = [&](std::string &side, const Span &span, uint32_t from, uint32_t to) {
    const uint32_t begin = std::max(span.begin, from), end = std::min(span.end, to);
    if (begin <= end)
      side.append(&span == &own ? "" : " ")
          .append(span.code ? "`" : slice(text.text(), begin, end))
          .append(&span == &own ? "" : " ");
  };
  for (const Span &span : text.paragraphOf(own)) {
    append(sentence.before, span, finding.begin - std::min(finding.begin, kReach), finding.begin);
    append(sentence.after, span, finding.end, finding.end + kReach);
  }
  return sentence;
}

std::string_view lastBytes(std::string_view text, size_t count) {
  return text.substr(text.size() - std::min(text.size(), count));
}

/// The letters that `text` ends with, after any blanks are dropped.
std::string_view lastWordOf(std::string_view text) {
  text = trimmed(text);
  size_t begin = text.size();
  while (begin > 0 && is(text[begin - 1], kLetter | kNonAscii))
    --begin;
  return text.substr(begin);
}

std::string_view firstWordOf(std::string_view text) {
  text = trimmed(text);
  return text.substr(0, skip(text, 0, kLetter | kNonAscii));
}

/// Whether a word that starts with one of `stems` stands within `reach` bytes.
bool mentions(const Sentence &sentence, size_t reach,
              std::initializer_list<std::string_view> stems) {
  const std::string near = asciiLowered(std::string(lastBytes(sentence.before, reach)) + " " +
                                        sentence.after.substr(0, reach));
  return std::ranges::any_of(stems, [&](std::string_view stem) {
    for (size_t found = 0; (found = near.find(stem, found)) != std::string::npos; ++found)
      if (!is(at(near, found - 1), kLetter))
        return true;
    return false;
  });
}

/// A single quote opens only before a word and closes only after one, unlike an apostrophe.
bool isInSingleQuotes(std::string_view before) {
  bool isOpen = false;
  for (size_t index = 0; index < before.size(); ++index) {
    if (before[index] != '\'')
      continue;
    const bool followsText = index > 0 && !isOneOf(before[index - 1], " \t([");
    const bool endsText = index + 1 < before.size() && !is(before[index + 1], kAlnum);
    isOpen = followsText ? isOpen && !endsText : true;
  }
  return isOpen;
}

/// GitHub's alerts, which start with a line such as `> [!NOTE]`, are in the author's own words.
bool isInBlockQuote(const Sentence &sentence) {
  static constexpr Set kCommentOpeners("/*#!;%", kBlank);
  constexpr uint32_t kLongestAlert = 30;
  const LineTable &lines = sentence.text.lines();
  const uint32_t own = lines.lineAt(sentence.finding.begin);
  uint32_t quotedLines = 0;
  for (; quotedLines <= std::min(own, kLongestAlert); ++quotedLines) {
    const std::string_view line = lines.lineText(own - quotedLines);
    const std::string_view rest = line.substr(skip(line, 0, kCommentOpeners));
    if (!rest.starts_with('>'))
      break;
    if (rest.starts_with("> [!"))
      return false;
  }
  return quotedLines > 0;
}

bool isQuoted(const Sentence &sentence) {
  const std::string_view before = sentence.before;
  const auto isOpen = [&](std::string_view open, std::string_view close) {
    const size_t last = before.rfind(open);
    return last != std::string_view::npos && before.find(close, last) == std::string_view::npos;
  };
  return isInBlockQuote(sentence) || std::ranges::count(before, '"') % 2 == 1 ||
         isInSingleQuotes(before) || isOpen("“", "”") || isOpen("‘", "’") || isOpen("«", "»") ||
         isOpen("„", "“");
}

bool isMarkedSic(const Sentence &sentence) {
  constexpr size_t kReach = 200;
  return mentions(sentence, kReach, {"sic]", "sic)", "sic!", "sic.", "sic,", "sic "});
}

/// "Fixed the typo ...", or the word beside its own correction.
bool isMentionOfTypo(const Sentence &sentence) {
  constexpr size_t kReach = 120, kReachOfCorrection = 30;
  if (mentions(sentence, kReach, {"typo", "misspel", "mispel", "spell", "spelt", "mistyp"}))
    return true;
  if (sentence.finding.suggestions.empty())
    return false;
  const std::string correction = asciiLowered(sentence.finding.suggestions.front());
  return sentence.finding.rule == Rule::Spelling &&
         mentions(sentence, kReachOfCorrection, {correction}) &&
         mentions(sentence, kReachOfCorrection * 2,
                  {"->", "=>", "\\>", "&gt;", "→", "s/", "renam", "changed", "replace",
                   "instead of", "not "});
}

/// A licence is copied word for word, and tools recognize it by its exact text.
bool isLegalText(const Sentence &sentence) {
  constexpr size_t kReach = 600;
  return mentions(sentence, kReach,
                  {"copyright", "warrant", "liabilit", "liable", "redistribution", "licensed under",
                   "licensor", "all rights reserved", "permission is hereby",
                   "general public lic"});
}

bool isCapitalized(std::string_view word) {
  return !word.empty() && casingOf(word) == Casing::Capitalized;
}

bool startsSentence(const Sentence &sentence) {
  const std::string_view before = sentence.before;
  const size_t last = before.find_last_not_of(" \t(*_[`");
  if (last == std::string_view::npos || !is(before[last], kLetter | kNonAscii))
    // After a comma the sentence goes on, and `J. Smith` has an initial.
    return last == std::string_view::npos ||
           (!isOneOf(before[last], ",&") &&
            !(before[last] == '.' && lastWordOf(before.substr(0, last)).size() == 1));
  // A line that follows a label or a documentation command: `@return The size`.
  const std::string_view word = lastWordOf(before.substr(0, last + 1));
  return isOneOf(at(before, last - word.size()), "@\\");
}

bool changesOnlyCase(const Sentence &sentence) {
  return equalIgnoringCase(sentence.word, sentence.finding.suggestions.front());
}

bool mayBeProperNoun(const Sentence &sentence) {
  if (sentence.finding.rule != Rule::Spelling || !isCapitalized(sentence.word) ||
      changesOnlyCase(sentence))
    return false;
  // A forbidden word is a real one, which a name may hold at any length: `Scrum Master`.
  if (sentence.finding.ban && !isCapitalized(sentence.finding.ban->text) &&
      !startsSentence(sentence) && !headingAt(sentence.text, sentence.finding.begin))
    return true;
  constexpr size_t kReach = 80;
  const auto isName = [](std::string_view word) {
    return isCapitalized(word) && !(isAscii(word) && entryOf(findWord(word)).english);
  };
  if (isName(lastWordOf(sentence.before)) || isName(firstWordOf(sentence.after)) ||
      mentions(sentence, kReach, {"author", "thank", "contribut", "credit", "et al", "maintainer"}))
    return true;
  // A short name can be a letter away from a word by chance. A long one hardly ever is, and a name
  // is no word with two letters swapped, or with its apostrophe left out.
  constexpr size_t kLongestLookalike = 8;
  std::string correction = sentence.finding.suggestions.front();
  std::erase(correction, '\'');
  if (sentence.word.size() > kLongestLookalike ||
      std::ranges::is_permutation(sentence.word, correction))
    return false;
  // A heading may capitalize every word.
  return !startsSentence(sentence) && !headingAt(sentence.text, sentence.finding.begin);
}

/// Whether letters lie just across the punctuation or markup on one side: `**F**ramework`.
bool touchesOtherLetters(std::string_view text, size_t index, int direction) {
  constexpr int kReach = 8;
  if (isOneOf(at(text, index), "-/,;:.'"))
    return false;
  for (int step = 0; step < kReach; ++step, index += direction) {
    const char byte = at(text, index);
    if (byte == '\0' || isOneOf(byte, " \t\r\n(") || (byte == ']' && direction > 0))
      return false;
    if (is(byte, kLetter))
      return true;
    // A tag may lie within a word, but more often it is around one.
    if (isOneOf(byte, "<>"))
      return false;
  }
  return false;
}

bool makesKnownWord(std::string_view first, std::string_view second) {
  const std::string joined = std::string(first).append(second);
  return !first.empty() && !second.empty() && isAscii(joined) && isTrusted(findWord(joined));
}

bool mayBePartOfWord(const Sentence &sentence) {
  if (sentence.finding.rule != Rule::Spelling)
    return false;
  const std::string_view text = sentence.text.text();
  const std::string_view before = trimmed(sentence.before);
  const Finding &finding = sentence.finding;
  // After a prefix, a word takes forms that it does not have alone: `de-meaned`.
  const std::string prefix =
      before.ends_with('-') ? asciiLowered(lastWordOf(before.substr(0, before.size() - 1))) : "";
  const bool isPrefixed = isAnyOf(prefix, {"de", "re", "un", "dis", "mis", "co", "in"});
  return isPrefixed || makesKnownWord(prefix, sentence.word) ||
         makesKnownWord(lastWordOf(before), sentence.word) ||
         makesKnownWord(sentence.word, firstWordOf(sentence.after)) ||
         hasAt(text, finding.end, "..") || hasAt(text, finding.end, "…") ||
         touchesOtherLetters(text, size_t{finding.begin} - 1, -1) ||
         touchesOtherLetters(text, finding.end, 1);
}

/// The article that the first letters of `word` call for; empty if they leave it in doubt.
std::string_view articleFor(std::string_view word) {
  const std::string lower = asciiLowered(word);
  if (!is(at(word, 0), kLetter) || !is(at(word, 1), kLower) ||
      startsWithAny(lower, {"h", "u", "x", "eu", "one", "onc"}))
    return "";
  return isOneOf(lower.front(), "aeio") ? "an" : "a";
}

/// `a whitelist` must not become `a allowlist`.
bool mayMisfitArticle(const Sentence &sentence) {
  const std::string_view before = sentence.before;
  const std::string article =
      asciiLowered(lastWordOf(before.substr(0, before.find_last_not_of(" *_[(") + 1)));
  return sentence.finding.ban && isAnyOf(article, {"a", "an"}) && !changesOnlyCase(sentence) &&
         article != articleFor(sentence.finding.suggestions.front());
}

} // namespace

std::optional<std::string_view> reasonToKeep(const Finding &finding, const LexedText &text) {
  SPELLD_ASSERT(!finding.suggestions.empty());
  const Span *span = text.spanAt(finding.begin);
  // The search for phrases has its own test for code, which also takes `Node.JS` for text.
  const bool isPhrase = finding.ban && finding.ban->isPhrase();
  if (!span ||
      (isPhrase ? span->code || text.isInLabel(finding.begin) : !text.isRunningText(finding.begin)))
    return "it is not in running text";

  constexpr std::pair<bool (*)(const Sentence &), std::string_view> kSigns[] = {
      {isQuoted, "it is in a quotation"},
      {isMarkedSic, "it is marked as written so on purpose"},
      {isMentionOfTypo, "the text speaks of a misspelling"},
      {isLegalText, "it is in legal text"},
      {mayBeProperNoun, "it may be a proper noun"},
      {mayBePartOfWord, "it may be part of a longer word"},
      {mayMisfitArticle, "the replacement may need another article"}};
  const Sentence sentence = sentenceAround(finding, *span, text);
  for (const auto &[isShown, reason] : kSigns)
    if (isShown(sentence))
      return reason;
  return std::nullopt;
}

bool isWrittenOnPurpose(const Finding &finding, const LexedText &text) {
  const Span *span = text.spanAt(finding.begin);
  if (!span)
    return false;
  const Sentence sentence = sentenceAround(finding, *span, text);
  return isMarkedSic(sentence) || isMentionOfTypo(sentence);
}

} // namespace spelld::spell
