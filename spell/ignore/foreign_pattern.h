// The other checkers' patterns are written for Python, Rust and JavaScript. What has no equal in
// RE2, such as a back-reference, is left as it is, for IgnorePatterns::add to refuse.
#pragma once

#include <string>
#include <string_view>

namespace spelld::spell {

enum class PatternDialect { JavaScript, Python, Rust };

/// Rewrites a Python, Rust or JavaScript pattern in RE2's syntax. A look-behind at the start and a
/// look-ahead at the end become part of the match.
std::string translatePattern(std::string_view pattern,
                             PatternDialect dialect = PatternDialect::JavaScript);

/// The same for cspell's two forms: `/pattern/flags`, and a bare pattern, which ignores case.
std::string translateCspellPattern(std::string_view pattern);

} // namespace spelld::spell
