#include "server/lsp/editor_settings.h"

#include "server/platform/log.h"

#include <llvm/ADT/STLExtras.h>

namespace spelld::lsp {
namespace {

using namespace protocol;

/// The keys of our section that `spelld.toml` lacks.
constexpr llvm::StringRef kEditorKeys[] = {"changed-lines-only", "enable", "path", "trace"};

/// Null if `settings` has no section of ours.
const json::Value *ourSectionIn(const json::Value &settings) {
  const json::Object *sections = settings.getAsObject();
  const json::Value *section = sections ? sections->get(kSettingsSection) : nullptr;
  return section && !isNull(*section) ? section : nullptr;
}

json::Object keysThatDiffer(const json::Value &section, const json::Value &general) {
  json::Object own;
  const json::Object *others = general.getAsObject();
  if (const json::Object *all = section.getAsObject())
    for (const auto &[key, value] : *all)
      if (const json::Value *other = others ? others->get(key) : nullptr; !other || *other != value)
        own[key] = value;
  return own;
}

} // namespace

void EditorSettings::setInitializationOptions(const json::Value &options) {
  const json::Value *section = ourSectionIn(options);
  initial_ = section ? *section : options;
  apply();
}

void EditorSettings::askClient(Wanted wanted) {
  if (!client_.can().answersConfiguration)
    return;
  ConfigurationParams params{{{kSettingsSection.str()}}};
  for (const AbsolutePath &folder : projects_.folders())
    params.items.push_back({kSettingsSection.str(), projects_.uriOfFolder(folder)});
  using Sections = std::vector<AnyValue>;
  client_.request<Sections>(
      "workspace/configuration", params,
      [this, wanted, folders = projects_.folders()](llvm::Expected<Sections> sections) {
        if (!sections)
          return platform::logInfo("the editor gave no settings: ",
                                   llvm::toString(sections.takeError()));
        if (sections->empty())
          return;
        if (wanted == Wanted::All)
          general_ = sections->front().value;
        takeAnswer(*sections, folders);
      });
}

void EditorSettings::takeAnswer(const std::vector<AnyValue> &sections,
                                const std::vector<AbsolutePath> &folders) {
  byFolder_.clear();
  for (size_t at = 0; at < folders.size() && at + 1 < sections.size(); ++at)
    byFolder_[folders[at]] = keysThatDiffer(sections[at + 1].value, sections.front().value);
  apply();
}

void EditorSettings::onDidChangeConfiguration(const DidChangeConfigurationParams &params) {
  const json::Value *section = ourSectionIn(params.settings);
  if (!section && client_.can().answersConfiguration)
    return askClient();
  general_ = section ? *section : nullptr;
  apply();
  askClient(Wanted::Folders);
}

void EditorSettings::apply() {
  // A client switches spelling off by not starting us, but it cannot do that for just one folder.
  const bool obeysEnable = obeysEnable_ || llvm::any_of(byFolder_, [](const auto &entry) {
                             return entry.second.get("enable") != nullptr;
                           });
  WorkspaceChoices choices{{{AbsolutePath(), choicesWith({}, obeysEnable)}}};
  // A folder sorts before those in it.
  for (const auto &[folder, own] : byFolder_)
    if (EditorChoices chosen = choicesWith(own, obeysEnable); chosen != choices.at(folder))
      choices.byScope.emplace(folder, std::move(chosen));
  choices.log();
  projects_.setChoices(std::move(choices));
  applied_();
}

EditorChoices EditorSettings::choicesWith(const json::Object &own, bool obeysEnable) const {
  json::Object settings;
  for (const json::Object *layer : {initial_.getAsObject(), general_.getAsObject(), &own})
    if (layer)
      for (const auto &[key, value] : *layer)
        settings[key] = value;
  EditorChoices choices{!obeysEnable || settings.getBoolean("enable").value_or(true),
                        settings.getBoolean("changed-lines-only").value_or(false)};
  for (const llvm::StringRef key : kEditorKeys)
    settings.erase(key);
  choices.settings = std::move(settings);
  return choices;
}

} // namespace spelld::lsp
