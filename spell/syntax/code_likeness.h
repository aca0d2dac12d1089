// Tells the comments that people read from those that are code or that tools read. Each `line` is
// part of a `Line::padded`, since the searches read past its end.
#pragma once

#include "spell/syntax/syntax_tables.h"

namespace spelld::spell {

/// Whether a tool reads this line of a comment, given without its decoration. With
/// `anyLabelIsCheck`, the file has chosen FileCheck prefixes of its own.
bool isToolDirective(std::string_view line, bool anyLabelIsCheck);

/// Whether a line is commented-out code. `afterCode` says that the line before was.
bool looksLikeCode(const SyntaxTables &syntax, std::string_view line, bool afterCode);

/// Whether plain words follow each other in the line as they do in English and not in code.
bool readsAsEnglish(const SyntaxTables &syntax, std::string_view line);

} // namespace spelld::spell
