#include "spell/scan/scanner.h"

#include "spell/grammar/grammar.h"
#include "spell/scan/keywords.h"
#include "spell/scan/standing.h"

namespace spelld::spell {
namespace {

/// Bounds the memory that one endless line or paragraph takes.
constexpr size_t kLongestPassage = 4096;

/// An editor scans a whole passage again for each key, so an endless one is cut. The last word of a
/// line picks the place, so that a new line does not move all the cuts below it.
bool isLongEnoughToCut(uint32_t lines, const Token &last) {
  constexpr uint32_t kLongestParagraph = 32;
  return lines >= 2 * kLongestParagraph || (lines >= kLongestParagraph && last.id % 4 == 0);
}

bool runsOverLines(Context context) {
  return context == Context::Comment || context == Context::Prose;
}

WordId lookUp(std::string_view text, const Word &word) {
  if (!word.unusualBytes)
    return findHashed(hashWord(text.substr(word.begin), word.end - word.begin));
  std::string plain = normalized(text.substr(word.begin, word.end - word.begin));
  return isAscii(plain) ? findWord(plain) : kNoWord;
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
                       (options->words.forbidsAny() || options->english != English::Either)) {}

uint32_t Scanner::scanLine(uint32_t lineBegin) {
  spans_.clear();
  uint32_t nextLine = lexLine(language_, text_, lineBegin, state_, spans_);
  bool hasWords = false;
  for (const Span &span : spans_) {
    if (!passage_.empty() && passage_.back().context != span.context)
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
  if (!hasWords || (!passage_.empty() && isLongEnoughToCut(++passageLines_, passage_.back())))
    endPassage();
  return nextLine;
}

bool Scanner::isBetweenPassages(uint32_t nextLine) {
  if (passage_.empty())
    return true;
  spans_.clear();
  LexerState state = state_;
  lexLine(language_, text_, nextLine, state, spans_);
  return spans_.empty() || spans_.front().context != passage_.back().context;
}

void Scanner::addIdentifier(const Span &span) {
  uint64_t nameKey = hashExactly(text_.substr(span.begin), span.end - span.begin);
  if (!watchesAllWords_ && trusted_.countRemembered(nameKey))
    return;
  addSpan(span);
  trusted_.remember(nameKey, passage_);
  endPassage();
}

void Scanner::addSpan(const Span &span) {
  words_.clear();
  splitWords(text_, span, words_);
  for (const Word &word : words_) {
    if (passage_.size() == kLongestPassage)
      endPassage();
    // Filled in place: copying a token that was just put together stalls the processor.
    Token &token = passage_.emplace_back();
    token.word = word;
    token.id = lookUp(text_, word);
    token.context = span.context;
    token.code = span.code;
    token.declared = span.declared;
    token.startsSpan = &word == words_.data();
  }
}

void Scanner::endPassage() {
  for (size_t index = 0; index < passage_.size(); ++index) {
    WordId id = passage_[index].id;
    if (!isTrusted(id)) {
      noteSuspect(index);
      continue;
    }
    trusted_.count(id);
    if (watchesAllWords_ && wantsChecked(passage_[index]))
      settleByOptions(passage_[index]);
  }
  if (options_)
    checkGrammar(text_, passage_, *options_, language_.allowsUnseenFixes, scan_.settled);
  passage_.clear();
  passageLines_ = 0;
}

void Scanner::noteSuspect(size_t index) {
  const Token &token = passage_[index];
  std::string_view written = token.textIn(text_);
  std::string unusual = token.word.unusualBytes ? normalized(written) : std::string();
  std::string_view word = token.word.unusualBytes ? unusual : written;
  bool ascii = isAscii(unusual);
  bool judgesAll = options_ && (options_->strict || !options_->textDictionaries.empty() ||
                                !options_->identifierDictionaries.empty());
  bool settled = wantsChecked(token) && settleByOptions(token);
  if (!ascii && !judgesAll)
    return;

  Standing standing = standingOf(text_, passage_, index);
  Suspect &suspect = suspects_[ascii ? hashWord(word) : hashExactly(word)];
  if (suspect.word.empty())
    suspect.word = ascii ? asciiLowered(word) : unusual;
  suspect.usage.add(standing.usage, 1);

  bool worthJudging = ascii && isWorthJudging(word, token);
  if (!worthJudging && !judgesAll)
    return;
  uint64_t nameKey = hashExactly(token.nameIn(text_));
  if (worthJudging)
    names_[nameKey].add({0, token.context == Context::Identifier, token.declared}, 1);

  const Word &at = token.word;
  Casing casing = casingOf(word);
  if (settled || !wantsChecked(token) || isContractionInKeyword(token) ||
      at.nameEnd - at.nameBegin > UINT16_MAX ||
      (entryOf(token.id).properNoun && casing != Casing::Lower && entryOf(token.id).fixes == 0) ||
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
       .length = static_cast<uint8_t>(written.size()),
       .context = token.context,
       .casing = casing,
       .plain = token.isPlain(),
       .besideEnglish = standing.usage[Use::BesideEnglish] > 0,
       .likeProperNoun = standing.usage[Use::LikeProperNoun] > 0,
       .foreign = standing.usage[Use::Foreign] > 0,
       .inOtherLanguage = isInOtherLanguage(text_, passage_, index, *options_),
       .curlyApostrophe = at.unusualBytes && !isAscii(written) && ascii,
       .allowsUnseenFix = language_.allowsUnseenFixes && !mayBeKeyword(text_, token)});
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
  const WordEntry &entry = entryOf(token.id);
  bool otherEnglish = (options_->english == English::American && entry.british) ||
                      (options_->english == English::British && entry.american);
  // A name that is only used here is spelled as its owner chose.
  if (!otherEnglish || !(token.isPlain() || token.declared) ||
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
  Summary summary;
  trusted_.writeTo(summary);
  for (auto &[key, suspect] : suspects_.entries) {
    suspect.usage[Use::Files] = 1;
    if (suspect.word.size() <= kLongestTableWord && isAscii(suspect.word))
      writeSuspect(summary, suspect.word, suspect.usage);
  }
  for (const auto &[nameKey, usage] : names_.entries)
    writeName(summary, nameKey, usage);
  // Both are kept until the whole project has been read.
  summary.shrink_to_fit();
  scan_.places.shrink_to_fit();
  scan_.words.shrink_to_fit();
  return {std::move(summary), std::move(scan_)};
}

} // namespace spelld::spell
