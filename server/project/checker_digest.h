#pragma once

#include <string_view>

namespace spelld::project {

/// Differs between builds that might scan or judge a file differently.
std::string_view checkerDigest();

} // namespace spelld::project
