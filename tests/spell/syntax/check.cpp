#include "tests/spell/syntax/check.h"

#include "spell/syntax/lexer.h"
#include "spell/words/splitter.h"
#include "tests/support/catch.h"

#include <string>

namespace spelld::spell::test {
namespace {

std::string withoutMarks(View view, std::string_view marked) {
  std::string text(marked);
  for (const std::string_view mark : {"«", "»", "‹", "›", "§"}) {
    const size_t length = mark.size() + (view == View::Spans && mark == "«" ? 2 : 0);
    for (size_t found = 0; (found = text.find(mark)) != std::string::npos;)
      text.erase(found, length);
  }
  return text;
}

std::string withMarks(View view, std::string_view file, std::string_view text) {
  std::vector<Span> spans;
  LexerState state;
  for (uint32_t line = 0; line < text.size();)
    line = lexLine(languageOf(file, text), text, line, state, spans).next;

  std::string marked;
  size_t copied = 0;
  const auto mark = [&](size_t begin, size_t end, std::string_view open, std::string_view close) {
    marked.append(text, copied, begin - copied).append(open);
    marked.append(text, begin, end - begin).append(close);
    copied = end;
  };
  for (const Span &span : spans) {
    if (view == View::Declarations && span.declared)
      mark(span.begin, span.end, "§", "");
    if (view == View::Spans && span.context != Context::Identifier) {
      const char letter = (span.code ? "CSIP" : "csip")[static_cast<int>(span.context)];
      mark(span.begin, span.end, std::string("«") + letter + '|', "»");
    }
    std::vector<Word> words;
    if (view == View::Words)
      splitWords(text, span, words);
    for (const Word &word : words)
      mark(word.begin, word.end, word.symbol ? "‹" : "«", word.symbol ? "›" : "»");
  }
  return marked.append(text, copied);
}

} // namespace

void check(View view, std::initializer_list<Case> cases) {
  for (const auto &[file, marked] : cases) {
    INFO(file);
    CHECK(withMarks(view, file, withoutMarks(view, marked)) == std::string(marked));
  }
}

} // namespace spelld::spell::test
