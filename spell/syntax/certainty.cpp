#include "spell/syntax/certainty.h"

#include "spell/syntax/lexer.h"

#include <vector>

namespace spelld::spell {

bool isLexedWithCertainty(std::string_view text, const Language &language) {
  if (!language.allowsUnseenFixes)
    return false;
  LexerState state;
  std::vector<Span> spans;
  for (uint32_t line = 0; line < text.size(); spans.clear())
    line = lexLine(language, text, line, state, spans).next;
  return state.region.open == 0 && state.region.heredoc == 0 &&
         state.region.interpolationCount == 0;
}

} // namespace spelld::spell
