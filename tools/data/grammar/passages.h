// A file's comments, strings and prose, cut up as the scanner does for the grammar rules.
#pragma once

#include "spell/scan/token.h"

#include <filesystem>
#include <functional>
#include <set>
#include <string>

namespace spelld::tables {

/// `lineStarts` has the index of each line's first token. No token has its id yet.
using PassageVisitor = std::function<void(std::string_view text, std::span<spell::Token> passage,
                                          std::span<const size_t> lineStarts)>;

void readPassages(const std::filesystem::path &path, const PassageVisitor &visit);

std::set<std::filesystem::path> filesUnder(const std::filesystem::path &folder);

/// In lower case, with the plain apostrophe.
std::string plainSpelling(std::string_view written);

} // namespace spelld::tables
