#include "server/config/baseline.h"

#include "tests/server/config/project.h"

namespace spelld::config {
namespace {

void record(const Project &project, std::string_view name, std::string_view marked) {
  test::MarkedFindings file(marked);
  Baseline baseline(project.path("ci/known.txt"));
  baseline.record(project.path(name), file.text, file.findings);
  llvm::cantFail(baseline.save());
}

void checkHidden(const Project &project, std::string_view name, std::string_view marked) {
  test::MarkedFindings file(marked, "\r\n");
  llvm::cantFail(Baseline::load(project.path("ci/known.txt")))
      .hide(project.path(name), file.text, file.findings);
  CAPTURE(marked);
  CHECK(file.remaining() == file.expected);
}

std::string errorOf(std::string_view text) {
  Project project({{"known.txt", text}});
  return llvm::toString(Baseline::load(project.path("known.txt")).takeError());
}

TEST_CASE("A baseline hides each known finding once, wherever its line goes") {
  Project project({{"ci/known.txt", ""}});
  record(project, "a.c", "one «teh»\ntwo «wrod» «wrod»\n");
  std::string saved = project.read("ci/known.txt");
  CHECK(saved.starts_with("# spelld baseline, version 1\n\n../a.c\tspelling\tteh\t"));
  CHECK(Baseline::isBaseline(saved));
  for (const std::string &bytes : waysToSave(saved)) {
    project.write("ci/known.txt", bytes);
    checkHidden(project, "a.c", "new\n\ttwo  ‹wrod› ‹wrod›\none ‹teh›");
  }
  checkHidden(project, "a.c", "new «teh»\none ‹teh›\n«adn»");
  checkHidden(project, "a.c", "one edited ‹teh› two ‹wrod›\n‹wrod› «wrod»");
  checkHidden(project, "b.c", "one «teh»");
}

TEST_CASE("A baseline holds any file name") {
  Project project({{"ci/known.txt", ""}});
  for (std::string_view name : {"ci/#a b.c", "a\tb\n%0A.c", "caf\xE9.c"}) {
    record(project, name, "«teh»");
    checkHidden(project, name, "‹teh›");
  }
}

TEST_CASE("The union of two baselines is a baseline") {
  Project project({{"ci/known.txt", ""}});
  record(project, "b.c", "«teh»");
  std::string first = project.read("ci/known.txt");
  record(project, "a.c", "«wrod»");
  project.write("ci/known.txt", first + project.read("ci/known.txt"));
  checkHidden(project, "a.c", "‹wrod›");
  checkHidden(project, "b.c", "‹teh›");
}

TEST_CASE("An empty baseline hides nothing") {
  for (const char *text : {"", "\r\n", "\xEF\xBB\xBF"})
    checkHidden(Project({{"ci/known.txt", text}}), "a.c", "«wrod»");
}

TEST_CASE("A baseline that cannot be understood is an error") {
  CHECK(
      errorOf("# spelld baseline, version 2\n").starts_with("this baseline has format version 2"));
  CHECK(errorOf("some words\n").starts_with("this is not a spelld baseline"));
  CHECK(errorOf("# spelld baseline, version 1\n<<<<<<< HEAD\n").ends_with("merge conflict"));
  CHECK(errorOf("# spelld baseline, version 1\n\na.c\n").starts_with("line 3 "));
}

} // namespace
} // namespace spelld::config
