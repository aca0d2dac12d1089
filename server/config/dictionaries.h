#pragma once

#include "server/platform/absolute_path.h"
#include "spell/options.h"

#include <llvm/Support/Error.h>

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace spelld::config {

class Inputs;

/// The en_US dictionary that is installed with the program; null if it is missing.
const spell::HunspellDictionary *bundledEnglish();

/// The dictionaries that a list of languages stands for.
struct Languages {
  /// Absent if no English is listed.
  std::optional<spell::English> english;
  /// A dictionary is loaded once, however many settings and projects use it.
  std::vector<std::shared_ptr<const spell::HunspellDictionary>> dictionaries;
  /// What they were asked for by.
  std::vector<std::string> dictionaryNames;

  /// Adds a name such as `en-GB`, `de` or `pl_PL`, or a dictionary's path from `folder`. The error
  /// says how to get a missing dictionary.
  llvm::Error add(std::string_view name, const platform::AbsolutePath &folder, Inputs &inputs);
};

} // namespace spelld::config
