#pragma once

#include <string>
#include <string_view>

namespace spelld::protocol {

/// The absolute path of a `file:` URI; empty for any other.
std::string pathOfUri(std::string_view uri);
/// `path` is absolute.
std::string uriOfPath(std::string_view path);

} // namespace spelld::protocol
