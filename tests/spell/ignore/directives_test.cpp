#include "spell/ignore/directives.h"

#include "tests/support/catch.h"
#include "tests/support/marked_findings.h"

namespace spelld::spell {
namespace {

void check(std::string_view marked) {
  for (std::string_view lineEnd : {"\n", "\r\n", "\r"}) {
    test::MarkedFindings file(marked, lineEnd);
    std::vector<uint32_t> offsets;
    findDirectives(file.text, offsets);
    applyDirectives(file.text, offsets, file.findings);
    CAPTURE(marked, lineEnd.size());
    CHECK(file.remaining() == file.expected);
  }
}

TEST_CASE("Line directives silence one line") {
  check("«wrod»\n‹wrod› // ‹spelld›:disable-line ‹wrod›\n«wrod»");
  check("«wrod» // spelld:disable-next-line\n‹wrod› ‹wrod›\n«wrod»");
  check("// spelld:disable-next-line\n\n«wrod»");
  check("«wrod» # spelld:disable-next-line");
  check("‹wrod› <!-- spelld:disable-line-->\n«wrod»");
  check("‹wrod› /* spelld:ignore */\n«wrod»");
  check("‹wrod› // Spelld: disable-line");
}

TEST_CASE("A block ends at its own enable, or with the file") {
  check("«wrod» /* spelld:disable */ ‹wrod›\n‹wrod› /* spelld:enable */ «wrod»");
  check("// spelld:disable\n‹wrod›\n// spelld:disable\n‹wrod›");
  check("«wrod» // spelld:enable\n«wrod»");
  check("// spelld:disable\n// cspell:enable\n‹wrod›");
}

TEST_CASE("Listed words are accepted in the whole file") {
  check("‹Wrods› max‹Lenght› «teh»\n// spelld:ignore ‹wrod›, ‹lenght›\n‹WROD›");
  check("/* spelld:ignore ‹wrod› */ int «lenght»;");
  check("// spelld:ignore ‹wrod› -- a «remrak»");
  check("// spelld:ignore maxLenght\nmax‹Lenght› min«Lenght»");
  check("‹wrod› «teh» // spelld:ignore wrod");
}

TEST_CASE("What only looks like a directive is none") {
  check("Write `spelld:disable` there.\n«wrod»");
  check("// spelld:disable-lines\n«wrod» // spelld:disabled\n«wrod»");
  check("myspelld:disable «wrod»");
  check("spelld::disable(); spell::Word «wrod»;");
}

TEST_CASE("codespell's directives") {
  check("‹wrod› # codespell:ignore\n«wrod»");
  check("‹Wrod› «teh» # codespell:ignore ‹wrod›,‹adn›\n«wrod»");
  check("# codespell:ignore-next-line\n‹wrod›\n«wrod»");
  check("# codespell:ignore-next-line ‹teh›\n«wrod» ‹teh›\n«teh»");
}

TEST_CASE("cspell's and typos' directives") {
  check("// cSpell::disable\n‹wrod›\n// cSpell::enable\n«wrod»");
  check("# spellchecker:off\n‹wrod›\n# spellchecker:on\n«wrod»");
  check("‹wrod› // spell-checker: disable-line\n«wrod»");
  check("‹wrod› // cspell:disable-next\n\n‹wrod›\n«wrod»");
  check("# spellchecker:ignore-next-line\n‹wrod›\n«wrod»");
  check("‹wrod› ‹teh› «adn»\n// cspell:words ‹wrod›; ‹teh›");
  check("‹wrod›\n% LocalWords:  ‹wrod›");
  check("// cspell:ignoreRegExp /id \\w+/g\nid ‹wrod› «wrod»");
  check("// cspell:dictionaries ‹fullstak›\n«fullstak»");
}

} // namespace
} // namespace spelld::spell
