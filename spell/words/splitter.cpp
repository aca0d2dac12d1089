#include "spell/words/splitter.h"

#include "spell/words/chunks.h"
#include "spell/words/names.h"
#include "spell/words/recognizers.h"
#include "support/byte_search.h"

#include <bit>

namespace spelld::spell {
namespace {

using namespace bytes;

/// Splits a comment, a string or prose, chunk by chunk.
class TextSplitter {
public:
  TextSplitter(std::string_view file, const Span &span, std::vector<Word> &words)
      : file_(file), span_(span), words_(words), firstWord_(words.size()),
        setting_{.context = span.context,
                 .code = span.code,
                 .escapes = span.escapes,
                 .glued = span.startsMidWord || followsInterpolation() || followsMarkup(),
                 .inBackticks = span.code && at(file, size_t{span.begin} - 1) == '`'} {}

  void run() {
    for (size_t position = span_.begin; position < span_.end;)
      position = splitWindow(position);
    if (words_.size() > firstWord_ && words_.back().end == endOfUnfinishedWord())
      words_.pop_back();
    dropWordBeforeSic(span_.end);
    if (words_.size() > firstWord_)
      words_.back().endsSpan =
          skip(file_.substr(0, span_.end), words_.back().end, kBlank) == span_.end;
  }

private:
  bool isString() const { return span_.context == Context::String; }

  /// The lexer cuts a string at an interpolation. Letters that follow at once, as in `${name}s`,
  /// are the end of some word, and no word by themselves.
  bool followsInterpolation() const {
    return isString() && isOneOf(at(file_, size_t{span_.begin} - 1), "})") &&
           !is(at(file_, span_.begin), kBlank);
  }

  /// Letters right after `<b>R</b>` or `\underline{a}` finish the word that the markup began.
  bool followsMarkup() const {
    if (span_.context != Context::Prose || !is(at(file_, span_.begin), kLower))
      return false;
    const std::string_view before = file_.substr(0, span_.begin);
    for (const std::string_view closer : {"}", "</b>", "</i>", "</u>", "</em>", "</strong>"})
      if (before.ends_with(closer))
        return is(at(before, before.size() - closer.size() - 1), kLetter);
    return false;
  }

  /// `[sic]` says that the word before it is quoted as it was written.
  void dropWordBeforeSic(size_t position) {
    if (isOneOf(at(file_, position), "[(") && words_.size() > firstWord_ &&
        startsWithAny(file_.substr(position), {"[sic]", "(sic)", "[sic!]", "(sic!)"}))
      words_.pop_back();
  }

  /// If an interpolation or the next line goes on with the span's last word, where that word ends;
  /// otherwise 0.
  size_t endOfUnfinishedWord() const {
    const char next = at(file_, span_.end);
    if (isString() && (isOneOf(next, "{$#") || hasAt(file_, span_.end, "\\(")))
      return span_.end;
    const bool endsInCut =
        file_[span_.end - 1] == (isString() ? '\\' : '-') && isOneOf(next, {"\r\n\0", 3});
    return endsInCut ? span_.end - 1 : 0;
  }

  /// Splits the chunks that end within one window from `base`, and returns where the next starts.
  size_t splitWindow(size_t base) {
    const Window window(file_, base);
    const uint64_t outside =
        span_.end - base < Window::kSize ? ~uint64_t{0} << (span_.end - base) : 0;
    const uint64_t blanks = window.bitsOf(isIn<kBlank>) | outside;
    const uint64_t notSmall = ~window.bitsOf(isIn<kLower>) | outside;
    const uint64_t afterBlanks = blanks << 1 | 1;
    uint64_t begins = ~blanks & afterBlanks;
    for (uint64_t ends = blanks & ~afterBlanks; ends != 0; ends &= ends - 1, begins &= begins - 1) {
      const int begin = std::countr_zero(begins);
      addChunk(base + begin, base + std::countr_zero(ends),
               base + begin + 1 + std::countr_zero(notSmall >> (begin + 1)));
    }
    if (begins != 1)
      return base + std::countr_zero(begins);
    const size_t end = findLaneBefore(file_, base, span_.end, isIn<kBlank>);
    addOtherChunk(base, end);
    return end;
  }

  /// Most chunks are one word in small letters, perhaps with a capital or a comma. The small
  /// letters after the first byte go up to `wordEnd`.
  void addChunk(uint32_t begin, uint32_t end, uint32_t wordEnd) {
    static constexpr Set kClauseEnds(",.;:!?)");
    if (!is(file_[begin], kLetter) || wordEnd + int{kClauseEnds.has(file_[end - 1])} != end ||
        setting_.glued || setting_.pendingNames != 0 || isHash(begin, wordEnd))
      return addOtherChunk(begin, end);
    words_.emplace_back() = {.begin = begin,
                             .end = wordEnd,
                             .nameBegin = begin,
                             .nameEnd = wordEnd,
                             .symbol = setting_.inBackticks,
                             .afterBlank = afterWord_};
    afterWord_ = wordEnd == end;
  }

  bool isHash(size_t begin, size_t end) const {
    return end - begin >= recognize::kShortestHashOfLetters &&
           recognize::hash(slice(file_, begin, end)) != 0;
  }

  void addOtherChunk(uint32_t begin, uint32_t end) {
    dropWordBeforeSic(begin);
    const size_t first = words_.size();
    setting_ = splitChunk(file_, begin, end, setting_, words_);
    if (words_.size() > first)
      words_[first].afterBlank &= afterWord_;
    afterWord_ = words_.size() > first && words_.back().end == end;
  }

  const std::string_view file_;
  const Span span_;
  std::vector<Word> &words_;
  const size_t firstWord_;
  ChunkSetting setting_;
  /// The last chunk ended with a word, or there was none.
  bool afterWord_ = true;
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
