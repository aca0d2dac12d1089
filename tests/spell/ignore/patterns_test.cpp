#include "spell/ignore/patterns.h"

#include "spell/ignore/foreign_pattern.h"
#include "tests/support/catch.h"
#include "tests/support/marked_findings.h"

namespace spelld::spell {
namespace {

using Subject = IgnorePatterns::Subject;

void check(const IgnorePatterns &patterns, std::string_view marked) {
  for (std::string_view lineEnd : {"\n", "\r\n", "\r"}) {
    test::MarkedFindings file(marked, lineEnd);
    patterns.apply(file.text, file.findings);
    CAPTURE(marked, lineEnd.size());
    CHECK(file.remaining() == file.expected);
  }
}

void check(std::string_view pattern, std::string_view marked, Subject subject = Subject::Text) {
  IgnorePatterns patterns;
  CAPTURE(pattern);
  REQUIRE(patterns.add(pattern, subject).value_or("").empty());
  check(patterns, marked);
}

TEST_CASE("A word that a match touches is ignored whole") {
  check("ro", "‹wrod› «teh»");
  check("d t", "‹wrod› ‹teh› «adn»");
  check(" ", "«wrod» «teh»");
  check("x*", "«wrod» é «teh»");
}

TEST_CASE("Patterns see every kind of line end alike") {
  check("^.*skip$", "«wrod»\n\n‹wrod› skip\n«wrod» skip not\n‹wrod› skip");
  check("skip\\n.*", "«wrod» skip\n‹wrod›\n«wrod»");
  check("(?s)off.*?on", "«teh» off\n‹teh›\n‹teh› on «teh»");
  check("\\A.*", "‹wrod›\n«wrod»");
  check("id\\s+\\w+", "id\n«wrod» id ‹wrod›", Subject::Line);
}

TEST_CASE("Patterns for names and words see nothing else") {
  check("^old_", "old_‹lenght› new_old_«lenght»", Subject::Name);
  check("^.{1,3}$", "max_‹teh› «wrod»", Subject::Word);
}

TEST_CASE("Whole lines are ignored wherever they stand") {
  IgnorePatterns patterns;
  patterns.addLines("  the wrod \r\nlast teh");
  check(patterns, "  the ‹wrod›\nthe «wrod»\nlast ‹teh›\t\nlast «teh» again");
}

TEST_CASE("A pattern that makes other engines backtrack for ever ends") {
  check("(a+)+$", std::string(100'000, 'a') + "! «wrod»");
}

TEST_CASE("A bad pattern is refused in the user's own terms") {
  CHECK(IgnorePatterns().add("(a").value_or("") == "missing ): (a");
  CHECK(IgnorePatterns().add("(a)\\1").has_value());
}

TEST_CASE("Other dialects are translated") {
  CHECK(translatePattern("(?Rm)^a$") == "(?m)^a$");
  CHECK(translatePattern("(?R)a(?-u:b)") == "a(?:b)");
  CHECK(translatePattern("(?x) a [ #] \\  # note\n b") == "a[ #]\\ b");
  CHECK(translatePattern("(?<name>\\u00e9)\\Z") == "(?P<name>\\x{00e9})\\z");
  CHECK(translatePattern("(?i)(?<=a)b(?=(c))") == "(?i)(?:a)b(?:(c))");
  CHECK(translatePattern("a(?=b)c(?<!d)") == "a(?=b)c(?<!d)");
  CHECK(translatePattern("[[:alpha:](?R)]") == "[[:alpha:](?R)]");
  CHECK(translateCspellPattern("/a[^]*?b/gi") == "(?i)a[\\s\\S]*?b");
  CHECK(translateCspellPattern("/a/") == "a");
  CHECK(translateCspellPattern("a/b") == "(?i)a/b");
}

} // namespace
} // namespace spelld::spell
