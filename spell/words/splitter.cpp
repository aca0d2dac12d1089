#include "spell/words/splitter.h"

#include "spell/syntax/runs.h"
#include "spell/words/characters.h"
#include "spell/words/names.h"
#include "spell/words/recognizers.h"
#include "spell/words/symbols.h"

#include <span>
#include <utility>

namespace spelld::spell {
namespace {

using namespace bytes;

constexpr size_t kNowhere = std::string_view::npos;

/// Entities that stand between words; any other may be a letter or an apostrophe inside one.
bool separatesWords(std::string_view entity) {
  return isAnyOf(entity, {"&nbsp;", "&lt;", "&gt;", "&quot;", "&mdash;", "&ndash;", "&hellip;",
                          "&ldquo;", "&rdquo;", "&copy;"});
}

size_t hexadecimalLength(std::string_view text) {
  for (const auto recognizer : {recognize::uuid, recognize::hash, recognize::number})
    if (const size_t length = recognizer(text))
      return length;
  return 0;
}

/// Splits a comment, a string or prose. A chunk is a run of bytes without a blank.
class TextSplitter {
public:
  TextSplitter(std::string_view text, const Span &span, std::vector<Word> &words)
      : file_(text), text_(text.substr(0, span.end)), span_(span), words_(words),
        firstWord_(words.size()), position_(span.begin),
        inBackticks_(span.code && at(text, size_t{span.begin} - 1) == '`') {}

  void run() {
    // The lexer cuts a string at an interpolation, which finishes a stem as any placeholder does.
    if (span_.startsMidWord)
      gluedAt_ = skip(text_, position_, kBlank);
    else if (isString() && isOneOf(at(file_, position_ - 1), "})"))
      gluedAt_ = position_;

    while (passPlainWords() < text_.size())
      splitChunk();

    if (isString() && isOneOf(at(file_, span_.end), "{$#\\"))
      dropWordEndingAt(span_.end);
    const bool endsInCut =
        text_.ends_with(isString() ? '\\' : '-') && isOneOf(at(file_, span_.end), {"\r\n\0", 3});
    if (endsInCut)
      dropWordEndingAt(span_.end - 1);
    if (words_.size() > firstWord_)
      words_.back().endsSpan = skip(text_, words_.back().end, kBlank) == text_.size();
  }

private:
  bool isString() const { return span_.context == Context::String; }
  /// The rest of the chunk.
  std::string_view rest() const { return chunk_.substr(position_); }
  /// The byte so far before `index`, or NUL if that is outside the chunk.
  char before(size_t index, size_t distance = 1) const {
    return index >= chunkBegin_ + distance ? chunk_[index - distance] : '\0';
  }

  size_t endOfLastWord(size_t wordCount) const {
    return wordCount > firstWord_ ? words_[wordCount - 1].end : span_.begin;
  }

  /// Most chunks are one word in small letters, perhaps with a capital or a comma. Adds those, and
  /// returns where the first other chunk starts.
  size_t passPlainWords() {
    const std::string_view text = text_, file = file_;
    const bool symbol = inBackticks_;
    size_t begin = skip(text, position_, kBlank);
    if (pendingNames_ != 0 || begin == gluedAt_)
      return position_ = begin;
    bool afterBlank = endOfLastWord(words_.size()) == position_;
    while (begin < text.size() && is(text[begin], kLetter)) {
      const size_t end = std::min(skipRun<kLower>(file, begin + 1), text.size());
      static constexpr Set kClauseEnds(",.;:!?)");
      const size_t next = end + int{kClauseEnds.has(at(text, end))};
      if ((next < text.size() && !is(text[next], kBlank)) || isData(begin, end))
        break;
      const uint32_t first = begin, last = end;
      words_.emplace_back() = {.begin = first,
                               .end = last,
                               .nameBegin = first,
                               .nameEnd = last,
                               .symbol = symbol,
                               .afterBlank = std::exchange(afterBlank, next == end)};
      begin = skip(text, next + 1, kBlank);
    }
    return position_ = begin;
  }

  bool isData(size_t begin, size_t end) const {
    return end - begin >= recognize::kShortestHashOfLetters &&
           (end - begin > kMaxWordBytes || recognize::hash(slice(text_, begin, end)) != 0);
  }

  void splitChunk() {
    chunkBegin_ = position_;
    const size_t end = findLaneBefore(file_, position_, text_.size(), isIn<kBlank>);
    chunk_ = text_.substr(0, end);
    notePunctuation();
    isArgument_ = pendingNames_ != 0;
    countArgument();

    const size_t firstOfChunk = words_.size();
    static constexpr Set kWorthSplitting("`", kLetter | kNonAscii);
    if (skipTo(chunk_, position_, kWorthSplitting) == end)
      position_ = end;
    while (position_ < end) {
      const Character character = characterAt(chunk_, position_);
      if (character.isNamePart() || character.kind == Character::Kind::Invalid)
        splitToken();
      else
        position_ += std::max<size_t>(passPunctuation(), character.length);
    }
    if (hasHyphen_)
      joinHyphenated(firstOfChunk);
  }

  void notePunctuation() {
    size_t slashes = 0;
    bool hasDot = false;
    hasAddressMark_ = hasHyphen_ = false;
    for (size_t index = position_;
         (index = skipToAny(chunk_, index, '/', '.', ':', '@', '-')) < chunk_.size(); ++index) {
      hasHyphen_ |= chunk_[index] == '-';
      slashes += chunk_[index] == '/' ? 1 : 0;
      hasDot |= chunk_[index] == '.' && is(at(chunk_, index + 1), kAlnum);
      hasAddressMark_ |= chunk_[index] == ':' || chunk_[index] == '@';
    }
    hasAddressMark_ |= hasDot;
    // One slash between two words is English: `read/write`.
    isPath_ = slashes > 1 ||
              (slashes == 1 && (hasDot || chunk_[position_] == '/' || chunk_.back() == '/'));
  }

  /// A `{type}` or `[in]` before the name does not count, and the colon of `:param type name:` ends
  /// the names.
  void countArgument() {
    const bool isType = chunk_[position_] == '{' || isOneOf(chunk_.back(), "}|");
    if (pendingNames_ != 0 && !isType &&
        !startsWithAny(rest(), {"[in]", "[out]", "[in,", "[inout]", "out]"}))
      pendingNames_ = chunk_.back() == ':' ? 0 : pendingNames_ - 1;
  }

  void splitToken() {
    if (const size_t length = nonWordLength()) {
      position_ += length;
      return;
    }
    size_t begin = position_;
    position_ = endOfName(begin);
    size_t end = position_;
    const bool isSymbol = isArgument_ || inBackticks_ || isPath_ ||
                          isPunctuatedAsCode(chunk_.substr(chunkBegin_), begin - chunkBegin_,
                                             end - chunkBegin_, span_.context);
    if (span_.context == Context::Prose && chunk_[begin] == '_' && chunk_[end - 1] == '_' &&
        end - begin > 2) {
      ++begin; // _Emphasis_
      --end;
    }
    const size_t first = words_.size();
    splitName(file_, begin, end, words_);
    if (first < words_.size() && words_[first].begin == gluedAt_ && !is(chunk_[gluedAt_], kUpper))
      words_.erase(words_.begin() + first);
    if (first == words_.size())
      return;
    const size_t gap = endOfLastWord(first);
    words_[first].afterBlank = skip(text_, gap, kBlank) == words_[first].begin &&
                               (words_[first].begin != gap || gap == span_.begin);
    for (Word &word : std::span(words_).subspan(first))
      word.symbol = isSymbol;
  }

  size_t nonWordLength() {
    const std::string_view text = rest();
    if (hasAddressMark_) {
      if (const size_t length = recognize::url(text))
        return length;
      if (const size_t length = recognize::emailAddress(text))
        return length;
    }
    if (position_ >= notBase64Until_ && text.size() >= recognize::kShortestPaddedBase64) {
      const size_t length = recognize::base64Run(text);
      if (recognize::isBase64(text.substr(0, length)))
        return length;
      notBase64Until_ = position_ + length;
    }
    if (is(text.front(), kDigit) ||
        (classOf(text.front()) & classOf(at(text, 1)) & classOf(at(text, 2)) & kHex) != 0)
      if (const size_t length = hexadecimalLength(text))
        return length;
    return text.front() == '_' ? recognize::mangledName(text) : recognize::randomToken(text);
  }

  size_t endOfName(size_t index) const {
    while (true) {
      index = std::min(skipRun<kAlnum | kUnderscore>(file_, index), chunk_.size());
      const size_t plainEnd = index;
      const Character character = characterAt(chunk_, index);
      if (character.isLetter() || character.kind == Character::Kind::Invalid)
        index += character.length;
      else if (is(before(index), kLetter | kNonAscii))
        index += apostropheLength(chunk_, index);
      if (index == plainEnd || index == chunk_.size())
        return index;
    }
  }

  /// Returns the length of the non-word that starts with the punctuation here, or 0.
  size_t passPunctuation() {
    const std::string_view text = rest();
    const bool afterLetter = is(before(position_), kLetter);
    switch (text.front()) {
    case '\\':
      return passBackslash(text);
    case '@':
      return takesName(text.substr(1, recognize::documentationCommand(text) - 1))
                 ? passCommand(text)
                 : recognize::handle(text);
    case ':':
      return is(before(position_), kName) || before(position_) == ':' ? 0 : passRole(text);
    case '#':
      return recognize::colour(text);
    case '%':
      if (at(text, 1) == '%')
        return 2;
      return isString() || span_.escapes || afterLetter ? glue(recognize::printfPlaceholder(text))
                                                        : 0;
    case '{':
      return isString() || afterLetter ? glue(recognize::bracePlaceholder(text)) : 0;
    case '$':
      return isString() || afterLetter ? glue(recognize::variable(text)) : 0;
    case '&':
      if (const size_t length = recognize::htmlEntity(text))
        return separatesWords(text.substr(0, length)) ? length : glue(length);
      [[fallthrough]];
    case '?': // `E&xit` and `colou?r` are one word, which no suggestion could replace.
      return afterLetter && is(at(text, 1), kLower) ? glue(1) : 0;
    case '[':
      return glue(recognize::characterClass(text));
    case '(':
      return passAffix(text, afterLetter);
    case '`':
      inBackticks_ = !inBackticks_ && !afterLetter;
      return afterLetter && is(at(text, 1), kLower) ? glue(1) : runLength(text, 0, '`');
    case '\'':
      inBackticks_ &= span_.code;
      // The ending of something that is no word here: `f()'s`, `0'th`.
      return isOneOf(before(position_), ")]}>") || is(before(position_), kDigit)
                 ? skip(text, 1, kLower)
                 : 0;
    default:
      return 0;
    }
  }

  size_t passBackslash(std::string_view text) {
    if (const size_t length = recognize::terminalEscape(text))
      return length;
    // A numeric escape may be a letter of the word around it, unless it is a control character.
    if (const size_t length = recognize::numericEscape(text))
      return startsWithAny(text, {"\\0", "\\x0"})
                 ? length + (text[1] == '0' && hasAt(text, 2, "A") ? 1 : 0)
                 : glue(length);
    if (span_.escapes && isOneOf(at(text, 1), "ntrfvab"))
      return 2;
    if (at(text, 1) == '\\') // `\\bword` and `C:\\temp` are as unclear as with one backslash.
      return 1 + std::max<size_t>(recognize::documentationCommand(text.substr(1)), 1);
    return passCommand(text);
  }

  size_t passCommand(std::string_view text) {
    const size_t length = recognize::documentationCommand(text);
    if (length == text.size() && !isString() && takesName(text.substr(1)))
      pendingNames_ = 1;
    return length == text.size() || text.front() == '\\' ? length : recognize::handle(text);
  }

  size_t passRole(std::string_view text) {
    const size_t length = recognize::sphinxRole(text);
    if (length != 0 && !text.ends_with(':'))
      pendingNames_ = 2; // A type and a name.
    return length;
  }

  size_t passAffix(std::string_view text, bool afterLetter) {
    const size_t length = recognize::optionalAffix(text);
    // `entr(y|ies)` and `colo(u)r` leave no whole word.
    const bool leavesStem = afterLetter && (at(text, 1) == 'y' || text.starts_with("(ies") ||
                                            is(at(text, length), kLower));
    return leavesStem ? glue(length) : length;
  }

  /// The next `length` bytes are part of a word, so the letters that touch them are no word.
  size_t glue(size_t length) {
    if (length != 0) {
      dropWordEndingAt(position_);
      gluedAt_ = position_ + length;
    }
    return length;
  }

  void dropWordEndingAt(size_t end) {
    if (words_.size() > firstWord_ && words_.back().end == end)
      words_.pop_back();
  }

  /// If one part of `--dry-run` or `read-me.txt` is a symbol, all are.
  void joinHyphenated(size_t first) {
    const auto isJoined = [&](size_t right) {
      return words_[right - 1].nameEnd + 1 == words_[right].nameBegin &&
             text_[words_[right].nameBegin - 1] == '-';
    };
    for (size_t right = first + 1; right < words_.size(); ++right)
      if (isJoined(right)) {
        words_[right - 1].hyphenated = words_[right].hyphenated = true;
        words_[right].symbol |= words_[right - 1].symbol;
      }
    for (size_t right = words_.size(); right-- > first + 1;)
      if (isJoined(right))
        words_[right - 1].symbol |= words_[right].symbol;
  }

  /// All three start where the file does; they end with the file, the span and the chunk.
  const std::string_view file_;
  const std::string_view text_;
  std::string_view chunk_;
  const Span &span_;
  std::vector<Word> &words_;
  const size_t firstWord_;
  size_t position_;
  size_t chunkBegin_ = 0;
  size_t gluedAt_ = kNowhere;
  size_t notBase64Until_ = 0;
  /// How many of the next chunks are the arguments of a documentation command.
  int pendingNames_ = 0;
  bool inBackticks_;
  bool isArgument_ = false;
  bool isPath_ = false;
  bool hasAddressMark_ = false;
  bool hasHyphen_ = false;
};

} // namespace

void splitWords(std::string_view text, const Span &span, std::vector<Word> &words) {
  if (span.context != Context::Identifier) {
    TextSplitter(text, span, words).run();
    return;
  }
  if (at(text, span.begin) == '_' && recognize::mangledName(slice(text, span.begin, span.end)) != 0)
    return;
  const size_t first = words.size();
  splitName(text, span.begin, span.end, words);
  if (words.size() > first) {
    words[first].afterBlank = words[first].begin == span.begin;
    words.back().endsSpan = words.back().end == span.end;
  }
}

} // namespace spelld::spell
