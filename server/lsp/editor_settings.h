#pragma once

#include "server/lsp/client.h"
#include "server/lsp/projects.h"

namespace spelld::lsp {

/// The name of our section in the editor's settings.
constexpr llvm::StringRef kSettingsSection = "spelld";

/// Gathers the settings that the editor sends, in each of LSP's three ways, and hands them to the
/// projects. Used on the checking thread.
class EditorSettings {
public:
  EditorSettings(Client &client, Projects &projects, bool obeysEnable)
      : client_(client), projects_(projects), obeysEnable_(obeysEnable) {}

  void setInitializationOptions(const json::Value &options);
  /// Does nothing if the client cannot be asked.
  void askClient();
  void onDidChangeConfiguration(const protocol::DidChangeConfigurationParams &params);

private:
  /// Lays `section` over the initialization options.
  void apply(const json::Value &section);

  Client &client_;
  Projects &projects_;
  const bool obeysEnable_;
  json::Value initial_ = nullptr;
};

} // namespace spelld::lsp
