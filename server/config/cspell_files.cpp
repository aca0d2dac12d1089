#include "server/config/cspell_files.h"

#include "server/config/cspell_names.h"
#include "server/platform/environment.h"

#include <set>

namespace spelld::config {
namespace {

using namespace cspell;

/// Imports are read by recursion, and real ones are a few files.
constexpr size_t kMaxFiles = 64;

class Loader {
public:
  explicit Loader(OtherCheckersFolder &folder) : folder_(folder) {}

  std::vector<CspellFile> load() && {
    if (llvm::is_contained(folder_.names, ".vscode"))
      addVsCodeSettings();
    addConfiguration();
    return std::move(files_);
  }

private:
  void addConfiguration() {
    if (auto package = folder_.load("package.json", "\"cspell\"");
        package && (*package)["cspell"].kind == Value::Kind::Table)
      return add({(*package)["cspell"], folder_.path / "package.json", folder_.path});
    if (addFirstOf(folder_.path, folder_.names))
      return;
    for (std::string_view name : {".vscode", ".config"}) {
      const AbsolutePath inner = folder_.path / name;
      if (llvm::is_contained(folder_.names, name) &&
          addFirstOf(inner, folder_.inputs.list(inner, mayHoldOtherCheckersSettings)))
        return;
    }
  }

  /// Returns whether one of cspell's files is among `names`.
  bool addFirstOf(const AbsolutePath &folder, llvm::ArrayRef<std::string> names) {
    for (std::string_view name : kFileNames) {
      if (llvm::is_contained(names, name)) {
        addFile(folder / name);
        return true;
      }
    }
    for (llvm::StringRef name : names) {
      if (name.contains("cspell.config.") &&
          llvm::is_contained(kProgramExtensions, platform::extensionOf(name))) {
        folder_.inputs.report(folder / name, 0,
                              "this file is not honoured: it is a program, and spelld runs none",
                              Inputs::Owner::OtherChecker);
        return true;
      }
    }
    return false;
  }

  void addVsCodeSettings() {
    const AbsolutePath editorFolder = folder_.path / ".vscode";
    const std::string name = "settings.json";
    if (!folder_.inputs.exists(editorFolder / name))
      return;
    auto file = OtherCheckersFolder{editorFolder, name, folder_.inherited, folder_.inputs}.load(
        name, kEditorPrefix);
    if (!file)
      return;
    std::erase_if(file->items,
                  [](const Value &item) { return !item.key.starts_with(kEditorPrefix); });
    for (Value &setting : file->items)
      setting.key.erase(0, kEditorPrefix.size());
    add({std::move(*file), editorFolder / name, folder_.path});
  }

  void addFile(const AbsolutePath &path) {
    if (!visited_.insert(path).second)
      return;
    auto text = folder_.inputs.read(path, Inputs::Owner::OtherChecker);
    if (auto settings =
            text ? folder_.inputs.parse(path, *text, Inputs::Owner::OtherChecker) : std::nullopt)
      add({std::move(*settings), path, path.parent(), /*isForCspellAlone=*/true});
  }

  void add(CspellFile file) {
    for (std::string_view name : file.settings["import"].strings()) {
      const AbsolutePath imported = resolveCspellPath(folder_.path, file.base, name);
      if (llvm::is_contained(kDataExtensions, platform::extensionOf(name)) &&
          folder_.inputs.exists(imported) && visited_.size() < kMaxFiles)
        addFile(imported);
      else
        file.unreadImports.emplace_back(name);
    }
    files_.push_back(std::move(file));
  }

  OtherCheckersFolder &folder_;
  std::set<AbsolutePath> visited_;
  std::vector<CspellFile> files_;
};

} // namespace

std::vector<CspellFile> loadCspellFiles(OtherCheckersFolder &folder) {
  return Loader(folder).load();
}

AbsolutePath resolveCspellPath(const AbsolutePath &project, const AbsolutePath &base,
                               std::string_view path) {
  if (path.starts_with("${"))
    return project.resolve(llvm::StringRef(path).split('}').second.ltrim('/'));
  return platform::resolveWithHome(base, path);
}

} // namespace spelld::config
