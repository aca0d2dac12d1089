#pragma once

#include <llvm/ADT/STLFunctionalExtras.h>
#include <llvm/Support/Error.h>

#include <string>
#include <string_view>
#include <vector>

namespace spelld::workspace {

std::string projectWordFile(const std::string &root);
std::string userWordFile();

/// Adds the words that the file lacks and returns them. Keeps its comments, order and line ends,
/// and loses nothing when several programs add at once.
llvm::Expected<std::vector<std::string>> addWords(const std::string &path,
                                                  const std::vector<std::string> &words);

/// Removes the entries that `isNeeded` rejects and returns them, with the same care.
llvm::Expected<std::vector<std::string>>
pruneWords(const std::string &path, llvm::function_ref<bool(std::string_view entry)> isNeeded);

} // namespace spelld::workspace
