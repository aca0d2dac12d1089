#include "server/config/column_limit.h"

#include "server/config/glob_match.h"
#include "server/config/layer.h"
#include "server/config/value.h"
#include "server/text/text_file.h"
#include "support/lines.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSwitch.h>

#include <map>

namespace spelld::config {
namespace {

using llvm::StringRef;
/// Keys and values, both in lower case.
using Properties = std::map<std::string, std::string>;

std::optional<std::string> readIfThere(const AbsolutePath &path) {
  auto file = llvm::expectedToOptional(text::readTextFile(path));
  return file ? std::optional(std::move(file->text)) : std::nullopt;
}

std::optional<size_t> numberAt(const Properties &properties, const std::string &key) {
  size_t number = 0;
  const auto found = properties.find(key);
  if (found == properties.end() || StringRef(found->second).getAsInteger(10, number))
    return std::nullopt;
  return number;
}

/// The top-level settings in each YAML document of a `.clang-format`.
std::vector<Properties> splitStyles(std::string_view text) {
  std::vector<std::string> documents(1);
  for (const std::string_view line : linesOf(text)) {
    if (line.starts_with("---"))
      documents.emplace_back();
    else
      documents.back().append(line).push_back('\n');
  }
  std::vector<Properties> styles;
  for (const std::string &document : documents) {
    const Parsed parsed = parseYaml(document);
    if (const Value *table = std::get_if<Value>(&parsed); table && !table->items.empty()) {
      Properties &style = styles.emplace_back();
      for (const Value &member : table->items)
        style[StringRef(member.key).lower()] = StringRef(member.text).lower();
    }
  }
  return styles;
}

/// A section for the language adds to the one that names no language. Gives nothing without either.
std::optional<Properties> styleFor(std::string_view text, const spell::Language &language) {
  const char *own = language.name == "objective-c" ? "objc" : language.name == "c" ? "c" : "cpp";
  std::vector<Properties> styles = splitStyles(text);
  std::optional<Properties> merged;
  for (const std::string_view wanted : {own, "cpp", ""})
    for (Properties &style : styles)
      if (style["language"] == wanted)
        (merged ? *merged : merged.emplace()).insert(style.begin(), style.end());
  return merged;
}

std::optional<ColumnLimit> limitOfClangFormat(const AbsolutePath &file,
                                              const spell::Language &language) {
  std::optional<Properties> style;
  for (AbsolutePath folder = file.parent(); !folder.empty(); folder = folder.parent()) {
    std::optional<std::string> text = readIfThere(folder / ".clang-format");
    if (!text)
      text = readIfThere(folder / "_clang-format");
    std::optional<Properties> own = text ? styleFor(*text, language) : std::nullopt;
    if (!own)
      continue;
    const std::string base = (*own)["basedonstyle"];
    (style ? *style : style.emplace()).merge(*own);
    (*style)["basedonstyle"] = base;
    if (base != "inheritparentconfig")
      break;
  }
  if (!style || (*style)["disableformat"] == "true")
    return std::nullopt;
  const size_t ofBase = llvm::StringSwitch<size_t>((*style)["basedonstyle"])
                            .Case("gnu", 79)
                            .Case("microsoft", 120)
                            .Case("webkit", 0)
                            .Case("none", 0)
                            .Default(80);
  ColumnLimit limit{numberAt(*style, "columnlimit").value_or(ofBase)};
  limit.tabWidth = numberAt(*style, "tabwidth").value_or(limit.tabWidth);
  return limit.columns > 0 ? std::optional(limit) : std::nullopt;
}

/// `path` is seen from the folder of the `.editorconfig`.
bool sectionCovers(StringRef section, StringRef path) {
  return llvm::any_of(expandBraces(section), [&](StringRef pattern) {
    std::vector<std::string> globs;
    if (!pattern.contains('/'))
      globs.emplace_back(kAnyFolders);
    for (const StringRef name : llvm::split(pattern.ltrim('/'), '/')) {
      // Here `**.c` also crosses folders.
      if (name.starts_with(kAnyFolders) && name.size() > kAnyFolders.size())
        globs.emplace_back(kAnyFolders);
      globs.push_back(name.str());
    }
    return matchesPath(globs, path, matchesName);
  });
}

/// With `root`, which stands before the first section.
Properties propertiesFor(std::string_view text, StringRef path) {
  Properties properties;
  bool applies = true;
  for (StringRef line : linesOf(text)) {
    line = line.trim();
    if (line.starts_with("[") && line.ends_with("]"))
      applies = sectionCovers(line.drop_front().drop_back(), path);
    else if (const auto [key, value] = line.split('='); applies)
      properties[key.trim().lower()] = value.trim().lower();
  }
  return properties;
}

std::optional<ColumnLimit> limitOfEditorConfig(const AbsolutePath &file) {
  Properties properties;
  for (AbsolutePath folder = file.parent(); !folder.empty(); folder = folder.parent()) {
    Properties own =
        propertiesFor(readIfThere(folder / ".editorconfig").value_or(""), file.relativeTo(folder));
    const bool isRoot = own["root"] == "true";
    properties.merge(own);
    if (isRoot)
      break;
  }
  ColumnLimit limit{numberAt(properties, "max_line_length").value_or(0)};
  limit.tabWidth = numberAt(properties, "tab_width")
                       .value_or(numberAt(properties, "indent_size").value_or(limit.tabWidth));
  return limit.columns > 0 ? std::optional(limit) : std::nullopt;
}

} // namespace

std::optional<ColumnLimit> findColumnLimit(const AbsolutePath &file,
                                           const spell::Language &language) {
  constexpr std::string_view kFamilyOfC[] = {"c", "cpp", "cuda", "objective-c"};
  if (llvm::is_contained(kFamilyOfC, language.name))
    if (const std::optional<ColumnLimit> limit = limitOfClangFormat(file, language))
      return limit;
  return limitOfEditorConfig(file);
}

} // namespace spelld::config
