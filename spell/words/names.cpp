#include "spell/words/names.h"

#include "spell/words/characters.h"

namespace spelld::spell {
namespace {

using namespace bytes;
using enum Character::Kind;

/// A word, and where the next may start: later than its end if an ending is left out.
struct Piece {
  size_t end;
  size_t next;
};

/// Passes over letters of one case, with their combining marks.
size_t skipCase(std::string_view text, size_t index, Character::Kind letterCase) {
  while (true) {
    index = skip(text, index, letterCase == Lower ? kLower : kUpper);
    if (!is(at(text, index), kNonAscii))
      return index;
    const Character character = nonAsciiCharacterAt(text, index);
    if (character.kind != letterCase && character.kind != Mark)
      return index;
    index += character.length;
  }
}

size_t startOfLastLetter(std::string_view text, size_t begin, size_t end) {
  size_t last = end - 1;
  while (last > begin && !characterAt(text, last).isLetter())
    --last;
  return last > begin && characterAt(text, last).kind == Mark ? begin : last;
}

/// Whether the small letters of `tail` finish the acronym that its capital belongs to (`URLs`,
/// `ANDed`, `IPv6`, `UPnP`), where otherwise the capital starts a word (`XMLParser`, `CPUId`).
bool finishesAcronym(std::string_view tail) {
  const std::string_view ending = tail.substr(1);
  if (ending.size() == 1)
    return !isAnyOf(tail, {"To", "Id", "In", "If", "Of", "On", "Or", "At", "By", "Up", "No", "Op",
                           "Ty", "Fn", "Do"});
  return ending == "ed" || ending == "ing" || (ending == "es" && isOneOf(tail.front(), "SXH"));
}

Piece pieceAt(std::string_view text, size_t begin) {
  const size_t capitalsEnd = skipCase(text, begin, Upper);
  const size_t end = skipCase(text, capitalsEnd, Lower);
  if (capitalsEnd <= begin + 1 || capitalsEnd == end)
    return {end, end};
  const size_t lastCapital = startOfLastLetter(text, begin, capitalsEnd);
  if (lastCapital == begin)
    return {end, end};
  if (finishesAcronym(slice(text, lastCapital, end)))
    return {capitalsEnd, end};
  return {lastCapital, lastCapital};
}

bool formsContractions(std::string_view stem) {
  return isAnyOfIgnoringCase(stem, {"i", "you", "he", "she", "it", "we", "they", "let", "that",
                                    "there", "here", "what", "who", "where", "when", "how", "why"});
}

/// Takes in what follows an apostrophe (`doesn't`, `O'Brien`), unless it is only an ending
/// (`mutex's`, `OR'ed`).
Piece withApostrophes(std::string_view text, size_t begin, Piece piece) {
  while (const size_t length = apostropheLength(text, piece.next)) {
    const size_t suffixBegin = piece.next + length;
    const size_t end = skipCase(text, skipCase(text, suffixBegin, Upper), Lower);
    const bool isEnding = isAnyOfIgnoringCase(slice(text, suffixBegin, end),
                                              {"s", "d", "ed", "ing", "th", "es", "able"}) &&
                          !formsContractions(slice(text, begin, piece.end));
    piece = {isEnding || piece.end != piece.next ? piece.end : end, end};
  }
  return piece;
}

} // namespace

void splitName(std::string_view text, size_t begin, std::vector<Word> &words) {
  const size_t nameEnd = text.size();
  const bool isPlain = skip(text, begin, kAlnum | kUnderscore) == nameEnd;
  bool afterInvalid = false;
  for (size_t index = begin; index < nameEnd;) {
    const Character first = characterAt(text, index);
    if (!first.isLetter() || first.kind == Mark) {
      afterInvalid = first.kind == Invalid;
      index += first.length;
      continue;
    }
    Piece piece = pieceAt(text, index);
    Word word{.begin = uint32_t(index), .nameBegin = uint32_t(begin), .nameEnd = uint32_t(nameEnd)};
    if (!isPlain) {
      piece = withApostrophes(text, index, piece);
      static constexpr Set kUsualBytes("'", kLetter);
      word.unusualBytes = skip(text.substr(0, piece.end), index, kUsualBytes) != piece.end;
    }
    word.end = piece.end;
    if (index == begin && piece.next == nameEnd)
      word.nameEnd = word.end;
    word.besideDigit =
        (index > begin && is(text[index - 1], kDigit)) || is(at(text, piece.end), kDigit);
    const bool touchesInvalid =
        afterInvalid || (!isPlain && characterAt(text, piece.next).kind == Invalid);
    if (!touchesInvalid && piece.end - index <= kMaxWordBytes)
      words.push_back(word);
    afterInvalid = false;
    index = piece.next;
  }
}

} // namespace spelld::spell
