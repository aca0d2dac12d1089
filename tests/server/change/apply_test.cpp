#include "server/change/journal.h"
#include "tests/server/change/project.h"

#include <random>

namespace spelld::change {
namespace {

const Files kOld = {{"a.c", "#include \"shedule/shedule.h\"\n"},
                    {"shedule/shedule.c", "#include \"shedule.h\"\r\n// caf\xE9"},
                    {"shedule/shedule.h", "\xEF\xBB\xBFint shedule();\n"}};

Plan planFor(const Project &project) {
  return planRename(project.request("a.c", "shedule", "schedule"));
}

/// Leaves the files as a kill after that many steps would.
void interrupt(const Project &project, const Plan &plan, size_t steps) {
  REQUIRE(llvm::toString(Journal::of(plan, project.root()).save()).empty());
  for (size_t step = 0; step < steps; ++step) {
    if (step < plan.files.size()) {
      project.after({.files = {plan.files[step]}});
    } else {
      const Move &move = plan.moves[step - plan.files.size()];
      project.git({"mv", move.from.string(), move.to.string()});
    }
  }
}

std::string recoverIn(const Project &project, Recovery recovery) {
  llvm::Expected<Journal> journal = Journal::load(*findJournal(project.path("some/file")));
  return llvm::toString(journal ? recover(*journal, recovery) : journal.takeError());
}

TEST_CASE("inverted edits give the text back") {
  std::mt19937 chance(1); // NOLINT(bugprone-random-generator-seed): a failure must repeat.
  const std::string text = "abcdefghijklmnopqrstuvwxyz";
  for (int round = 0; round < 200; ++round) {
    std::vector<Edit> edits;
    for (uint32_t at = chance() % 4; at + 3 < text.size(); at = edits.back().end + chance() % 4)
      edits.push_back(
          {at, static_cast<uint32_t>(at + chance() % 4), std::string(chance() % 4, '-')});
    CHECK(applyEdits(applyEdits(text, edits), invertEdits(text, edits)) == text);
  }
}

TEST_CASE("a change that is cut short after any step can be finished or undone") {
  const size_t steps = GENERATE(0, 1, 2, 3, 4, 5, 6);
  const Recovery recovery = GENERATE(Recovery::Finish, Recovery::Undo);
  const Project project(kOld);
  project.commitAll();
  const Plan plan = planFor(project);
  REQUIRE(plan.files.size() + plan.moves.size() == 6);
  interrupt(project, plan, steps);
  CHECK(recoverIn(project, recovery).empty());
  if (recovery == Recovery::Finish) {
    CHECK(project.files() == replaced(kOld, "shedule", "schedule"));
    CHECK(project.git({"ls-files"}) == "a.c\nschedule/schedule.c\nschedule/schedule.h\n");
  } else {
    CHECK(project.files() == kOld);
    CHECK(project.git({"status", "--porcelain"}).empty());
  }
}

TEST_CASE("recovery does not overwrite a later edit") {
  const Project project(kOld);
  interrupt(project, planFor(project), 1);
  project.write("shedule/shedule.h", "int mine;\n");
  const Files before = project.files();
  for (const Recovery recovery : {Recovery::Finish, Recovery::Undo}) {
    CHECK(recoverIn(project, recovery).ends_with("edited since the change was interrupted"));
    CHECK(project.files() == before);
  }
}

TEST_CASE("a journal that is cut short, or that reaches outside its folder, is an error") {
  const Project project(kOld);
  interrupt(project, planFor(project), 0);
  const std::string whole = project.read(".spelld-journal");
  std::vector<std::string> damaged = {replaced(whole, "a.c", "../a.c"),
                                      replaced(whole, "a.c", ".git/config"),
                                      replaced(whole, "a.c", ".GIT/config")};
  for (size_t size = 0; size < whole.size(); ++size)
    damaged.push_back(whole.substr(0, size));
  for (const std::string &bytes : damaged) {
    project.write(".spelld-journal", bytes);
    CHECK(recoverIn(project, Recovery::Finish).starts_with("it is damaged"));
  }
}

TEST_CASE("after an error at any step, every file is as it was") {
  const Project project(kOld);
  project.commitAll();
  const Plan plan = planFor(project);
  SECTION("an earlier failure has left a file's only good text in a copy") {
    project.write(".1-2.spelld-tmp", "the text");
    project.write("schedule/mine", "");
  }
  SECTION("a file has changed") { project.write("shedule/shedule.h", "int mine;\n"); }
  SECTION("a file is read-only") {
    std::filesystem::permissions(project.file("shedule/shedule.h"),
                                 std::filesystem::perms::owner_read);
  }
  SECTION("the last move is blocked") { project.write("schedule/mine", ""); }
  SECTION("git is busy") { project.write(".git/index.lock", ""); }
  SECTION("another change is unfinished") { project.write(".spelld-journal", "other"); }
  const Files before = project.files();
  CHECK(!llvm::toString(applyPlan(plan, project.root())).empty());
  CHECK(project.files() == before);
  CHECK(project.git({"ls-files"}) == "a.c\nshedule/shedule.c\nshedule/shedule.h\n");
}

} // namespace
} // namespace spelld::change
