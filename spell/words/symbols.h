// Tells the words in a text that name something in the code.
#pragma once

#include "spell/syntax/span.h"

#include <string_view>

namespace spelld::spell {

/// Whether the punctuation around a name marks it as code, as in `f()` or `a::b`. The name runs
/// from `begin` to `end` of `chunk`, a run of bytes without a blank.
bool isPunctuatedAsCode(std::string_view chunk, size_t begin, size_t end, Context context);

/// Whether the argument of this documentation command is a name.
bool takesName(std::string_view command);

} // namespace spelld::spell
