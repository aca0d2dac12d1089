#include "spell/scan/word_counter.h"

#include "spell/grammar/grammar.h"
#include "spell/scan/keywords.h"

namespace spelld::spell {
namespace {

/// Whether the judge could ever think it likely to be a slip. Programs are full of short
/// abbreviations, and leaving them out keeps scans small.
bool isWorthJudging(std::string_view word, const Token &token) {
  constexpr size_t kLongestAbbreviation = 4;
  return word.size() <= kLongestTableWord &&
         (word.size() > kLongestAbbreviation || token.isPlain() || entryOf(token.id).fixes > 0);
}

} // namespace

WordCounter::WordCounter(std::string_view text, const Language &language, const Options *options)
    : text_(text), language_(language), options_(options),
      watchesAllWords_(options &&
                       (options->words.forbidsAny() || options->english != English::Either)),
      judgesAllSuspects_(options && (options->strict || !options->textDictionaries.empty() ||
                                     !options->identifierDictionaries.empty())) {}

void WordCounter::countText(Passages passages) {
  countWords(passages);
  if (options_)
    checkGrammar(text_, passages, *options_, language_.allowsUnseenFixes, scan_.settled);
}

WordCounter::Places WordCounter::countName(Passage name) {
  const uint32_t first = scan_.places.size();
  const uint32_t end = name.size();
  countWords({name, {&end, 1}});
  return {first, static_cast<uint32_t>(scan_.places.size() - first)};
}

void WordCounter::repeatPlaces(Places places, uint32_t distance) {
  for (uint32_t i = 0; i < places.count; ++i)
    scan_.places.emplace_back(scan_.places[places.first + i]).begin += distance;
}

void WordCounter::countNameAgain(Passage name, int32_t times) {
  for (const Token &token : name)
    if (isTrusted(token.id))
      trusted_.count(token.id, times);
    else
      countSuspect(name, token, times);
}

void WordCounter::countWords(Passages passages) {
  for (const Token &token : passages.tokens())
    trusted_.prefetchWord(token.id);
  for (const Token &token : passages.tokens()) {
    if (!isTrusted(token.id)) {
      noteSuspect(passages.around(token), token);
      continue;
    }
    trusted_.count(token.id);
    if (watchesAllWords_ && wantsChecked(token))
      settleByOptions(token);
  }
}

void WordCounter::noteSuspect(Passage passage, const Token &token) {
  bool wantsPlace = wantsChecked(token) && !(watchesAllWords_ && settleByOptions(token));
  if (std::optional<Counted> counted = countSuspect(passage, token, 1); counted && wantsPlace)
    keepPlace(passage, token, *counted);
}

std::optional<WordCounter::Counted> WordCounter::countSuspect(Passage passage, const Token &token,
                                                              int32_t times) {
  std::string_view word = token.textIn(text_);
  if (token.word.unusualBytes)
    word = normalizedWord_ = normalized(word);
  bool ascii = !token.word.unusualBytes || isAscii(word);
  if (!ascii && !judgesAllSuspects_)
    return std::nullopt;

  Standing standing = standingOf(text_, passage, &token - passage.data());
  std::string_view rest = token.word.unusualBytes ? word : textFrom(text_, token.word.begin);
  Suspect &suspect = suspects_[ascii ? hashWord(rest, word.size()) : hashExactly(word)];
  if (suspect.word.empty())
    suspect.word = ascii ? asciiLowered(word) : word;
  suspect.usage.add(standing.usage, times);

  bool worthJudging = ascii && isWorthJudging(word, token);
  if (!worthJudging && !judgesAllSuspects_)
    return std::nullopt;
  uint64_t nameKey =
      hashExactly(textFrom(text_, token.word.nameBegin), token.word.nameEnd - token.word.nameBegin);
  if (worthJudging)
    names_[nameKey].add({0, token.context == Context::Identifier, token.declared}, times);
  return Counted{word, suspect, standing, nameKey};
}

void WordCounter::keepPlace(Passage passage, const Token &token, const Counted &counted) {
  const auto &[word, suspect, standing, nameKey] = counted;
  const Word &at = token.word;
  Casing casing = casingOf(word);
  if (isContractionInKeyword(token) || at.nameEnd - at.nameBegin > UINT16_MAX ||
      (casing != Casing::Lower && entryOf(token.id).properNoun && entryOf(token.id).fixes == 0) ||
      options_->words.accepts(word, token.nameIn(text_)))
    return;
  if (!suspect.indexInScan) {
    suspect.indexInScan = scan_.words.size();
    scan_.words.push_back(suspect.word);
  }
  scan_.places.push_back(
      {.nameKey = nameKey,
       .begin = at.begin,
       .word = *suspect.indexInScan,
       .before = standing.before,
       .after = standing.after,
       .nameBytesBefore = static_cast<uint16_t>(at.begin - at.nameBegin),
       .nameBytesAfter = static_cast<uint16_t>(at.nameEnd - at.end),
       .length = static_cast<uint8_t>(at.end - at.begin),
       .context = token.context,
       .casing = casing,
       .plain = token.isPlain(),
       .besideEnglish = standing.usage[Use::BesideEnglish] > 0,
       .likeProperNoun = standing.usage[Use::LikeProperNoun] > 0,
       .foreign = standing.usage[Use::Foreign] > 0,
       .inOtherLanguage = isInOtherLanguage(text_, passage, &token - passage.data(), *options_),
       .curlyApostrophe = at.unusualBytes && !isAscii(token.textIn(text_)) && isAscii(word),
       .allowsUnseenFix =
           language_.allowsUnseenFixes && token.isPlain() && !mayBeKeyword(text_, token)});
}

bool WordCounter::wantsChecked(const Token &token) const {
  return options_ && options_->enables(Rule::Spelling) && options_->checks(token.context);
}

/// Reports a word that is forbidden, or spelled in the other English. Returns whether it did.
bool WordCounter::settleByOptions(const Token &token) {
  const UserWords &words = options_->words;
  if (words.forbidsAny()) {
    const auto *ofName = token.word.isPartOfName() ? words.forbidden(token.nameIn(text_)) : nullptr;
    const auto *replacements = ofName ? ofName : words.forbidden(token.textIn(text_));
    if (replacements && !words.accepts(token.textIn(text_), token.nameIn(text_))) {
      if (!ofName || scan_.settled.empty() || scan_.settled.back().begin != token.word.nameBegin) {
        settle(token, ofName != nullptr, *replacements);
        scan_.settled.back().forbidden = true;
      }
      return true;
    }
  }
  // A name that is only used here is spelled as its owner chose.
  if (!options_->rejectsSpellingOf(entryOf(token.id)) || !(token.isPlain() || token.declared) ||
      words.accepts(token.textIn(text_), token.nameIn(text_)))
    return false;
  settle(token, false, {std::string(otherEnglishSpelling(token.id))});
  return true;
}

void WordCounter::settle(const Token &token, bool wholeName, std::vector<std::string> suggestions) {
  const Word &word = token.word;
  if (!wholeName)
    for (std::string &suggestion : suggestions)
      suggestion = withCasing(suggestion, casingOf(token.textIn(text_)));
  scan_.settled.push_back({.begin = wholeName ? word.nameBegin : word.begin,
                           .end = wholeName ? word.nameEnd : word.end,
                           .nameBegin = word.nameBegin,
                           .nameEnd = word.nameEnd,
                           .context = token.context,
                           .suggestions = std::move(suggestions)});
}

ScannedFile WordCounter::finish() {
  SummaryWriter summary(trusted_.records());
  for (auto &[key, suspect] : suspects_.entries) {
    suspect.usage[Use::Files] = 1;
    if (suspect.word.size() <= kLongestTableWord && isAscii(suspect.word))
      summary.addSuspect(suspect.word, suspect.usage);
  }
  for (const auto &[nameKey, usage] : names_.entries)
    summary.addName(nameKey, usage);
  // The scan is kept until the whole project has been read.
  scan_.places.shrink_to_fit();
  scan_.words.shrink_to_fit();
  return {summary.summary(), std::move(scan_)};
}

} // namespace spelld::spell
