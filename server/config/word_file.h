#pragma once

#include "server/platform/absolute_path.h"

#include <llvm/ADT/STLFunctionalExtras.h>
#include <llvm/Support/Error.h>

#include <string>
#include <string_view>
#include <vector>

namespace spelld::config {

using platform::AbsolutePath;

constexpr std::string_view kWordFileName = ".spelld-words.txt";

AbsolutePath projectWordFile(const AbsolutePath &root);
/// Empty if the user has no home folder.
AbsolutePath userWordFile();

/// Also removes the no-break and wide spaces that come with text pasted from a web page.
std::string_view trimSpaces(std::string_view text);

/// Whether a word file can hold it.
bool isValidEntry(const std::string &word);

/// The entries in the text of a word file, without comments and blanks.
std::vector<std::string_view> entriesOf(std::string_view text);

/// Adds the words that the file lacks and returns them. Keeps its comments, order and line ends,
/// and loses nothing when several programs add at once.
llvm::Expected<std::vector<std::string>> addWords(const AbsolutePath &path,
                                                  const std::vector<std::string> &words);

/// Removes the entries that `isNeeded` rejects and returns them, with the same care.
llvm::Expected<std::vector<std::string>>
pruneWords(const AbsolutePath &path, llvm::function_ref<bool(std::string_view entry)> isNeeded);

} // namespace spelld::config
