// The part of CodeLexer for the shell's comments, `${...}` and backticks.
#include "spell/syntax/code_lexer.h"

namespace spelld::spell {
namespace {

using namespace bytes;

constexpr size_t kNotClosed = std::string_view::npos;
/// How far brackets are followed. Without a limit, a line of `${` would take quadratic time.
constexpr size_t kReach = 1024;

/// Returns the position after `closer`, passing over the quotes and expansions before it.
size_t skipPast(std::string_view line, size_t index, char closer, int depth = 0) {
  constexpr int kDeepest = 16;
  while (index < line.size() && depth < kDeepest) {
    const char byte = line[index++];
    if (byte == closer)
      return index;
    if (closer == '\'')
      continue;
    if (byte == '\\')
      ++index;
    else if (closer == '`')
      continue;
    else if (byte == '$' && isOneOf(at(line, index), "{("))
      index = skipPast(line, index + 1, line[index] == '{' ? '}' : ')', depth + 1);
    else if (byte == '(' && closer == ')')
      index = skipPast(line, index, ')', depth + 1);
    else if (byte == '`' || (closer != '"' && isOneOf(byte, "'\"")))
      index = skipPast(line, index, byte, depth + 1);
  }
  return kNotClosed;
}

/// Whether the last `opener` in `text` has no `closer` after it.
bool leavesOpen(std::string_view text, std::string_view opener, std::string_view closer) {
  const size_t found = text.rfind(opener);
  return found != std::string_view::npos && text.find(closer, found) == std::string_view::npos;
}

std::string_view before(std::string_view line, size_t position) {
  return slice(line, position - std::min(position, kReach), position);
}

} // namespace

bool CodeLexer::isInShellArithmetic(size_t position) const {
  return leavesOpen(before(text_, position), "((", "))");
}

/// Returns where the `${...}` or the backticks at `position` end. Returns 0 if neither starts
/// there, or if it does not end on this line.
size_t CodeLexer::skipShellExpansion(size_t position) {
  const bool isBrace = hasAt(text_, position, "${");
  if (!isBrace && text_[position] != '`')
    return 0;
  const size_t end = skipPast(text_.substr(0, position + kReach), position + (isBrace ? 2 : 1),
                              isBrace ? '}' : '`');
  line_.doubtIf(end == kNotClosed);
  return end == kNotClosed ? 0 : end;
}

bool CodeLexer::scanShellToken() {
  if (const size_t end = skipShellExpansion(position_)) {
    line_.addText(position_ + (text_[position_] == '$' ? 2 : 1), end - 1, Context::String,
                  /*code=*/true);
    position_ = end;
    return true;
  }
  if (hasAt(text_, position_, "$$")) { // So that the second `$` opens no `$'`.
    position_ += 2;
    return true;
  }
  if (text_[position_] != '#')
    return false;
  const char previous = at(text_, position_ - 1);
  if (position_ != 0 && !is(previous, kBlank) && !isOneOf(previous, ";&")) {
    // `(#` starts a comment in a command, but not in a pattern.
    line_.doubtIf(isOneOf(previous, "()|<>"));
    ++position_;
    return true;
  }
  line_.doubtIf((position_ == 0 && state_.afterBackslash) || at(text_, position_ - 2) == '\\' ||
                isInShellArithmetic(position_) || leavesOpen(before(text_, position_), "=~", "]]"));
  return false;
}

} // namespace spelld::spell
