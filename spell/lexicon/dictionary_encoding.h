#pragma once

#include "spell/lexicon/encoding_table.h"

#include <string>
#include <string_view>

namespace spelld::spell {

/// Converts words between UTF-8 and the encoding of a dictionary. Both ways give the empty string
/// for a word with a letter that the other side lacks.
class DictionaryEncoding {
public:
  /// `name` is as the `.aff` file has it. An encoding that we do not know is taken for ASCII.
  explicit DictionaryEncoding(std::string_view name);

  std::string fromUtf8(std::string_view word) const;
  std::string toUtf8(std::string_view word) const;

private:
  bool isUtf8_ = false;
  EncodingRow codePoints_ = {};
};

} // namespace spelld::spell
