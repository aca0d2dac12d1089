#include "spell/rules/evidence/corrections.h"

#include "spell/rules/evidence/context_model.h"
#include "support/bytes.h"

namespace spelld::spell {
namespace {

/// Whether a suggestion can repeat the text: it is on one line, and holds no escape or alignment.
bool isPlainPhrase(std::string_view text) {
  return text.find_first_of("\r\n\t\\") == std::string_view::npos && !bytes::contains(text, "  ");
}

} // namespace

MaybeFinding graded(Finding finding, float score, Bar bar) {
  if (score < bar.possible)
    return std::nullopt;
  finding.confidence = score >= bar.likely ? Confidence::Likely : Confidence::Possible;
  return finding;
}

MaybeFinding replaceWord(const TaggedCursor &word, WordId meant, Bar bar) {
  if (meant >= kTaggedWords || meant == word.id() || entryOf(meant).offensive ||
      word.cursor().isInColumns())
    return std::nullopt;
  const ContextPrediction prediction(word.cursor());
  return graded(word.cursor().finding({word.cursor().inSameStyle(textOf(meant))}),
                prediction.fitOf(meant) - prediction.fitOf(word.id()), bar);
}

MaybeFinding insertBefore(const TaggedCursor &word, WordId missing, Bar bar) {
  const Cursor &cursor = word.cursor();
  if (word.is(tag::kName) || word.startsSentence() || cursor.isInColumns())
    return std::nullopt;
  return graded(cursor.finding({std::string(textOf(missing)).append(" ").append(cursor.written())}),
                ContextPrediction(cursor, 0).fitOf(missing), bar);
}

MaybeFinding removeWord(const TaggedCursor &word, Bar bar) {
  const TaggedCursor next = word.next(), previous = word.previous();
  if (next.id() == kNoWord || word.cursor().isInColumns())
    return std::nullopt;
  MaybeFinding finding = findingOver(word.cursor(), next.cursor());
  if (finding) {
    finding->suggestions = {word.cursor().inSameStyle(next.cursor().written())};
  } else {
    if (previous.id() != kNoWord)
      finding = findingOver(previous.cursor(), word.cursor());
    if (!finding)
      return std::nullopt;
    finding->suggestions = {std::string(previous.cursor().written())};
  }
  return graded(std::move(*finding),
                ContextPrediction(word.cursor(), 2).fitOf(next.id()) -
                    ContextPrediction(next.cursor()).fitOf(next.id()),
                bar);
}

MaybeFinding orReplace(MaybeFinding finding, const TaggedCursor &other, WordId meant) {
  if (!finding || meant >= kTaggedWords)
    return finding;
  const Cursor &cursor = other.cursor();
  const Word &word = cursor.token().word;
  const uint32_t begin = std::min(finding->begin, word.begin);
  const uint32_t end = std::max(finding->end, word.end);
  const std::string both(bytes::slice(cursor.text, begin, end));
  if (!isPlainPhrase(both))
    return finding;
  for (std::string &suggestion : finding->suggestions)
    suggestion = std::string(both).replace(finding->begin - begin, finding->end - finding->begin,
                                           suggestion);
  finding->suggestions.push_back(std::string(both).replace(
      word.begin - begin, word.end - word.begin, cursor.inSameStyle(textOf(meant))));
  finding->nameBegin = finding->begin = begin;
  finding->nameEnd = finding->end = end;
  return finding;
}

MaybeFinding findingOver(const Cursor &first, const Cursor &last) {
  Finding finding = first.finding();
  finding.nameEnd = finding.end = last.token().word.end;
  if (!isPlainPhrase(finding.textIn(first.text)))
    return std::nullopt;
  return finding;
}

} // namespace spelld::spell
