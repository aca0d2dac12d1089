#pragma once

#include "server/change/plan.h"

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace spelld::config {
class Configuration;
} // namespace spelld::config

namespace spelld::change {

/// Tells the files that a rename should not touch without asking: frozen and external ones, and
/// those that the settings say never to fix.
class ProtectedFiles {
public:
  /// `root` may be empty.
  explicit ProtectedFiles(const AbsolutePath &root);
  ~ProtectedFiles();

  /// A remark such as "frozen (it is a licence)", or nothing if the file is not protected.
  std::optional<std::string> reasonFor(const AbsolutePath &path, std::string_view text) const;

private:
  std::unique_ptr<config::Configuration> configuration_;
};

} // namespace spelld::change
