// The `file:` URIs with which editors and language servers name files.
#pragma once

#include "server/platform/absolute_path.h"

#include <string>
#include <string_view>

namespace spelld::platform {

/// Empty unless `uri` names a file. VS Code writes a drive as `file:///c%3A/`, and others as
/// `file:///C:/`; both give the same path.
AbsolutePath pathOfUri(std::string_view uri);
std::string uriOfPath(const AbsolutePath &path);

} // namespace spelld::platform
