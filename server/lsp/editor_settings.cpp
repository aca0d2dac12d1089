#include "server/lsp/editor_settings.h"

#include "server/platform/log.h"

namespace spelld::lsp {
namespace {

using namespace protocol;

/// Keys that editors keep for themselves in our section.
constexpr llvm::StringRef kClientKeys[] = {"enable", "path", "trace"};

/// Null if `settings` has no section of ours.
const json::Value *ourSectionIn(const json::Value &settings) {
  const json::Object *sections = settings.getAsObject();
  const json::Value *section = sections ? sections->get(kSettingsSection) : nullptr;
  return section && !isNull(*section) ? section : nullptr;
}

} // namespace

void EditorSettings::setInitializationOptions(const json::Value &options) {
  const json::Value *section = ourSectionIn(options);
  initial_ = section ? *section : options;
  apply(nullptr);
}

void EditorSettings::askClient() {
  if (!client_.can().answersConfiguration)
    return;
  client_.request<std::vector<AnyValue>>(
      "workspace/configuration", ConfigurationParams{{{kSettingsSection.str()}}},
      [this](llvm::Expected<std::vector<AnyValue>> sections) {
        if (!sections)
          platform::logInfo("the editor gave no settings: ", llvm::toString(sections.takeError()));
        else if (!sections->empty())
          apply(sections->front().value);
      });
}

void EditorSettings::onDidChangeConfiguration(const DidChangeConfigurationParams &params) {
  if (const json::Value *section = ourSectionIn(params.settings))
    apply(*section);
  else if (client_.can().answersConfiguration)
    askClient();
  else
    apply(nullptr);
}

void EditorSettings::apply(const json::Value &section) {
  json::Object settings;
  for (const json::Object *layer : {std::as_const(initial_).getAsObject(), section.getAsObject()})
    if (layer)
      for (const auto &[key, value] : *layer)
        settings[key] = value;
  projects_.setEnabled(!obeysEnable_ || settings.getBoolean("enable").value_or(true));
  for (const llvm::StringRef key : kClientKeys)
    settings.erase(key);
  json::Value merged = std::move(settings);
  platform::logInfo("settings from the editor: ", toString(merged));
  projects_.setEditorSettings(std::move(merged));
}

} // namespace spelld::lsp
