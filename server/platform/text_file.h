// Goes when its last caller includes server/text/text_file.h.
#pragma once

#include "server/text/text_file.h"

namespace spelld::platform {
using namespace text;
} // namespace spelld::platform
