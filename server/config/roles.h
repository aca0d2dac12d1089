// A file's role says what it is for, and so how it is checked and whether it is fixed unseen.
// docs/files.md has the table. project/file_role.h adds what a file's content and neighbours show.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace spelld::config {

enum class Role : uint8_t {
  Source,
  Document,
  Data,     ///< A program reads it, or compares its output with it.
  Frozen,   ///< It is ours to check, but must keep its exact text.
  External, ///< Other people or programs write it.
};

/// As users see and write them, in the order of `Role`.
inline constexpr std::array<std::string_view, 5> kRoleNames = {"source", "document", "data",
                                                               "frozen", "external"};
inline std::string_view nameOf(Role role) { return kRoleNames[static_cast<size_t>(role)]; }

/// Whether `spelld fix` may change a file of this role with nobody looking.
inline bool allowsUnseenFixes(Role role) { return role == Role::Source || role == Role::Document; }

struct RoleWithReason {
  Role role;
  /// A clause such as "it is a licence".
  std::string_view reason;
};

/// Recognizes data and frozen files by their path, which starts at the project's root.
std::optional<RoleWithReason> roleFromPath(std::string_view path);

/// Whether a file of this name holds a licence.
bool isLicenceName(std::string_view fileName);

} // namespace spelld::config
