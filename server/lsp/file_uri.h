#pragma once

#include "protocol/uri.h"
#include "server/platform/absolute_path.h"

#include <string>
#include <string_view>

namespace spelld::lsp {

using platform::AbsolutePath;

/// Empty unless `uri` names a file.
inline AbsolutePath fileOf(std::string_view uri) {
  return AbsolutePath::parse(protocol::pathOfUri(uri)).value_or(AbsolutePath());
}

inline std::string uriOf(const AbsolutePath &file) { return protocol::uriOfPath(file.string()); }

} // namespace spelld::lsp
