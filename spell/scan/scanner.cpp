#include "spell/scan/scanner.h"

#include "spell/grammar/grammar.h"
#include "spell/scan/keywords.h"

#include <utility>

namespace spelld::spell {
namespace {

/// Bounds the memory that one endless line or paragraph takes.
constexpr size_t kLongestPassage = 4096;

/// An editor scans a whole passage again for each key, so an endless one is cut. The last word of a
/// line picks the place, so that a new line does not move all the cuts below it.
bool isLongEnoughToCut(uint32_t lines, const PassageBuilder &passage) {
  constexpr uint32_t kLongestParagraph = 32;
  return lines >= 2 * kLongestParagraph ||
         (lines >= kLongestParagraph && passage.lastWord() % 4 == 0);
}

bool runsOverLines(Context context) {
  return context == Context::Comment || context == Context::Prose;
}

/// Whether the judge could ever think it likely to be a slip. Programs are full of short
/// abbreviations, and leaving them out keeps scans small.
bool isWorthJudging(std::string_view word, const Token &token) {
  constexpr size_t kLongestAbbreviation = 4;
  return word.size() <= kLongestTableWord &&
         (word.size() > kLongestAbbreviation || token.isPlain() || entryOf(token.id).fixes > 0);
}

} // namespace

Scanner::Scanner(std::string_view text, const Language &language, const Options *options,
                 const LexerState &state)
    : text_(text), language_(language), options_(options), state_(state),
      watchesAllWords_(options &&
                       (options->words.forbidsAny() || options->english != English::Either)),
      judgesAllSuspects_(options && (options->strict || !options->textDictionaries.empty() ||
                                     !options->identifierDictionaries.empty())),
      builder_(text) {}

uint32_t Scanner::scanLine(uint32_t lineBegin) {
  spans_.clear();
  uint32_t nextLine = lexLine(language_, text_, lineBegin, state_, spans_);
  bool hasWords = false;
  for (const Span &span : spans_) {
    if (!builder_.empty() && builder_.context() != span.context)
      endPassage();
    if (span.context == Context::Identifier) {
      addIdentifier(span);
      continue;
    }
    addSpan(span);
    hasWords |= !words_.empty();
    if (!runsOverLines(span.context))
      endPassage();
  }
  if (!builder_.empty() && (!hasWords || isLongEnoughToCut(++passageLines_, builder_)))
    endPassage();
  return nextLine;
}

bool Scanner::isBetweenPassages(uint32_t nextLine) {
  if (builder_.empty())
    return true;
  spans_.clear();
  LexerState state = state_;
  lexLine(language_, text_, nextLine, state, spans_);
  return spans_.empty() || spans_.front().context != builder_.context();
}

inline void Scanner::addIdentifier(const Span &span) {
  uint64_t nameKey = hashExactly(textFrom(text_, span.begin), span.end - span.begin);
  trusted_.prefetchName(nameKey);
  waiting_[waitingCount_++] = {span, nameKey};
  if (waitingCount_ == waiting_.size() || watchesAllWords_)
    countWaitingNames();
}

void Scanner::countWaitingNames() {
  for (const auto &[span, nameKey] : std::span(waiting_.data(), std::exchange(waitingCount_, 0)))
    if (watchesAllWords_ || !trusted_.countRemembered(nameKey))
      addOtherIdentifier(span, nameKey);
}

void Scanner::addOtherIdentifier(const Span &span, uint64_t nameKey) {
  std::vector<Place> &places = scan_.places;
  uint64_t key = nameKey + span.declared;
  if (Identifier *known = identifiers_.find(key)) {
    ++known->repeats;
    for (uint32_t i = 0; i < known->placeCount; ++i)
      places.emplace_back(places[known->firstPlace + i]).begin += span.begin - known->first.begin;
    return;
  }
  addSpan(span);
  passage_ = builder_.take();
  bool isRemembered = watchesAllWords_ || trusted_.remember(nameKey, passage_);
  uint32_t firstPlace = places.size();
  countPassage();
  if (!isRemembered)
    identifiers_[key] = {span, firstPlace, static_cast<uint32_t>(places.size() - firstPlace)};
}

void Scanner::countRepeatedIdentifiers() {
  for (const auto &[key, identifier] : identifiers_.entries) {
    if (identifier.repeats == 0)
      continue;
    addSpan(identifier.first);
    passage_ = builder_.take();
    for (size_t index = 0; index < passage_.size(); ++index)
      if (isTrusted(passage_[index].id))
        trusted_.count(passage_[index].id, identifier.repeats);
      else
        countSuspect(index, identifier.repeats);
  }
}

void Scanner::addSpan(const Span &span) {
  words_.clear();
  splitWords(text_, span, words_);
  for (std::span<const Word> rest = words_; !rest.empty();) {
    if (builder_.size() == kLongestPassage)
      endPassage();
    size_t count = std::min(rest.size(), kLongestPassage - builder_.size());
    builder_.add(span, rest.first(count), /*startsSpan=*/rest.size() == words_.size());
    rest = rest.subspan(count);
  }
}

void Scanner::endPassage() {
  passage_ = builder_.take();
  passageLines_ = 0;
  countPassage();
  if (options_)
    checkGrammar(text_, passage_, *options_, language_.allowsUnseenFixes, scan_.settled);
}

void Scanner::countPassage() {
  const Passage passage = passage_;
  for (const Token &token : passage) {
    if (!isTrusted(token.id)) {
      noteSuspect(&token - passage.data());
      continue;
    }
    trusted_.count(token.id);
    if (watchesAllWords_ && wantsChecked(token))
      settleByOptions(token);
  }
}

void Scanner::noteSuspect(size_t index) {
  const Token &token = passage_[index];
  bool wantsPlace = wantsChecked(token) && !(watchesAllWords_ && settleByOptions(token));
  if (std::optional<Counted> counted = countSuspect(index, 1); counted && wantsPlace)
    keepPlace(index, *counted);
}

std::optional<Scanner::Counted> Scanner::countSuspect(size_t index, int32_t times) {
  const Token &token = passage_[index];
  std::string_view word = token.textIn(text_);
  if (token.word.unusualBytes)
    word = normalizedWord_ = normalized(word);
  bool ascii = !token.word.unusualBytes || isAscii(word);
  if (!ascii && !judgesAllSuspects_)
    return std::nullopt;

  Standing standing = standingOf(text_, passage_, index);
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

void Scanner::keepPlace(size_t index, const Counted &counted) {
  const auto &[word, suspect, standing, nameKey] = counted;
  const Token &token = passage_[index];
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
       .inOtherLanguage = isInOtherLanguage(text_, passage_, index, *options_),
       .curlyApostrophe = at.unusualBytes && !isAscii(token.textIn(text_)) && isAscii(word),
       .allowsUnseenFix =
           language_.allowsUnseenFixes && token.isPlain() && !mayBeKeyword(text_, token)});
}

bool Scanner::wantsChecked(const Token &token) const {
  return options_ && options_->enables(Rule::Spelling) && options_->checks(token.context);
}

/// Reports a word that is forbidden, or spelled in the other English. Returns whether it did.
bool Scanner::settleByOptions(const Token &token) {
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

void Scanner::settle(const Token &token, bool wholeName, std::vector<std::string> suggestions) {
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

ScannedFile Scanner::finish() {
  endPassage();
  countWaitingNames();
  countRepeatedIdentifiers();
  SummaryWriter summary;
  trusted_.writeTo(summary);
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
