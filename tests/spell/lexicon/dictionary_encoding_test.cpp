#include "spell/lexicon/dictionary_encoding.h"
#include "tests/support/catch.h"

namespace spelld::spell {
namespace {

TEST_CASE("A word is converted by any name that a dictionary gives its encoding") {
  const auto [name, word, bytes] = GENERATE(table<std::string, std::string, std::string>({
      {"UTF-8", "żółć", "żółć"},
      {"ISO8859-1", "für", "f\xFCr"},
      {"ISO8859-2", "żółć", "\xBF\xF3\xB3\xE6"},
      {"iso-8859-15", "œ", "\xBD"},
      {"KOI8-R", "да", "\xC4\xC1"},
      {"microsoft-cp1251", "да", "\xE4\xE0"},
      {"TIS620-2533", "ก", "\xA1"},
      {"unheard-of", "plain", "plain"},
  }));
  CAPTURE(name);
  CHECK(DictionaryEncoding(name).fromUtf8(word) == bytes);
  CHECK(DictionaryEncoding(name).toUtf8(bytes) == word);
}

TEST_CASE("A word with a letter that the other side lacks is converted to nothing") {
  CHECK(DictionaryEncoding("ISO8859-1").fromUtf8("aż").empty());
  CHECK(DictionaryEncoding("ISO8859-1").fromUtf8("a\xFF").empty());
  CHECK(DictionaryEncoding("ISO8859-3").toUtf8("a\xA5").empty());
}

} // namespace
} // namespace spelld::spell
