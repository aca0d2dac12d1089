#pragma once

#include <string>
#include <vector>

namespace spelld::clangd {

/// Stands in for clangd run with these arguments, and adds spelling. Returns the exit status.
int run(const std::vector<std::string> &arguments);

} // namespace spelld::clangd
