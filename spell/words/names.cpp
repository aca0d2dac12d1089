#include "spell/words/names.h"

#include "spell/words/characters.h"
#include "support/byte_search.h"

namespace spelld::spell {
namespace {

using namespace bytes;
using enum Character::Kind;

/// A longer name is data. Checking it would be slow, as each of its words costs a pass over it.
constexpr size_t kMaxNameBytes = 1024;

/// Where a word ends, and where the next may start. They differ if an ending is left out, such as
/// the `s` of `URLs`.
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

/// `tail` is the last capital of a run and the small letters after it. Returns whether it ends an
/// acronym (`URLs`, `ANDed`, `IPv6`, `UPnP`) rather than starts a word (`XMLParser`, `CPUId`).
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

/// A faster `pieceAt`, for a name that is known to be ASCII.
inline Piece plainPieceAt(std::string_view file, size_t begin, size_t nameEnd) {
  if (!is(at(file, begin + 1), kUpper) || is(file[begin], kLower)) {
    const size_t end = std::min(skipRun<kLower>(file, begin + 1), nameEnd);
    return {end, end};
  }
  const size_t capitalsEnd = std::min(skipRun<kUpper>(file, begin), nameEnd);
  return is(at(file, capitalsEnd), kLower) ? pieceAt(file.substr(0, nameEnd), begin)
                                           : Piece{capitalsEnd, capitalsEnd};
}

struct Name {
  /// Ends where the name does.
  std::string_view text;
  size_t begin;
};

/// Returns null if the piece is too long for a word.
[[gnu::always_inline]] inline Word *addWord(const Name &name, size_t begin, Piece piece,
                                            std::vector<Word> &words) {
  if (piece.end - begin > kMaxWordBytes)
    return nullptr;
  const bool isAlone = begin == name.begin && piece.next == name.text.size();
  Word &word = words.emplace_back();
  word.begin = begin;
  word.end = piece.end;
  word.nameBegin = name.begin;
  word.nameEnd = isAlone ? piece.end : name.text.size();
  word.besideDigit = (begin > name.begin && is(name.text[begin - 1], kDigit)) ||
                     is(at(name.text, piece.end), kDigit);
  return &word;
}

/// For a name with apostrophes or bytes beyond ASCII.
[[gnu::noinline]] void splitUnusualName(const Name &name, std::vector<Word> &words) {
  bool afterInvalid = false;
  for (size_t index = name.begin; index < name.text.size();) {
    const Character first = characterAt(name.text, index);
    if (!first.isLetter() || first.kind == Mark) {
      afterInvalid = first.kind == Invalid;
      index += first.length;
      continue;
    }
    const Piece piece = withApostrophes(name.text, index, pieceAt(name.text, index));
    static constexpr Set kUsualBytes("'", kLetter);
    if (!afterInvalid && characterAt(name.text, piece.next).kind != Invalid)
      if (Word *word = addWord(name, index, piece, words))
        word->unusualBytes = skip(name.text.substr(0, piece.end), index, kUsualBytes) != piece.end;
    afterInvalid = false;
    index = piece.next;
  }
}

} // namespace

void splitName(std::string_view file, size_t begin, size_t end, std::vector<Word> &words) {
  if (end - begin > kMaxNameBytes)
    return;
  const Name name{file.substr(0, end), begin};
  if (skipRun<kAlnum | kUnderscore>(file, begin) < end) {
    splitUnusualName(name, words);
    return;
  }
  for (size_t index = begin; (index = skip(name.text, index, kDigit | kUnderscore)) < end;) {
    const Piece piece = plainPieceAt(file, index, end);
    addWord(name, index, piece, words);
    index = piece.next + int{at(file, piece.next) == '_'};
  }
}

} // namespace spelld::spell
