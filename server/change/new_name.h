// Whether the new name is free to take.
#pragma once

#include "server/change/rename_search.h"

namespace spelld::change {

/// Punctuation may stay (`--max-size`, `$count`), but none may be added.
bool isValidNewName(std::string_view newName, std::string_view oldName);

/// Refuses a keyword. If `refusesClash`, it also refuses a name that is taken in a file that uses
/// the old name, or in one that names or is named by such a file, as an import would.
std::optional<Refusal> refuseNewName(const RenameRequest &request, const RenameSearch &search,
                                     bool refusesClash);

/// The other code that has the new name. Its `count` is 0 if there is none. A language server has
/// looked for clashes with its own edit, so then only macros count, which clangd overlooks.
Doubt findNewNameInUse(const RenameRequest &request, const RenameSearch &search, const Plan &plan);

} // namespace spelld::change
