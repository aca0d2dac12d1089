#pragma once

#include "protocol/uri.h"
#include "server/config/project_root.h"
#include "server/platform/absolute_path.h"

#include <string>
#include <string_view>

namespace spelld::lsp {

using platform::AbsolutePath;

/// Empty unless `uri` names a file.
inline AbsolutePath fileOf(std::string_view uri) {
  const auto path = AbsolutePath::parse(protocol::pathOfUri(uri));
  return path ? config::followLinkIntoProject(*path) : AbsolutePath();
}

inline std::string uriOf(const AbsolutePath &file) { return protocol::uriOfPath(file.string()); }

} // namespace spelld::lsp
