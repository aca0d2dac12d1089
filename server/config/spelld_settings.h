// Our own settings: `spelld.toml`, the editor's section, and word lists.
#pragma once

#include "server/config/inputs.h"
#include "server/config/layer.h"

#include <string>
#include <string_view>

namespace spelld::config {

/// Where both are present, the later one wins.
constexpr std::string_view kSettingsFileNames[] = {".spelld.toml", "spelld.toml"};

/// These report each mistake to `inputs` and keep what is right.
Layer readSettingsFile(const AbsolutePath &path, bool atRoot, Inputs &inputs);
Layer readEditorSettings(const Value &settings, const AbsolutePath &root, Inputs &inputs);
void readWordFile(const AbsolutePath &path, Layer &layer, Inputs &inputs);

} // namespace spelld::config
