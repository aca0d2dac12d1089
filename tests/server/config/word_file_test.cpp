#include "server/config/word_file.h"

#include "tests/server/config/project.h"

#include <thread>

namespace spelld::config {
namespace {

Strings add(const Project &project, const Strings &words) {
  return llvm::cantFail(addWords(projectWordFile(project.root), words));
}

TEST_CASE("A word list is read however it was saved") {
  for (const std::string &bytes : waysToSave("first\n# remark\n\n  second  # why\nlast\n")) {
    Project project({{kWordFileName, bytes}});
    CHECK((project.accepts("first") && project.accepts("second") && project.accepts("last")));
    CHECK((!project.accepts("remark") && !project.accepts("why")));
  }
  using namespace std::string_view_literals;
  CHECK(Project({{kWordFileName, "first\n\xEF\xBB\xBFjoined"}}).accepts("joined"));
  CHECK(Project({{kWordFileName, "first\nw\0o\0"sv}}).problems().size() == 1);
  Project latin({{kWordFileName, "first\ncaf\xE9\nlast"}});
  CHECK(latin.accepts("last"));
  CHECK(latin.problems().at(0).starts_with("note .spelld-words.txt:2: this line is not UTF-8"));
}

TEST_CASE("Adding and pruning keep comments, order, line ends and encoding") {
  Strings before = waysToSave("# names\nzed\nalpha # why\n");
  Strings added = waysToSave("# names\nzed\nalpha # why\nbeta\n");
  Strings pruned = waysToSave("# names\nalpha # why\nbeta\n");
  for (size_t way = 0; way < before.size(); ++way) {
    // A missing final newline is supplied.
    size_t after = way == 1 ? 0 : way;
    Project project({{kWordFileName, before[way]}});
    CHECK(add(project, {"Alpha", "beta", "BETA"}) == Strings{"beta"});
    CHECK(project.read(kWordFileName) == added[after]);
    auto isNeeded = [](std::string_view entry) { return entry != "zed"; };
    CHECK(llvm::cantFail(pruneWords(projectWordFile(project.root), isNeeded)) == Strings{"zed"});
    CHECK(project.read(kWordFileName) == pruned[after]);
  }
}

TEST_CASE("What is no entry is refused, and nothing is written") {
  Project project;
  for (const char *word : {"", "two words", "a\nb", "#a", "caf\xE9"})
    CHECK(llvm::errorToBool(addWords(projectWordFile(project.root), {"ok", word}).takeError()));
  CHECK(project.read(kWordFileName) == "(missing)");
}

TEST_CASE("The user's list is created with its folder") {
  Project project;
  CHECK(llvm::cantFail(addWords(userWordFile(), {"mine"})).size() == 1);
  CHECK(project.accepts("mine"));
}

TEST_CASE("Words added at the same time are all kept") {
  constexpr size_t kWriters = 4;
  constexpr size_t kWordsEach = 10;
  Project project;
  std::vector<std::thread> writers;
  writers.reserve(kWriters);
  for (size_t writer = 0; writer < kWriters; ++writer)
    writers.emplace_back([&, writer] {
      for (size_t word = 0; word < kWordsEach; ++word)
        add(project, {"word" + std::to_string(writer * kWordsEach + word)});
    });
  std::ranges::for_each(writers, &std::thread::join);
  CHECK(entriesOf(project.read(kWordFileName)).size() == kWriters * kWordsEach);
}

} // namespace
} // namespace spelld::config
