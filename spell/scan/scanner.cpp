#include "spell/scan/scanner.h"

#include "spell/grammar/grammar.h"
#include "spell/scan/keywords.h"

#include <utility>

namespace spelld::spell {
namespace {

/// Enough for the waits for memory to overlap, and few enough to stay in the nearest cache.
constexpr size_t kTokensPerBatch = 256;
constexpr size_t kNamesPerBatch = 128;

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
      waitingText_(text), identifier_(text) {}

uint32_t Scanner::scanLine(uint32_t lineBegin) {
  const size_t firstSpan = waitingNames_.size();
  const LexedLine line = lexLine(language_, text_, lineBegin, state_, waitingNames_);
  if (line.hasText || waitingText_.isOpen())
    addTextOfLine(firstSpan);
  if (waitingNames_.size() >= kNamesPerBatch)
    countIdentifiers();
  return line.next;
}

bool Scanner::isBetweenPassages(uint32_t nextLine) {
  if (!waitingText_.isOpen())
    return true;
  std::vector<Span> spans;
  LexerState state = state_;
  lexLine(language_, text_, nextLine, state, spans);
  return spans.empty() || spans.front().context != waitingText_.context();
}

/// Leaves only the line's identifiers among the waiting names.
void Scanner::addTextOfLine(size_t firstSpan) {
  bool hasWords = false;
  size_t names = firstSpan;
  for (const Span &span : std::span(waitingNames_).subspan(firstSpan)) {
    if (waitingText_.isOpen() && waitingText_.context() != span.context)
      endPassage();
    if (span.context == Context::Identifier) {
      waitingNames_[names++] = span;
      continue;
    }
    hasWords |= waitingText_.add(span);
    if (!runsOverLines(span.context))
      endPassage();
  }
  waitingNames_.resize(names);
  if (waitingText_.isOpen() && (!hasWords || isLongEnoughToCut(++passageLines_, waitingText_)))
    endPassage();
}

void Scanner::endPassage() {
  waitingText_.endPassage();
  passageLines_ = 0;
  // The grammar rules must find what the options say of a passage at the end of the findings.
  if (waitingText_.size() >= kTokensPerBatch || watchesAllWords_)
    countText();
}

void Scanner::countText() {
  const Passages passages = waitingText_.take();
  countWords(passages);
  if (options_)
    checkGrammar(text_, passages, *options_, language_.allowsUnseenFixes, scan_.settled);
}

void Scanner::countIdentifiers() {
  const std::span names(waitingNames_);
  const std::string_view text = text_;
  nameKeys_.resize(std::max(nameKeys_.size(), names.size()));
  uint64_t *keys = nameKeys_.data();
  for (size_t i = 0; i < names.size(); ++i) {
    keys[i] = hashExactly(textFrom(text, names[i].begin), names[i].end - names[i].begin);
    trusted_.prefetchName(keys[i]);
  }
  for (size_t i = 0; i < names.size(); ++i)
    if (watchesAllWords_)
      countWords(lookUp(names[i]));
    else if (!trusted_.countRemembered(keys[i]))
      countOtherIdentifier(names[i], keys[i]);
  waitingNames_.clear();
}

void Scanner::countOtherIdentifier(const Span &span, uint64_t nameKey) {
  std::vector<Place> &places = scan_.places;
  uint64_t key = nameKey + span.declared;
  if (Identifier *known = identifiers_.find(key)) {
    ++known->repeats;
    for (uint32_t i = 0; i < known->placeCount; ++i)
      places.emplace_back(places[known->firstPlace + i]).begin += span.begin - known->first.begin;
    return;
  }
  const Passages name = lookUp(span);
  bool isRemembered = trusted_.remember(nameKey, name.tokens());
  uint32_t firstPlace = places.size();
  countWords(name);
  if (!isRemembered)
    identifiers_[key] = {span, firstPlace, static_cast<uint32_t>(places.size() - firstPlace)};
}

void Scanner::countRepeatedIdentifiers() {
  for (const auto &[key, identifier] : identifiers_.entries) {
    if (identifier.repeats == 0)
      continue;
    const Passage name = lookUp(identifier.first).tokens();
    for (const Token &token : name)
      if (isTrusted(token.id))
        trusted_.count(token.id, identifier.repeats);
      else
        countSuspect(name, token, identifier.repeats);
  }
}

Passages Scanner::lookUp(const Span &identifier) {
  identifier_.add(identifier);
  return identifier_.take();
}

void Scanner::countWords(Passages passages) {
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

void Scanner::noteSuspect(Passage passage, const Token &token) {
  bool wantsPlace = wantsChecked(token) && !(watchesAllWords_ && settleByOptions(token));
  if (std::optional<Counted> counted = countSuspect(passage, token, 1); counted && wantsPlace)
    keepPlace(passage, token, *counted);
}

std::optional<Scanner::Counted> Scanner::countSuspect(Passage passage, const Token &token,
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

void Scanner::keepPlace(Passage passage, const Token &token, const Counted &counted) {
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
  countText();
  countIdentifiers();
  countRepeatedIdentifiers();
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
