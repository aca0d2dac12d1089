// A scan as bytes, so that a file that has not changed need not be scanned again.
#pragma once

#include "spell/scan/scan.h"

#include <optional>
#include <string>
#include <string_view>

namespace spelld::spell {

/// Gives nothing for a scan that bytes cannot hold, such as one that points into the settings.
std::optional<std::string> serializeScan(const Scan &scan);
/// The caller guards the bytes against damage, and against another build of the program.
std::optional<Scan> deserializeScan(std::string_view bytes);

} // namespace spelld::spell
