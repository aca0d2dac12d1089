#include "spell/scan/forbidden_phrases.h"

#include "spell/lexicon/word_text.h"
#include "spell/scan/forbidden_text.h"
#include "spell/words/pieces.h"
#include "support/lines.h"

namespace spelld::spell {
namespace {

using namespace bytes;

struct Piece {
  enum class Kind { Text, Blank, LineEnd, Barrier };

  Kind kind;
  uint32_t begin = 0;
  uint32_t end = 0;
};
using Pieces = std::span<const Piece>;

/// Whether the second span is on the next line, and carries on the sentence of the first.
bool continuesOnNextLine(std::string_view text, const Span &first, const Span &second) {
  const std::string_view gap = slice(text, first.end, second.begin);
  const bool isProse = first.context == Context::Prose;
  if (gap.find_first_of("\r\n") == std::string_view::npos ||
      gap.find_first_not_of(isProse ? " \t\r\n>" : " \t\r\n/*#!;%-'") != std::string_view::npos)
    return false;
  // A heading ends with its line.
  return !isProse || !lineAround(text, first.begin).textIn(text).starts_with('#');
}

void addPiecesOf(std::string_view text, const Span &span, std::vector<Piece> &pieces) {
  const std::string_view upToEnd = text.substr(0, span.end);
  uint32_t end = span.end;
  while (end > span.begin && is(text[end - 1], kBlank))
    --end;
  bool isInBackticks = false;
  for (uint32_t at = skip(upToEnd, span.begin, kBlank); at < end; at = pieces.back().end) {
    const bool isEscape = span.escapes && text[at] == '\\' && is(bytes::at(text, at + 1), kLetter);
    const bool isBacktick = text[at] == '`';
    const uint32_t length = isEscape     ? 2
                            : isBacktick ? runLength(upToEnd, at, '`')
                                         : firstPieceOf(upToEnd.substr(at)).size();
    isInBackticks ^= isBacktick;
    const Piece::Kind kind = isEscape || isBacktick || isInBackticks ? Piece::Kind::Barrier
                             : is(text[at], kBlank)                  ? Piece::Kind::Blank
                                                                     : Piece::Kind::Text;
    pieces.push_back({kind, at, at + length});
  }
}

std::vector<Piece> piecesOf(std::string_view text, std::span<const Span> spans) {
  std::vector<Piece> pieces;
  const Span *previous = nullptr;
  for (const Span &span : spans) {
    const bool continues = previous && !span.code && continuesOnNextLine(text, *previous, span);
    pieces.push_back({continues ? Piece::Kind::LineEnd : Piece::Kind::Barrier});
    if (!span.code)
      addPiecesOf(text, span, pieces);
    previous = &span;
  }
  return pieces;
}

/// How many of the pieces spell the phrase; 0 if they do not start with it.
size_t matchLength(std::string_view text, Pieces pieces, const Ban &ban) {
  const auto keyOf = ban.isExactAboutCase() ? normalized : UserWords::keyOf;
  size_t count = 0;
  for (std::string_view rest = ban.text; !rest.empty(); ++count) {
    if (count == pieces.size() || pieces[count].kind == Piece::Kind::Barrier)
      return 0;
    const Piece &piece = pieces[count];
    const std::string_view wanted = firstPieceOf(rest);
    const bool wantsBlank = is(wanted.front(), kBlank);
    // A line may also break after a hyphen.
    if (piece.kind == Piece::Kind::LineEnd && !wantsBlank && rest.data()[-1] == '-')
      continue;
    if (piece.kind == Piece::Kind::Text
            ? keyOf(wanted) != keyOf(slice(text, piece.begin, piece.end))
            : !wantsBlank)
      return 0;
    rest.remove_prefix(wanted.size());
  }
  return count;
}

/// Whether the text is part of a name, a path, an address, an option or a call.
bool isPartOfCode(std::string_view text, size_t begin, size_t end) {
  const char before = at(text, begin - 1), after = at(text, end);
  const char furtherBefore = at(text, begin - 2), furtherAfter = at(text, end + 1);
  return isOneOf(before, "\\@$%&=<") || (isOneOf(before, "._:#") && is(furtherBefore, kAlnum)) ||
         (before == '/' && !isOneOf(furtherBefore, "/")) || hasAt(text, begin - 2, "--") ||
         hasAt(text, begin - 2, "::") || hasAt(text, begin - 3, "://") ||
         (isOneOf(after, "._:@\\") && is(furtherAfter, kAlnum)) || isOneOf(after, "/=") ||
         hasAt(text, end, "::") || hasAt(text, end, "()");
}

/// `github-actions` is a name of its own, and rightly in small letters.
bool isInLowerCaseName(std::string_view text, const Finding &finding, const Ban &ban) {
  return ban.onlyCorrectsCase() && casingOf(finding.textIn(text)) == Casing::Lower &&
         (at(text, size_t{finding.begin} - 1) == '-' || at(text, finding.end) == '-');
}

/// Gives a replacement the capitals that the text has and the entry lacks.
std::string inCaseOf(std::string_view written, const std::string &replacement, const Ban &ban) {
  if (ban.isExactAboutCase() || ban.onlyCorrectsCase())
    return replacement;
  const bool isShouted = written == withCasing(written, Casing::Upper) && written != ban.text;
  return withCasing(replacement, isShouted                            ? Casing::Upper
                                 : casingOf(written) == Casing::Lower ? Casing::Lower
                                                                      : Casing::Capitalized);
}

/// A finding never spans a line end. So it covers the first line's part if the replacement keeps
/// the rest, as `main branch` does for `master branch`, and the last line's in the opposite case.
void narrowToOneLine(std::string_view text, Pieces match, Finding &finding) {
  const auto firstBreak = std::ranges::find(match, Piece::Kind::LineEnd, &Piece::kind);
  const std::string_view head = slice(text, finding.begin, firstBreak[-1].end);
  const std::string_view tail = slice(text, firstBreak[1].begin, finding.end);
  // Without its hyphen, a word that is broken there would fall apart.
  const bool isInWord = head.ends_with('-');
  const std::string keptHead = std::string(head).append(isInWord ? "" : " ");
  const std::string keptTail = std::string(1, isInWord ? '-' : ' ').append(tail);

  const bool changesTail = !finding.suggestions.empty() &&
                           !finding.suggestions.front().ends_with(keptTail) &&
                           finding.suggestions.front().starts_with(keptHead) &&
                           tail.find_first_of("\r\n") == std::string_view::npos;
  std::vector<std::string> narrowed;
  for (const std::string &whole : finding.suggestions) {
    if (changesTail && whole.starts_with(keptHead))
      narrowed.push_back(whole.substr(keptHead.size()));
    else if (!changesTail && whole.ends_with(keptTail))
      narrowed.push_back(whole.substr(0, whole.size() - keptTail.size() + (isInWord ? 1 : 0)));
  }
  finding.suggestions = std::move(narrowed);
  if (changesTail)
    finding.begin = firstBreak[1].begin;
  else
    finding.end = firstBreak[-1].end;
  finding.isPartOfPhrase = true;
}

std::optional<Finding> findingFor(std::string_view text, Pieces match, Context context,
                                  const std::shared_ptr<const Ban> &ban) {
  Finding finding{.begin = match.front().begin,
                  .end = match.back().end,
                  .context = context,
                  .forbidden = true,
                  .ban = ban};
  if (isPartOfCode(text, finding.begin, finding.end) || isInLowerCaseName(text, finding, *ban) ||
      isReplacedAlready(text, finding, *ban))
    return std::nullopt;
  for (const std::string &replacement : ban->replacements)
    finding.suggestions.push_back(inCaseOf(finding.textIn(text), replacement, *ban));
  finding.fixableUnseen = mayReplaceUnseen(text, finding);
  if (std::ranges::count(match, Piece::Kind::LineEnd, &Piece::kind) > 0)
    narrowToOneLine(text, match, finding);
  finding.fixableUnseen &= !finding.suggestions.empty();
  finding.nameBegin = finding.begin;
  finding.nameEnd = finding.end;
  return finding;
}

} // namespace

std::vector<Finding> findForbiddenPhrases(std::string_view text, std::span<const Span> spans,
                                          const UserWords &words) {
  std::vector<Finding> findings;
  const std::vector<Piece> pieces = piecesOf(text, spans);
  for (Pieces rest = pieces; !rest.empty();) {
    const Piece &first = rest.front();
    size_t longest = 0;
    std::optional<Finding> best;
    if (first.kind == Piece::Kind::Text)
      for (const auto &ban : words.phrasesStartingWith(slice(text, first.begin, first.end))) {
        const size_t length = matchLength(text, rest, *ban);
        if (length <= longest)
          continue;
        if (auto finding = findingFor(text, rest.first(length), spans.front().context, ban)) {
          longest = length;
          best = std::move(finding);
        }
      }
    if (best)
      findings.push_back(std::move(*best));
    rest = rest.subspan(std::max<size_t>(longest, 1));
  }
  return findings;
}

} // namespace spelld::spell
