// A JSON parser would not tell where each string stands in the file, and an edit must leave every
// other byte as it is. So this walks the strings and brackets of the JSON itself.
#include "server/change/notebook.h"

#include <llvm/ADT/STLFunctionalExtras.h>
#include <llvm/ADT/StringRef.h>

#include <algorithm>

namespace spelld::change {
namespace {

using llvm::StringRef;

/// The latest key of each open object, from the outermost inwards. It is empty for an array.
using Keys = std::vector<StringRef>;

/// Calls `visit` with each string that is a value, still escaped, and `leave` before a `}`.
void walkStrings(StringRef json, llvm::function_ref<void(const Keys &, StringRef)> visit,
                 llvm::function_ref<void(const Keys &)> leave) {
  Keys keys;
  for (size_t at = 0; at < json.size(); ++at) {
    if (json[at] == '{' || json[at] == '[') {
      keys.emplace_back();
    } else if ((json[at] == '}' || json[at] == ']') && !keys.empty()) {
      leave(keys);
      keys.pop_back();
    } else if (json[at] == '"' && !keys.empty()) {
      const size_t begin = ++at;
      while (at < json.size() && json[at] != '"')
        at += json[at] == '\\' ? 2 : 1;
      if (json.substr(at + 1).ltrim().starts_with(":"))
        keys.back() = json.slice(begin, at);
      else
        visit(keys, json.slice(begin, at));
    }
  }
}

struct Cell {
  bool isCode = false;
  std::string source;
  /// Where each byte of `source` is in the JSON.
  std::vector<uint32_t> offsets;

  /// A `\u` escape stays as it is written, since only the text around a name is of interest.
  void append(StringRef escaped, size_t offset) {
    for (size_t at = 0; at < escaped.size(); ++at) {
      offsets.push_back(offset + at);
      const bool isEscape = escaped[at] == '\\' && at + 1 < escaped.size();
      const size_t letter =
          isEscape ? StringRef("nrt\"\\/").find(escaped[at + 1]) : StringRef::npos;
      source += letter == StringRef::npos ? escaped[at] : "\n\r\t\"\\/"[letter];
      at += letter != StringRef::npos;
    }
  }
};

} // namespace

const spell::Language &languageOfNotebook(std::string_view json) {
  StringRef id = "python";
  walkStrings(
      json,
      [&](const Keys &keys, StringRef value) {
        if (keys == Keys{"metadata", "language_info", "name"} ||
            keys == Keys{"metadata", "kernelspec", "language"})
          id = value;
      },
      [](const Keys &) {});
  return spell::languageOf({}, {}, id.lower());
}

std::vector<NameUse> findUsesInNotebook(std::string_view json, std::string_view name) {
  // The notebook, its array of cells, and one cell.
  constexpr size_t kCellDepth = 3;
  const auto isInCell = [](const Keys &keys) {
    return keys.size() >= kCellDepth && keys.front() == "cells";
  };
  const spell::Language &code = languageOfNotebook(json);
  std::vector<NameUse> uses;
  Cell cell;
  walkStrings(
      json,
      [&](const Keys &keys, StringRef value) {
        if (isInCell(keys) && keys[kCellDepth - 1] == "cell_type")
          cell.isCode = value == "code";
        else if (isInCell(keys) && keys[kCellDepth - 1] == "source")
          cell.append(value, value.data() - json.data());
      },
      [&](const Keys &keys) {
        if (!isInCell(keys) || keys.size() != kCellDepth)
          return;
        const spell::Language &language =
            cell.isCode ? code : spell::languageOf({}, {}, "markdown");
        for (NameUse use : UseClassifier(cell.source, language)
                               .classifyAll(findName(cell.source, name), name.size())) {
          use.offset = cell.offsets[use.offset];
          if (json.substr(use.offset, name.size()) == name)
            uses.push_back(use);
        }
        cell = {};
      });
  return uses;
}

} // namespace spelld::change
