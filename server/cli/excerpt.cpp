#include "server/cli/excerpt.h"

#include "server/cli/printable.h"
#include "support/assert.h"

#include <llvm/ADT/StringRef.h>

namespace spelld::cli {
namespace {

/// Shown on each side of the range: all of a line that a person wrote, and little of a minified
/// one.
constexpr size_t kContextBytes = 100;
constexpr const char *kLineEnds = "\r\n";
constexpr const char *kCutMark = "...";

bool isContinuationByte(char byte) { return (byte & 0xC0) == 0x80; }

std::string lineBefore(std::string_view text) {
  llvm::StringRef window = llvm::StringRef(text).take_back(kContextBytes);
  if (const size_t lineEnd = window.find_last_of(kLineEnds); lineEnd != llvm::StringRef::npos)
    return printableLine(window.substr(lineEnd + 1));
  if (window.size() == text.size())
    return printableLine(window);
  return kCutMark + printableLine(window.drop_while(isContinuationByte));
}

std::string lineAfter(std::string_view text) {
  size_t size = std::min(text.substr(0, kContextBytes + 1).find_first_of(kLineEnds), text.size());
  if (size <= kContextBytes)
    return printableLine(text.substr(0, size));
  for (size = kContextBytes; size > 0 && isContinuationByte(text[size]);)
    --size;
  return printableLine(text.substr(0, size)) + kCutMark;
}

} // namespace

Position PositionFinder::at(size_t offset) {
  SPELLD_ASSERT(offset >= offset_ && offset <= text_.size());
  const uint32_t line = lines_.lineAt(offset);
  if (line + 1 != position_.line) {
    position_ = {line + 1, 1};
    offset_ = lines_.lineStart(line);
  }
  position_.column += countCodePoints(text_.substr(offset_, offset - offset_));
  offset_ = offset;
  return position_;
}

std::string describePlace(const std::string &shownPath, Position position) {
  return printableAtLineStart(shownPath + ":" + std::to_string(position.line) + ":" +
                              std::to_string(position.column));
}

Excerpt::Excerpt(std::string_view text, size_t begin, size_t end)
    : before(lineBefore(text.substr(0, begin))),
      marked(printableLine(text.substr(begin, end - begin))), after(lineAfter(text.substr(end))) {
  // A logging command may straddle the edges of the range: `##` `vso` `[`.
  if (const std::string whole = before + marked + after; printable(whole) != whole)
    after = printable(whole).substr(before.size() + marked.size());
}

llvm::raw_ostream &operator<<(llvm::raw_ostream &out, const Excerpt &excerpt) {
  out << excerpt.before;
  out.changeColor(llvm::raw_ostream::RED, /*Bold=*/true) << excerpt.marked;
  return out.resetColor() << excerpt.after;
}

} // namespace spelld::cli
