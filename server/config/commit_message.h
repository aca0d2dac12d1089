#pragma once

#include "server/config/layer.h"

namespace spelld::config {

/// Whether git gives this name to a message that the user writes.
bool isCommitMessageName(std::string_view name);

/// Hides the comments that git adds to the messages of the working tree at `top`. The lexer knows
/// the usual `#`, but `core.commentChar` may choose another mark.
Layer readCommitMessageLayer(const AbsolutePath &top);

} // namespace spelld::config
