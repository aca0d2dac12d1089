// Tells comments that people read from commented-out code and from directives to tools. Each `line`
// must lie within a `Line::padded`, because the searches read up to 15 bytes past its end.
#pragma once

#include "spell/syntax/syntax_tables.h"

namespace spelld::spell {

/// Whether a tool reads this line of a comment, given without its decoration. Set
/// `anyLabelIsCheck` if the file has chosen its own FileCheck prefixes, so any `label:` may be one.
bool isToolDirective(std::string_view line, bool anyLabelIsCheck);

/// Whether a line is commented-out code. `afterCode` says that the line before was.
bool looksLikeCode(const SyntaxTables &syntax, std::string_view line, bool afterCode);

/// Whether plain words follow each other in the line as they do in English and not in code.
bool readsAsEnglish(const SyntaxTables &syntax, std::string_view line);

} // namespace spelld::spell
