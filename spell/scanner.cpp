#include "spell/scanner.h"

#include "spell/rules/table.h"
#include "spell/scan/documentation.h"
#include "support/assert.h"

namespace spelld::spell {
namespace {

/// A longer passage is read in parts, which bounds the work on one endless line.
constexpr size_t kMostTokensInPassage = 4096;

/// An editor scans a whole paragraph again for each key, so an endless one is cut. The last word of
/// a line decides where, so that adding a line does not move all the cuts below it.
bool isLongEnoughToCut(uint32_t lines, const Token &last) {
  constexpr uint32_t kLongestParagraph = 32;
  return lines >= 2 * kLongestParagraph || (lines >= kLongestParagraph && last.id % 4 == 0);
}

} // namespace

Scanner::Scanner(std::string_view text, const Language &language, const Options *options,
                 const LexerState &state)
    : text_(text), language_(language), options_(options), state_(state), tokenizer_(text),
      identifiers_(text) {
  SPELLD_ASSERT(text.size() <= UINT32_MAX);
  if (!options)
    return;
  const bool allowsUnseenFixes = language.allowsUnseenFixes && options->allowsUnseenFixes;
  if (isEnabled(Rule::Spelling, *options))
    spelling_.emplace(text, *options, allowsUnseenFixes);
  proofreader_.emplace(text, *options, allowsUnseenFixes);
}

uint32_t Scanner::scanLine(uint32_t lineBegin) {
  spans_.clear();
  const uint32_t nextLine = lexLine(language_, text_, lineBegin, state_, spans_).next;
  bool hasWords = false;
  for (const Span &span : spans_) {
    if ((!passage_.empty() && passage_.back().context != span.context) ||
        (!passageSpans_.empty() && passageSpans_.back().context != span.context))
      endPassage();
    if (spelling_ && options_->words.forbidsPhrases() && span.context != Context::Identifier &&
        options_->checks(span.context))
      passageSpans_.push_back(span);
    if (span.context == Context::Identifier)
      identifiers_.add(span);
    else
      hasWords |= tokenizer_.tokenize(span, passage_);
    if (span.context == Context::Comment && spelling_ && options_->comments &&
        !options_->sentencesOnly)
      scanDocumentation(text_, span, *options_, scan_);
    if (span.context == Context::String)
      endPassage();
  }
  if (passage_.empty() ? !passageSpans_.empty()
                       : !hasWords || isLongEnoughToCut(++passageLines_, passage_.back()))
    endPassage();
  return nextLine;
}

void Scanner::scanAsName() {
  identifiers_.add({.end = static_cast<uint32_t>(text_.size()),
                    .context = Context::Identifier,
                    .declared = true});
}

bool Scanner::isBetweenPassages(uint32_t nextLine) const {
  if (passage_.empty())
    return true;
  std::vector<Span> spans;
  LexerState state = state_;
  lexLine(language_, text_, nextLine, state, spans);
  return spans.empty() || spans.front().context != passage_.back().context;
}

ScannedFile Scanner::finish() {
  endPassage();
  identifiers_.forEachGroup([&](const IdentifierGroups::Group &group) { scanIdentifiers(group); });
  // The scan is kept until the whole project has been read.
  scan_.occurrences.shrink_to_fit();
  scan_.words.shrink_to_fit();
  return {counter_.summary(), std::move(scan_)};
}

void Scanner::endPassage() {
  if (!passageSpans_.empty())
    spelling_->rejectPhrases(passageSpans_, scan_);
  passageSpans_.clear();
  for (Passage rest = passage_; !rest.empty();) {
    const Passage part = rest.first(std::min(rest.size(), kMostTokensInPassage));
    scanPassage(part, 1);
    rest = rest.subspan(part.size());
  }
  passage_.clear();
  passageLines_ = 0;
}

/// Scans the first identifier of the group, and copies what it yields to the others.
void Scanner::scanIdentifiers(const IdentifierGroups::Group &group) {
  const size_t firstOccurrence = scan_.occurrences.size();
  const size_t firstFinding = scan_.findings.size();
  passage_.clear();
  if (tokenizer_.tokenize(group.first, passage_))
    scanPassage(passage_, group.size);
  if (!group.first.declared && scan_.occurrences.size() > firstOccurrence)
    scan_.undeclaredNames.append(passage_.front().nameIn(text_)).push_back(' ');
  if (group.first.declared && !passage_.empty() && suspects_.empty())
    counter_.countDeclaration(passage_.front().nameIn(text_), group.size);

  for (size_t index = firstOccurrence, end = scan_.occurrences.size(); index < end; ++index)
    identifiers_.forEachRepeat(group, [&](uint32_t distance) {
      scan_.occurrences.emplace_back(scan_.occurrences[index]).begin += distance;
    });
  for (size_t index = firstFinding, end = scan_.findings.size(); index < end; ++index)
    identifiers_.forEachRepeat(group, [&](uint32_t distance) {
      scan_.findings.emplace_back(scan_.findings[index]).moveBy(distance);
    });
}

/// `times` says how often the same passage stands in the text.
void Scanner::scanPassage(Passage passage, int32_t times) {
  findSuspects(text_, passage, suspects_);
  counter_.count(passage, suspects_, times);

  const Context context = passage.front().context;
  if (!options_ || !options_->checks(context))
    return;
  if (spelling_)
    spelling_->collect(passage, suspects_, scan_);
  if (context == Context::Identifier)
    return;
  scan_.language.add(tallyLanguage(text_, passage));
  proofreader_->proofread(passage, scan_.findings);
}

} // namespace spelld::spell
