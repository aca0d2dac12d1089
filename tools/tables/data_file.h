// Reading the data files and writing the tables that the build compiles from them.
#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <ranges>
#include <stdexcept>
#include <string>
#include <vector>

namespace spelld::tables {

using Row = std::vector<std::string>;

inline Row splitAt(const std::string &text, char separator) {
  Row parts;
  for (auto part : std::views::split(text, separator))
    parts.emplace_back(part.begin(), part.end());
  return parts;
}

inline std::vector<std::string> readLines(const std::filesystem::path &path) {
  std::ifstream file(path);
  if (!file)
    throw std::runtime_error("cannot read " + path.string());
  std::vector<std::string> lines;
  for (std::string line; std::getline(file, line);)
    lines.push_back(line.substr(0, line.find('\r')));
  return lines;
}

/// The rows of a tab-separated file, without its header line.
inline std::vector<Row> readRows(const std::filesystem::path &path) {
  std::vector<std::string> lines = readLines(path);
  std::vector<Row> rows;
  for (size_t i = 1; i < lines.size(); ++i)
    rows.push_back(splitAt(lines[i], '\t'));
  return rows;
}

/// Appends the bytes of `items`, aligned for any of our types, and returns their offset.
template <typename Items> uint32_t appendSection(std::string &table, const Items &items) {
  table.resize((table.size() + 63) / 64 * 64);
  uint32_t offset = table.size();
  table.append(reinterpret_cast<const char *>(items.data()), items.size() * sizeof(items[0]));
  return offset;
}

inline void writeFile(const std::string &path, const std::string &bytes) {
  if (!(std::ofstream(path, std::ios::binary) << bytes << std::flush))
    throw std::runtime_error("cannot write " + path);
}

} // namespace spelld::tables
