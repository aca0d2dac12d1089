#include "spell/scan/scanner.h"

namespace spelld::spell {
namespace {

/// Enough for the waits for memory to overlap, and few enough to stay in the nearest cache.
constexpr size_t kTokensPerBatch = 1024;
constexpr size_t kNamesPerBatch = 512;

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

} // namespace

Scanner::Scanner(std::string_view text, const Language &language, const Options *options,
                 const LexerState &state)
    : text_(text), language_(language), state_(state), words_(text, language, options),
      identifiers_(text, words_), waitingText_(text) {}

uint32_t Scanner::scanLine(uint32_t lineBegin) {
  const size_t firstSpan = waitingNames_.size();
  const LexedLine line = lexLine(language_, text_, lineBegin, state_, waitingNames_);
  if (line.hasText || waitingText_.isOpen())
    addTextOfLine(firstSpan);
  if (waitingNames_.size() >= kNamesPerBatch) {
    identifiers_.count(waitingNames_);
    waitingNames_.clear();
  }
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
  if (waitingText_.size() >= kTokensPerBatch || words_.watchesAllWords())
    words_.countText(waitingText_.take());
}

ScannedFile Scanner::finish() {
  words_.countText(waitingText_.take());
  identifiers_.count(waitingNames_);
  identifiers_.finish();
  return words_.finish();
}

} // namespace spelld::spell
