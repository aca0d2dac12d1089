// Renames of files and folders.
#include "tests/server/change/project.h"

namespace spelld::change {
namespace {

Files fixed(const Files &files) { return replaced(files, "shedule", "schedule"); }

Plan planFromText(const Project &project, const std::string &origin) {
  return project.planFromText(origin, "shedule", "schedule");
}

TEST_CASE("a header is renamed with its source, its includes and the build files") {
  const Files files = {{"lib/shedule.h", "int plan();\n"},
                       {"lib/shedule.c", "#include \"shedule.h\"\nint schedule;\n"},
                       {"main.c", "#include <lib/shedule.h>\n"},
                       {"CMakeLists.txt", "add_library(l lib/shedule.c)\n"},
                       {"Makefile", "lib/shedule.o: lib/shedule.h\n"},
                       {"README.md", "See [the header](lib/shedule.h).\n"}};
  const Project project(files);
  const Plan plan = planFromText(project, "main.c");
  CHECK(kindsOf(plan).empty());
  CHECK(project.after(plan) == fixed(files));
}

TEST_CASE("a folder is renamed after what it holds, and git knows") {
  const Files files = {{"shedule/__init__.py", ""},
                       {"shedule/shedule.py", "def run(): pass\n"},
                       {"main.py", "from shedule.shedule import run\n"}};
  const Project project(files);
  project.commitAll();
  CHECK(project.after(planRename(project.request("main.py", "shedule", "schedule"))) ==
        fixed(files));
  CHECK(project.git({"ls-files"}) == "main.py\nschedule/__init__.py\nschedule/schedule.py\n");
}

TEST_CASE("a rename can start from the name of a file") {
  const Files files = {{"shedule/a.js", ""}, {"b.js", "require('./shedule/a');\n"}};
  const Project project(files);
  RenameRequest request = project.request("shedule/a.js", "shedule", "schedule");
  request.origin.kind = RenameOrigin::Kind::FileName;
  CHECK(project.after(planRename(request)) == fixed(files));
}

TEST_CASE("a word of a longer file name changes in that name alone") {
  const Project project({{"my-shedule.ts", "let my, shedule; my-shedule;\n"},
                         {"a.ts", "import './my-shedule.js';\n"}});
  SECTION("from the import") {
    CHECK(project.after(planFromText(project, "a.ts")) ==
          Files{{"my-schedule.ts", "let my, shedule; my-shedule;\n"},
                {"a.ts", "import './my-schedule.js';\n"}});
  }
  SECTION("from the identifier") {
    CHECK(project.after(planRename(project.request("my-shedule.ts", "shedule", "schedule"))) ==
          Files{{"my-shedule.ts", "let my, schedule; my-schedule;\n"},
                {"a.ts", "import './my-shedule.js';\n"}});
  }
}

TEST_CASE("a style and its users stay in step with a file of their name") {
  const Files files = {{"my-shedule.css", ".my-shedule {}\n"},
                       {"a.js", "import './my-shedule.css';\nadd('my-shedule');\n"}};
  const Project project(files);
  CHECK(project.after(planFromText(project, "a.js")) == fixed(files));
}

TEST_CASE("a string that names a file never changes alone") {
  const auto [name, text] = GENERATE(
      table<std::string, std::string>({{"data/shedule.txt", "open(folder + '/shedule.txt')\n"},
                                       {"old shedule notes.txt", "open('old shedule notes.txt')\n"},
                                       {"shedule.py", "import_module('shedule')\n"},
                                       {"jobs/shedule.py", "import_module('jobs.shedule')\n"},
                                       {"jobs/shedule.py", "patch('jobs.shedule.start')\n"}}));
  const Files files = {{name, "x\n"}, {"a.py", text}};
  const Project project(files);
  CHECK(project.after(planFromText(project, "a.py")) == fixed(files));
}

TEST_CASE("a string that names no file changes alone") {
  const Project project(Files{{"a.py", "open('shedule.txt')\nshedule = 1\n"}});
  CHECK(project.after(planFromText(project, "a.py")).at("a.py") ==
        "open('schedule.txt')\nshedule = 1\n");
}

TEST_CASE("a string that equals an identifier never changes alone") {
  const Files files = {{"a.py", "getattr(jobs, 'shedule')\n"}, {"jobs.py", "shedule = 1\n"}};
  const Project project(files);
  const Plan plan = planFromText(project, "a.py");
  CHECK(kindsOf(plan) == Kinds{Doubt::Kind::Data});
  CHECK(project.after(plan) == fixed(files));
}

TEST_CASE("a library that is named after a build target is a doubt") {
  const Project project({{"CMakeLists.txt", "add_library(shedule shedule.c)\n"},
                         {"shedule.c", ""},
                         {"try.sh", "cc main.c -lshedule\n"}});
  CHECK(kindsOf(planRename(project.request("CMakeLists.txt", "shedule", "schedule"))) ==
        Kinds{Doubt::Kind::OtherStyle});
}

TEST_CASE("an import of a file from outside the project is refused") {
  const Project project(
      {{"a.c", "#include <other/shedule.h>\n"}, {"b.js", "require('shedule');\n"}});
  CHECK(refusalOf(planFromText(project, "a.c")) ==
        "a.c:1 imports a file that is not in the project");
  CHECK(refusalOf(planFromText(project, "b.js")) ==
        "b.js:1 imports a file that is not in the project");
  project.write("c.py", "import shedule\n");
  CHECK(refusalOf(planRename(project.request("c.py", "shedule", "schedule")))
            .ends_with("imports 'shedule', which is no file of the project"));
}

TEST_CASE("an alias leads to the project's file, and a package of that name does not") {
  const Project project(
      {{"lib/shedule.ts", ""}, {"a.ts", "import '@lib/shedule';\nimport '@/lib/shedule';\n"}});
  CHECK(kindsOf(planFromText(project, "a.ts")).empty());
  project.write("b.ts", "import '@vendor/shedule';\n");
  CHECK(refusalOf(planFromText(project, "a.ts")) ==
        "It is not clear whether b.ts:1 imports lib/shedule.ts");
}

TEST_CASE("a rename that cannot be done whole is refused") {
  const Project project({{"a.c", "#include \"shedule.h\"\n"}, {"lib/shedule.h", ""}});
  std::string reason;
  RenameRequest request = project.request("a.c", "shedule", "schedule");
  SECTION("the new path is taken") {
    project.write("lib/schedule.h", "");
    reason = "lib/schedule.h exists already";
  }
  SECTION("another include may mean another file") {
    project.write("b.c", "#include <other/shedule.h>\n");
    reason = "It is not clear whether b.c:1 imports lib/shedule.h";
  }
  SECTION("a link leads to the file") {
    std::filesystem::create_symlink("lib/shedule.h", project.file("link.h"));
    reason = "The link link.h would lead nowhere";
  }
  SECTION("the file is not checked out") {
    project.commitAll();
    project.git({"sparse-checkout", "set", "--cone", "other"});
    reason = "lib/shedule.h would have to be renamed, but is outside the sparse checkout";
  }
  SECTION("the folder is another repository") {
    project.write("shedule/.git", "");
    project.write("shedule/b.c", "");
    reason = "shedule would have to be renamed, but is another repository";
  }
  SECTION("the editor cannot rename files") {
    request.canMoveFiles = false;
    reason = "lib/shedule.h would have to be renamed too";
  }
  const Plan plan = planRename(request);
  CHECK(refusalOf(plan).substr(0, reason.size()) == reason);
  CHECK((plan.files.empty() && plan.moves.empty()));
}

TEST_CASE("moves are a doubt unless they are plain and expected") {
  const Project project({{"a.c", "#include \"shedule.h\"\n"}, {"lib/shedule.h", ""}});
  RenameRequest request = project.request("a.c", "shedule", "schedule");
  Doubt::Kind kind = Doubt::Kind::Moves;
  SECTION("the user has not been told") { request.expectsMoves = false; }
  SECTION("two files have the name") { project.write("test/shedule.h", ""); }
  SECTION("a data file has it too") { project.write("shedule.json", "{}"); }
  SECTION("the new name would hide another header") {
    project.write("b.c", "#include <schedule.h>\n");
    kind = Doubt::Kind::NewNameInUse;
  }
  CHECK(kindsOf(planRename(request)) == Kinds{kind});
}

} // namespace
} // namespace spelld::change
