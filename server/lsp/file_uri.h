#pragma once

#include "server/config/project_root.h"
#include "server/platform/file_system.h"
#include "server/platform/file_uri.h"

#include <string>
#include <string_view>

namespace spelld::lsp {

using platform::AbsolutePath;

/// Empty unless `uri` names a file.
inline AbsolutePath fileOf(std::string_view uri) {
  const AbsolutePath path = platform::withStoredCase(platform::pathOfUri(uri));
  return path.empty() ? path : config::followLinkIntoProject(path);
}

/// The same for the new name of a file, which may differ from the old one in case alone.
inline AbsolutePath renamedFileOf(std::string_view uri) {
  const AbsolutePath path = platform::pathOfUri(uri);
  return fileOf(uri).parent().resolve(path.fileName());
}

inline std::string uriOf(const AbsolutePath &file) { return platform::uriOfPath(file); }

} // namespace spelld::lsp
