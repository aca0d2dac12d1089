#pragma once

#include "server/change/name_uses.h"

namespace spelld::change {

/// The uses of a name in the cells of a saved Jupyter notebook, with offsets into its JSON. What
/// the cells printed is a record of an earlier run, and is left out.
std::vector<NameUse> findUsesInNotebook(std::string_view json, std::string_view name);

/// That of its code cells. It is Python unless the notebook names another.
const spell::Language &languageOfNotebook(std::string_view json);

} // namespace spelld::change
