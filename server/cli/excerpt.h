// Turns byte offsets into what a person sees: a line, a column and the text around.
#pragma once

#include "support/line_table.h"

#include <llvm/Support/raw_ostream.h>

#include <string>
#include <string_view>

namespace spelld::cli {

/// Both count from 1. Lines end in LF, CRLF or CR, and columns count code points.
struct Position {
  size_t line = 1;
  size_t column = 1;
};

/// Counts the columns of a line once, however many positions it is asked for there.
class PositionFinder {
public:
  explicit PositionFinder(std::string_view text) : text_(text), lines_(text) {}

  /// `offset` is never less than in the call before.
  Position at(size_t offset);

private:
  std::string_view text_;
  LineTable lines_;
  size_t offset_ = 0;
  Position position_;
};

/// `path:line:column`, fit to start a line of output.
std::string describePlace(const std::string &shownPath, Position position);

/// A range of a text and its line, printable, and cut short where the line is long.
struct Excerpt {
  std::string before;
  std::string marked;
  std::string after;

  Excerpt(std::string_view text, size_t begin, size_t end);
};

/// Prints the line, with the marked range in colour.
llvm::raw_ostream &operator<<(llvm::raw_ostream &out, const Excerpt &excerpt);

} // namespace spelld::cli
