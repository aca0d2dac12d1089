#include "spell/words/chunks.h"

#include "spell/words/characters.h"
#include "spell/words/names.h"
#include "spell/words/recognizers.h"
#include "spell/words/symbols.h"
#include "support/byte_search.h"

#include <span>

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

class ChunkSplitter {
public:
  ChunkSplitter(std::string_view file, size_t begin, size_t end, ChunkSetting setting,
                std::vector<Word> &words)
      : file_(file), chunk_(file.substr(0, end)), chunkBegin_(begin), setting_(setting),
        words_(words), firstWord_(words.size()), position_(begin),
        gluedAt_(setting.glued ? begin : kNowhere), isArgument_(setting.pendingNames != 0) {}

  ChunkSetting run() {
    notePunctuation();
    countArgument();
    static constexpr Set kWorthSplitting("`", kLetter | kNonAscii);
    if (skipTo(chunk_, position_, kWorthSplitting) == chunk_.size())
      position_ = chunk_.size();
    while (position_ < chunk_.size()) {
      const Character character = characterAt(chunk_, position_);
      if (character.isNamePart() || character.kind == Character::Kind::Invalid)
        splitToken();
      else
        position_ += std::max<size_t>(passPunctuation(), character.length);
    }
    if (hasHyphen_)
      joinHyphenated();
    setting_.glued = false;
    return setting_;
  }

private:
  bool isString() const { return setting_.context == Context::String; }
  /// The rest of the chunk.
  std::string_view rest() const { return chunk_.substr(position_); }
  /// The byte before `index`, or NUL if that is outside the chunk.
  char before(size_t index) const { return index > chunkBegin_ ? chunk_[index - 1] : '\0'; }

  void notePunctuation() {
    size_t slashes = 0;
    bool hasDot = false;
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
    if (setting_.pendingNames != 0 && !isType &&
        !startsWithAny(rest(), {"[in]", "[out]", "[in,", "[inout]", "out]"}))
      setting_.pendingNames = chunk_.back() == ':' ? 0 : setting_.pendingNames - 1;
  }

  void splitToken() {
    if (const size_t length = nonWordLength()) {
      position_ += length;
      return;
    }
    size_t begin = position_;
    position_ = endOfName(begin);
    size_t end = position_;
    const bool isSymbol = isArgument_ || setting_.inBackticks || isPath_ ||
                          isPunctuatedAsCode(chunk_.substr(chunkBegin_), begin - chunkBegin_,
                                             end - chunkBegin_, setting_.context);
    if (setting_.context == Context::Prose && chunk_[begin] == '_' && chunk_[end - 1] == '_' &&
        end - begin > 2) {
      ++begin; // _Emphasis_
      --end;
    }
    const size_t first = words_.size();
    splitName(file_, begin, end, words_);
    if (first < words_.size() && words_[first].begin == gluedAt_ && !is(chunk_[gluedAt_], kUpper))
      words_.erase(words_.begin() + first);
    for (Word &word : std::span(words_).subspan(first)) {
      word.symbol = isSymbol;
      word.afterBlank = word.begin == chunkBegin_;
    }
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
      return isString() || setting_.escapes || afterLetter
                 ? glue(recognize::printfPlaceholder(text))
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
    case '*':
      return afterLetter ? passEmphasis(text) : 0;
    case '}': // `\textbf{Req}uest`
      return setting_.context == Context::Prose && afterLetter && is(at(text, 1), kLower) ? glue(1)
                                                                                          : 0;
    case '.':
      return afterLetter && text.starts_with("...") ? passEllipsis() : 0;
    case '[':
      return glue(recognize::characterClass(text));
    case '(':
      return passAffix(text, afterLetter);
    case '`':
      setting_.inBackticks = !setting_.inBackticks && !afterLetter;
      return afterLetter && is(at(text, 1), kLower) ? glue(1) : runLength(text, 0, '`');
    case '\'':
      setting_.inBackticks &= setting_.code;
      // The ending of something that is no word here: `f()'s`, `0'th`.
      return isOneOf(before(position_), ")]}>") || is(before(position_), kDigit)
                 ? skip(text, 1, kLower)
                 : 0;
    default:
      return 0;
    }
  }

  /// `**R**equest` and `un**load**ed` are one word each, but `rows*columns` is two.
  size_t passEmphasis(std::string_view text) {
    const size_t length = runLength(text, 0, '*');
    const bool isPaired =
        chunk_[chunkBegin_] == '*' || (length == 2 && setting_.context == Context::Prose);
    return isPaired && !setting_.code && is(at(text, length), kLower) ? glue(length) : length;
  }

  /// Dots follow a word that was cut short, but also a whole one: `Loading...`. A word that ends
  /// as whole words do is kept.
  size_t passEllipsis() {
    const std::string_view word = chunk_.substr(0, position_);
    for (const std::string_view ending : {"ing", "ed", "s", "e", "y", "ion", "er", "nt", "ING"})
      if (word.ends_with(ending))
        return 3;
    glue(1);
    return 3;
  }

  /// Whether TeX's `\"o` or `\c{c}` starts here. In a notebook, `\"` is mostly a quote.
  bool atTexAccent(std::string_view text) const {
    if (!setting_.escapes && isOneOf(at(text, 1), "cvHuk"))
      return at(text, 2) == '{' && at(text, 4) == '}';
    return !setting_.escapes && isOneOf(at(text, 1), "\"'^~`") &&
           (is(at(text, 2), kLetter) || at(text, 2) == '{') &&
           (setting_.context == Context::Prose || before(position_) == '{' ||
            is(before(position_), kLetter));
  }

  size_t passBackslash(std::string_view text) {
    if (text.starts_with("\\-") && is(before(position_), kLetter) && is(at(text, 2), kLower))
      return glue(2); // TeX may break the word here.
    if (atTexAccent(text)) {
      static constexpr Set kAccentedWord("\\{}\"'^~`", kLetter);
      if (words_.size() > firstWord_ && words_.back().end + 1 == position_ &&
          before(position_) == '{')
        words_.pop_back();
      return glue(skip(text, 0, kAccentedWord));
    }
    // A part of a Windows path, such as `\LICENSE`, starts with no escape or command.
    if (is(at(text, 1), kUpper) && is(at(text, 2), kUpper) && is(at(text, 3), kUpper))
      return skip(text, 1, kLetter);
    if (const size_t length = recognize::terminalEscape(text))
      return length;
    // A numeric escape may be a letter of the word around it, unless it is a control character.
    if (const size_t length = recognize::numericEscape(text))
      return startsWithAny(text, {"\\0", "\\x0"})
                 ? length + (text[1] == '0' && hasAt(text, 2, "A") ? 1 : 0)
                 : glue(length);
    if (setting_.escapes && isOneOf(at(text, 1), "ntrfvab"))
      return 2;
    if (at(text, 1) == '\\') // `\\bword` and `C:\\temp` are as unclear as with one backslash.
      return 1 + std::max<size_t>(recognize::documentationCommand(text.substr(1)), 1);
    return passCommand(text);
  }

  size_t passCommand(std::string_view text) {
    const size_t length = recognize::documentationCommand(text);
    if (length == text.size() && !isString() && takesName(text.substr(1)))
      setting_.pendingNames = 1;
    return length == text.size() || text.front() == '\\' ? length : recognize::handle(text);
  }

  size_t passRole(std::string_view text) {
    const size_t length = recognize::sphinxRole(text);
    if (length != 0 && !text.ends_with(':'))
      setting_.pendingNames = 2; // A type and a name.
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
    if (length == 0)
      return 0;
    if (words_.size() > firstWord_ && words_.back().end == position_)
      words_.pop_back();
    gluedAt_ = position_ + length;
    return length;
  }

  /// If one part of `--dry-run` or `read-me.txt` is a symbol, all are.
  void joinHyphenated() {
    const auto isJoined = [&](size_t right) {
      return words_[right - 1].nameEnd + 1 == words_[right].nameBegin &&
             chunk_[words_[right].nameBegin - 1] == '-';
    };
    for (size_t right = firstWord_ + 1; right < words_.size(); ++right)
      if (isJoined(right)) {
        words_[right - 1].hyphenated = words_[right].hyphenated = true;
        words_[right].symbol |= words_[right - 1].symbol;
      }
    for (size_t right = words_.size(); right-- > firstWord_ + 1;)
      if (isJoined(right))
        words_[right - 1].symbol |= words_[right].symbol;
  }

  /// Both start where the file does; the second ends with the chunk.
  const std::string_view file_;
  const std::string_view chunk_;
  const size_t chunkBegin_;
  ChunkSetting setting_;
  std::vector<Word> &words_;
  const size_t firstWord_;
  size_t position_;
  size_t gluedAt_;
  size_t notBase64Until_ = 0;
  const bool isArgument_;
  bool isPath_ = false;
  bool hasAddressMark_ = false;
  bool hasHyphen_ = false;
};

} // namespace

ChunkSetting splitChunk(std::string_view file, size_t begin, size_t end, ChunkSetting setting,
                        std::vector<Word> &words) {
  return ChunkSplitter(file, begin, end, setting, words).run();
}

} // namespace spelld::spell
