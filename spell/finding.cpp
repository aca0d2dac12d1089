#include "spell/finding.h"

#include <array>

namespace spelld::spell {

std::string_view nameOf(Confidence confidence) {
  constexpr std::array kNames = {"possible", "likely", "certain"};
  return kNames[static_cast<size_t>(confidence)];
}

std::string_view nameOf(Context context) {
  constexpr std::array kNames = {"comment", "string", "identifier", "prose", "path"};
  return kNames[static_cast<size_t>(context)];
}

} // namespace spelld::spell
