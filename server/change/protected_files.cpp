#include "server/change/protected_files.h"

#include "server/project/file_role.h"

namespace spelld::change {

ProtectedFiles::ProtectedFiles(const AbsolutePath &root)
    : configuration_(std::make_unique<config::Configuration>(root)) {}

ProtectedFiles::~ProtectedFiles() = default;

std::optional<std::string> ProtectedFiles::reasonFor(const AbsolutePath &path,
                                                     std::string_view text) const {
  if (path.empty())
    return std::nullopt;
  if (!configuration_->settingsFor(path)->allowsFixes)
    return "the settings say never to fix it";
  const auto [role, reason] = project::roleOf(*configuration_, path, text);
  if (role != config::Role::Frozen && role != config::Role::External)
    return std::nullopt;
  return std::string(nameOf(role)) + " (" + std::string(reason) + ")";
}

} // namespace spelld::change
