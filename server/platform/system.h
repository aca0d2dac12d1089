// The few facts about the operating system that code outside its own folder needs.
#pragma once

#include <string_view>

namespace spelld::platform {

#ifdef _WIN32
constexpr bool kIsWindows = true;
#else
constexpr bool kIsWindows = false;
#endif

/// Ends the file name of every program.
constexpr std::string_view kProgramExtension = kIsWindows ? ".exe" : "";

} // namespace spelld::platform
