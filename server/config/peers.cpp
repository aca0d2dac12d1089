#include "server/config/peers.h"

#include "server/platform/paths.h"

#include <llvm/ADT/StringExtras.h>

#include <algorithm>

namespace spelld::config {
namespace {

/// cspell's own many names are known by the word in them.
constexpr std::string_view kPeerNames[] = {
    ".codespellrc", "setup.cfg",  "pyproject.toml", "typos.toml", "_typos.toml",
    ".typos.toml",  "Cargo.toml", "package.json",   ".vscode",    ".config",
};

/// The types whose name is not their only extension.
constexpr std::pair<std::string_view, std::string_view> kFileTypes[] = {
    {"c", "*.{c,h}"},
    {"cmake", "{*.cmake,CMakeLists.txt}"},
    {"cpp", "*.{cc,cpp,cxx,h,hh,hpp,hxx,inl}"},
    {"csharp", "*.cs"},
    {"html", "*.{htm,html}"},
    {"javascript", "*.{js,cjs,mjs}"},
    {"javascriptreact", "*.jsx"},
    {"js", "*.{js,cjs,mjs,jsx,vue}"},
    {"jupyter", "*.ipynb"},
    {"kotlin", "*.{kt,kts}"},
    {"make", "{*.mk,Makefile,makefile,GNUmakefile}"},
    {"markdown", "*.{md,markdown}"},
    {"md", "*.{md,markdown,mdx}"},
    {"plaintext", "*.txt"},
    {"po", "*.{po,pot}"},
    {"py", "*.{py,pyi}"},
    {"python", "*.{py,pyi}"},
    {"ruby", "*.rb"},
    {"rust", "*.rs"},
    {"sh", "*.{sh,bash,zsh}"},
    {"shellscript", "*.{sh,bash,zsh}"},
    {"ts", "*.{ts,cts,mts,tsx}"},
    {"typescript", "*.{ts,cts,mts}"},
    {"typescriptreact", "*.tsx"},
    {"yaml", "*.{yaml,yml}"},
};

} // namespace

bool isPeerName(std::string_view name) {
  llvm::StringRef bare = name;
  bare.consume_front(".");
  return bare.starts_with("cspell.") || bare.starts_with("cSpell.") ||
         llvm::is_contained(kPeerNames, name);
}

std::list<Layer> readPeers(const std::string &folder, llvm::ArrayRef<std::string> names,
                           Inputs &inputs) {
  PeerFolder peers{folder, names, inputs};
  readCodespell(peers);
  readTypos(peers);
  readCspell(peers);
  return std::move(peers.layers);
}

std::optional<Value> PeerFolder::load(std::string_view name, std::string_view mention) {
  if (!llvm::is_contained(names, name))
    return std::nullopt;
  std::string file = platform::resolvePath(path, name);
  std::optional<std::string> text = inputs.read(file, Inputs::Owner::Peer);
  if (!text || !llvm::StringRef(*text).contains(mention))
    return std::nullopt;
  return inputs.parse(file, *text, Inputs::Owner::Peer);
}

Layer &PeerFolder::addLayer(std::string folder) {
  return layers.emplace_back(Layer{.folder = std::move(folder), .foreign = true});
}

Unhonoured::~Unhonoured() {
  std::vector<std::string> names;
  names.reserve(settings_.size());
  for (const auto &[key, details] : settings_)
    names.push_back('`' + key + '`' +
                    (details.empty() ? "" : " (" + llvm::join(details, ", ") + ')'));
  if (!names.empty())
    inputs_.report(path_, line_, "not honoured: " + llvm::join(names, ", "), Inputs::Owner::Peer);
}

void Unhonoured::add(const Value &setting, std::string_view detail) {
  if (settings_.empty())
    line_ = setting.line;
  auto found =
      llvm::find_if(settings_, [&](const auto &item) { return item.first == setting.key; });
  if (found == settings_.end())
    found = settings_.insert(found, {setting.key, {}});
  if (!detail.empty() && !llvm::is_contained(found->second, detail))
    found->second.emplace_back(detail);
}

void Unhonoured::addPattern(Layer &layer, const Value &setting, const std::string &pattern,
                            spell::IgnorePatterns::Subject subject) {
  if (auto error = layer.patterns.add(pattern, subject))
    add(setting, pattern + ": " + *error);
}

void addFileType(GlobSet &globs, std::string_view type) {
  const auto *found = llvm::find_if(kFileTypes, [&](const auto &row) { return row.first == type; });
  if (found != std::end(kFileTypes))
    addGlob(globs, found->second);
  else
    globs.add(type == "*" ? "*" : "*." + std::string(type));
}

std::vector<std::string> splitList(std::string_view list, std::string_view separators) {
  llvm::SmallVector<llvm::StringRef> pieces;
  llvm::SplitString(list, pieces, separators);
  std::vector<std::string> items;
  for (llvm::StringRef piece : pieces)
    if (!piece.trim().empty())
      items.push_back(piece.trim().str());
  return items;
}

} // namespace spelld::config
