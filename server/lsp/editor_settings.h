#pragma once

#include "server/lsp/client.h"
#include "server/lsp/projects.h"

#include <functional>
#include <map>
#include <vector>

namespace spelld::lsp {

/// The name of our section in the editor's settings.
constexpr llvm::StringRef kSettingsSection = "spelld";

/// Gathers the settings that the editor sends, in each of LSP's three ways, and hands them to the
/// projects. Used on the checking thread.
class EditorSettings {
public:
  /// `applied` is called when the projects have new settings, which may give a file another
  /// project.
  EditorSettings(Client &client, Projects &projects, bool obeysEnable,
                 std::function<void()> applied)
      : client_(client), projects_(projects), obeysEnable_(obeysEnable),
        applied_(std::move(applied)) {}

  void setInitializationOptions(const json::Value &options);
  /// Does nothing if the client cannot be asked. `Folders` keeps the general settings that it sent.
  enum class Wanted { All, Folders };
  void askClient(Wanted wanted = Wanted::All);
  void onDidChangeConfiguration(const protocol::DidChangeConfigurationParams &params);

private:
  /// `sections` are the general one, and then that of each of `folders`.
  void takeAnswer(const std::vector<protocol::AnyValue> &sections,
                  const std::vector<AbsolutePath> &folders);
  void apply();
  EditorChoices choicesWith(const json::Object &own, bool obeysEnable) const;

  Client &client_;
  Projects &projects_;
  const bool obeysEnable_;
  std::function<void()> applied_;
  // Each of these is laid over those before it.
  json::Value initial_ = nullptr;
  json::Value general_ = nullptr;
  /// For each workspace folder, the keys in which it differs from the general settings.
  std::map<AbsolutePath, json::Object> byFolder_;
};

} // namespace spelld::lsp
