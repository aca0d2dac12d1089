#pragma once

#include <cstdlib>
#include <string>

namespace spelld {

/// The empty string removes the variable.
inline void setVariable(const char *name, const std::string &value) {
#ifdef _WIN32
  ::_putenv_s(name, value.c_str());
#else
  value.empty() ? ::unsetenv(name) : ::setenv(name, value.c_str(), /*overwrite=*/1);
#endif
}

} // namespace spelld
