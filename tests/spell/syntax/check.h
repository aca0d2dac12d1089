#pragma once

#include <initializer_list>
#include <string_view>

namespace spelld::spell::test {

/// What a test marks in its text.
enum class View {
  /// `«c|text»`: a comment, `s` a string, `p` prose; a capital letter if the span is code.
  Spans,
  /// `§name`: a declared name.
  Declarations,
  /// `«word»`, or `‹word›` for a symbol.
  Words,
};

struct Case {
  std::string_view file;
  std::string_view marked;
};

/// Takes the marks out of each case, scans it, and expects the same marks back.
void check(View view, std::initializer_list<Case> cases);

} // namespace spelld::spell::test
