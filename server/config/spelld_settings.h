// Our own settings: `spelld.toml`, the editor's section, and word lists.
#pragma once

#include "server/config/inputs.h"
#include "server/config/layer.h"

#include <string>
#include <string_view>

namespace spelld::config {

/// Where both are present, the later one wins.
constexpr std::string_view kSettingsFileNames[] = {".spelld.toml", "spelld.toml"};

/// The values of an ignore pattern's `within`, in the order of `IgnorePatterns::Subject`.
constexpr std::string_view kPatternSubjects[] = {"file", "line", "name", "word"};

/// These report each mistake to `inputs` and keep what is right.
Layer readSettingsFile(const AbsolutePath &path, bool atRoot, Inputs &inputs);
Layer readEditorSettings(const Value &settings, const AbsolutePath &root, Inputs &inputs);
void readWordFile(const AbsolutePath &path, Layer &layer, Inputs &inputs);

} // namespace spelld::config
