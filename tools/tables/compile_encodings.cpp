// compile_encodings OUTPUT: writes the table of spell/lexicon/encoding_table.h.
#include "spell/lexicon/encoding_table.h"
#include "tools/tables/data_file.h"

#include <iconv.h>

#include <iostream>

namespace spelld::tables {
namespace {

spell::EncodingRow readEncoding(const std::string &name) {
  iconv_t converter = iconv_open("UTF-32LE", name.c_str());
  if (reinterpret_cast<intptr_t>(converter) == -1)
    throw std::runtime_error("iconv does not know " + name);
  spell::EncodingRow row = {};
  for (size_t value = 0; value < row.size(); ++value) {
    char byte = static_cast<char>(value);
    char *input = &byte;
    char *output = reinterpret_cast<char *>(&row[value]);
    size_t inputLeft = 1;
    size_t outputLeft = sizeof row[value];
    iconv(converter, &input, &inputLeft, &output, &outputLeft);
  }
  iconv_close(converter);
  return row;
}

} // namespace
} // namespace spelld::tables

int main(int argc, char **argv) try {
  using namespace spelld;
  if (argc != 2)
    throw std::runtime_error("usage: compile_encodings OUTPUT");
  std::vector<spell::EncodingRow> rows;
  rows.reserve(spell::kEncodingNames.size());
  for (const std::string_view name : spell::kEncodingNames)
    rows.push_back(tables::readEncoding(std::string(name)));
  std::string table;
  tables::appendSection(table, rows);
  tables::writeFile(argv[1], table);
} catch (const std::exception &error) {
  std::cerr << "compile_encodings: " << error.what() << '\n';
  return 1;
}
