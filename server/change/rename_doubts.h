#pragma once

#include "server/change/named_files.h"

namespace spelld::change {

/// What a person must settle before `plan` is applied, apart from unexpected uses and protected
/// files. The `uses` of the searched files are those that the plan changes.
std::vector<Doubt> findDoubts(const RenameRequest &request, const RenameSearch &search,
                              const NamedFiles &named, const Plan &plan);

/// "1 line", "2 lines".
std::string counted(size_t count, std::string_view noun);

} // namespace spelld::change
