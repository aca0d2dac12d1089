#include "tests/spell/checker/check_spelling.h"

namespace spelld::spell {
namespace {

/// The findings of the first file, in a project of all of them.
std::vector<Finding> findingsAmong(const std::vector<std::string> &files) {
  const Language &language = languageOf("a.cpp", "");
  Vocabulary project;
  for (const std::string &file : files)
    project.add(summarize(file, language));
  std::vector<Finding> findings = Checker(project).judge(scanFile(files[0], language, {}).scan, {});
  finishFindings(files[0], language, {}, findings);
  return findings;
}

void checkInProject(const std::string &marked, std::vector<std::string> others) {
  others.insert(others.begin(), withoutMarks(marked));
  CHECK(withMarks(others[0], findingsAmong(others)) == marked);
}

bool isSafe(std::string_view path, std::string_view text) {
  std::vector<Finding> findings = checkText(text, languageOf(path, text), {});
  REQUIRE_FALSE(findings.empty());
  return findings.front().hasSafeFix();
}

TEST_CASE("slips are found wherever they stand, and keep their case") {
  checkSpelling("a.cpp", "int maxBuffer{{Lenght|Length}}; // see https://a.org/teh");
  checkSpelling("a.cpp", "#define {{DEFUALT|DEFAULT}}_SIZE 4");
  checkSpelling("a.py", "print('Could not {{recieve|receive}} the reply')");
  checkSpelling("a.md", "{{Seperate|Separate}} the two lists.");
}

TEST_CASE("slips that no list holds are found") {
  checkSpelling("a.c", "// Walk the {{hierarhcically|hierarchically}} ordered nodes.");
  checkSpelling("a.c", "// Take the {{semapohre|semaphore}} before the read.");
  checkSpelling("a.c", "// Copy the name {{iinto|into}} the buffer and wait {{foir|for}} a reply.");
}

TEST_CASE("corrections include splits, apostrophes and irregular forms") {
  checkSpelling("a.c", "// Wait for {{atleast|at least}} one reply.");
  checkSpelling("a.c", "// The cache {{doesnt|doesn't}} hold it.");
  checkSpelling("a.md", "The cache {{doens’t|doesn’t}} hold it.");
  checkSpelling("a.c", "// The error is {{catched|caught}} by the caller.");
  checkSpelling("a.c", "int doesnt_matter;");
  checkSpelling("a.c", "puts(\"x ? 1 : doesnt\");");
  checkSpelling("a.c", "// Pass the doesnt-expire option to the server.");
}

TEST_CASE("jargon, derivations, names and other languages are left alone") {
  checkSpelling("a.c", "// The mutex guards the bufsize of each unparked goroutine.");
  checkSpelling("a.c", "// Send the frame to the THRE register of the WICH unit.");
  checkSpelling("a.c", "// Copyright 2020 Tomas Reciever");
  checkSpelling("a.c", "// Dieser Zaehler wird vor jedem Aufruf der Funktion geleert.");
  checkSpelling("a.c", "// Normalise the colour, then normalize the color.");
}

TEST_CASE("an accent or an emoji does not make a line foreign") {
  checkSpelling("a.c", "// café, we {{recieve|receive}} it");
  checkSpelling("a.c", "// é 😀 we {{recieve|receive}} it");
}

TEST_CASE("unknown words alone do not make a comment foreign") {
  checkSpelling("a.c", "// Failed to {{retreive|retrieve}} xfsdq zlibx {{paramter|parameter}}");
}

TEST_CASE("a file in another language is quiet, but for its English sentences") {
  checkSpelling("a.md", "Het adres van de server wordt niet bewaard.\n\n"
                        "Een lijst van collecties staat voor het begin klaar.\n\n"
                        "Standaard\n\n"
                        "Wait until you {{recieve|receive}} the answer.\n");
}

TEST_CASE("a syllable that is typed twice is found") {
  checkSpelling("a.c", "// Look for the {{defininition|definition}} of the type.");
  checkSpelling("a.c", "int first{{Elemement|Element}};");
}

TEST_CASE("regular derivations and people are no slips") {
  checkSpelling("a.md", "The injectivity of the map holds decidably.");
  checkSpelling("a.md", "This follows the method of Anneke Wether and Ilya Brin.");
}

TEST_CASE("a name after a docstring of several lines is declared") {
  checkSpelling("a.py", "class Box:\n    '''A box.\n    '''\n    {{lenght|length}} = 1\n");
}

TEST_CASE("repetition does not excuse a well-known misspelling") {
  std::vector<std::string> files(500, "// We recieve the data.\n");
  std::vector<Finding> findings = findingsAmong(files);
  REQUIRE(findings.size() == 1);
  CHECK(findings[0].hasSafeFix());
}

TEST_CASE("the project's own words are corrections") {
  std::string uses = "// Some values are unspillable.\nbool isUnspillable(Value unspillable);\n";
  checkInProject("// Skip the {{unspilllable|unspillable}} values.", {uses, uses, uses});
}

TEST_CASE("names that differ by a letter are no slips for one another") {
  checkSpelling("a.c", "typedef int PRAWDEVICEINFO;\ntypedef int PCRAWDEVICEINFO;");
}

TEST_CASE("a misspelled name is reported only if the project declares it") {
  checkInProject("void run() { send_{{mesage|message}}(); }", {"void send_mesage();"});
  checkInProject("// Calls send_mesage.\nvoid run() { send_mesage(); }", {});
}

TEST_CASE("only running text in a comment or prose has a safe fix") {
  CHECK(isSafe("a.c", "// Wait until we recieve the reply."));
  CHECK_FALSE(isSafe("a.c", "puts(\"Wait until we recieve the reply.\");"));
  CHECK_FALSE(isSafe("a.c", "// Wait until we recieve the reply.\nvoid recieve(void);"));
  CHECK_FALSE(isSafe("a.c", "// Wait until `recieve` gets the reply."));
  CHECK_FALSE(isSafe("a.ll", "; CHECK: we recieve the reply"));
  CHECK_FALSE(isSafe("a.py", "\"\"\"Args:\n  seperate: whether to split\n\"\"\""));
  CHECK_FALSE(isSafe("a.jsx", "const note = <p>// until we recieve the reply</p>;"));
  CHECK_FALSE(isSafe("a.md", "It gives the missing-defintion-of-type warning."));
  CHECK_FALSE(isSafe("a.unknown", "Wait until we recieve the reply."));
}

TEST_CASE("a real word is never fixed unseen") {
  std::string text = "// She kept singing the song, and then began singing in the key of the band.";
  CHECK(std::ranges::none_of(checkText(text, languageOf("a.c", ""), {}), &Finding::hasSafeFix));
}

TEST_CASE("options choose the level, the English and the contexts") {
  checkSpelling("a.c", "// The {{qzvwrk|}} is ready.", {.strict = true});
  checkSpelling("a.c", "// The qzvwrk is ready.");
  checkSpelling("a.c", "// A {{colour|color}} of any size.", {.english = English::American});
  checkSpelling("a.c", "// The {{color|colour}} of the laboratory.", {.english = English::British});
  checkSpelling("a.c", "int lenght; // the {{lenght|length}} of it", {.identifiers = false});
}

TEST_CASE("a file that the project lacks is judged as if it were counted") {
  std::string text = "int lenght; // Wait until we recieve the reply.";
  const Language &language = languageOf("a.c", text);
  ScannedFile file = scanFile(text, language, {});
  CHECK(Checker(Vocabulary()).judge(file.scan, {}, file.summary) == checkText(text, language, {}));
}

TEST_CASE("explanations give the verdict and the evidence") {
  Vocabulary project;
  Checker checker(project);
  CHECK(checker.explain("recieve", {}).starts_with("'recieve' is reported"));
  CHECK(checker.explain("recieve", {}).find("correction is 'receive'") != std::string::npos);
  CHECK(checker.explain("mutex", {}).starts_with("'mutex' is not reported"));
}

TEST_CASE("an explanation makes the exceptions that a check makes") {
  Vocabulary project;
  Checker checker(project);
  checkSpelling("a.md", "Start with WHIH and go on.");
  CHECK(checker.explain("WHIH", {}).starts_with("'WHIH' is not reported: it could be an acronym"));
  CHECK(checker.explain("manger", {}).starts_with("'manger' is reported only where"));
}

TEST_CASE("each use of a name counts, however often it comes and whatever comes between") {
  constexpr int kRounds = 3000;
  std::string text = "int bufferLenght;\n";
  for (int round = 0; round < kRounds; ++round)
    text += "f(bufferLenght, windowSize, window" + std::to_string(round) + ", size" +
            std::to_string(round) + ");\n";
  Vocabulary project;
  project.add(summarize(text, languageOf("a.c", text)));
  CHECK(project.countOf(findWord("window")) == 2 * kRounds);
  CHECK(project.countOf(findWord("buffer")) == kRounds + 1);
  const Usage usage = project.usageOf(suspectKey("lenght"));
  CHECK(usage[Use::InIdentifier] == kRounds + 1);
  CHECK(usage[Use::Declared] == 1);

  const std::vector<Finding> findings = checkText(text, languageOf("a.c", text), {});
  CHECK(findings.size() == kRounds + 1);
  CHECK(std::ranges::all_of(findings, [&](const Finding &finding) {
    return finding.textIn(text) == "Lenght" && finding.nameIn(text) == "bufferLenght";
  }));
}

TEST_CASE("a word is counted in full, however many uses one record holds") {
  const int uses = TrustedRecord::kMostUses + GENERATE(0, TrustedRecord::kMostUses + 1);
  std::string text;
  for (int use = 0; use < uses; ++use)
    text += "window\n";
  Vocabulary project;
  project.add(summarize(text, languageOf("a.md", text)));
  CHECK(project.countOf(findWord("window")) == uses);
}

TEST_CASE("a script in a page is checked as code") {
  checkSpelling("a.html", "<script>\n// Wait until we {{recieve|receive}} it.\nf();\n</script>\n");
}

TEST_CASE("a name at the left margin, after the end of a function, is declared") {
  checkSpelling("a.c", "void f() {\n}\nint {{lenght|length}};\n");
}

} // namespace
} // namespace spelld::spell
