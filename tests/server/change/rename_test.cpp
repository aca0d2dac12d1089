// Which uses a rename reaches, and what it doubts.
#include "tests/server/change/project.h"

namespace spelld::change {
namespace {

using Kind = Doubt::Kind;

Files fixed(const Files &files) { return replaced(files, "Lenght", "Length"); }

TEST_CASE("every use changes, however its file was saved") {
  const Files files = {{"a.c", "\xEF\xBB\xBFint maxLenght; // See maxLenght.\r\n"},
                       {"b.c", "/* caf\xE9 */ f(maxLenght, \"\\nmaxLenght is set\");"},
                       {"notes.md", "Set `maxLenght` first.\r"}};
  const Project project(files);
  const Plan plan = planRename(project.request("a.c"));
  CHECK(kindsOf(plan).empty());
  CHECK(project.after(plan) == fixed(files));
}

TEST_CASE("URLs, longer names and includes from outside stay") {
  const std::string kept = "#include <maxLenght.h>\nint maxLenghts; // https://a.org/maxLenght\n";
  const Project project(Files{{"a.c", kept + "int maxLenght;\n"}});
  Files expected = project.files();
  expected["a.c"] = kept + "int maxLength;\n";
  CHECK(project.after(planRename(project.request("a.c"))) == expected);
}

TEST_CASE("a use after a URL or in its placeholder is reached") {
  const Files files = {
      {"a.js", "let maxLenght;\nget(`https://h/`+maxLenght, `https://h/${maxLenght}`);\n"},
      {"b.py", "get('https://h/%(maxLenght)s', f'https://h/{maxLenght}')\n"},
      {"c.sh", "curl https://h/$maxLenght\n"}};
  const Project project(files);
  CHECK(project.after(planRename(project.request("a.js"))) == fixed(files));
}

TEST_CASE("the new name must be a name, and free") {
  const Project project({{"a.c", "#include \"b.h\"\nint maxLenght, own;\n"},
                         {"b.h", "int included;\n"},
                         {"c.c", "int unrelated; // mentioned\n"}});
  const auto planFor = [&](const char *name) {
    return planRename(project.request("a.c", "maxLenght", name));
  };
  CHECK(refusalOf(planFor("2nd")) == "'2nd' is not a valid name");
  CHECK(refusalOf(planFor("while")) == "'while' is a keyword in a.c");
  CHECK(refusalOf(planFor("own")) == "'own' is already in use in a.c");
  CHECK(refusalOf(planFor("included")) == "'included' is already in use in b.h");
  CHECK(planFor("own").refusal->concernsNewName);
  CHECK(questionOf(planFor("unrelated")) ==
        "'unrelated' is already a name in c.c.\n  c.c:1: int unrelated; // mentioned");
  CHECK(kindsOf(planFor("mentioned")).empty());
}

TEST_CASE("a question gives a count and a few lines") {
  std::string uses;
  for (int line = 0; line < 5; ++line)
    uses += "  f(maxLenght, maxLenght);\n";
  const Project project({{"a.c", "int maxLenght;\n"}, {"b.c", uses}});
  RenameRequest request = project.request("a.c");
  request.expected = RenameRequest::Expected::InOrigin;
  CHECK(questionOf(planRename(request)) == "'maxLenght' is also used on 5 lines in 1 file.\n"
                                           "  b.c:1: f(maxLenght, maxLenght);\n"
                                           "  b.c:2: f(maxLenght, maxLenght);\n"
                                           "  b.c:3: f(maxLenght, maxLenght);\n"
                                           "  and 2 more");
}

TEST_CASE("strings and data keys that equal the name are a doubt") {
  const auto [name, text] = GENERATE(table<std::string, std::string>(
      {{"b.py", "getattr(o, 'maxLenght')\n"},
       {"b.go", "var v struct { n int `json:\"maxLenght,omitempty\"` }\n"},
       {"b.c", "open(\"/var/maxLenght.txt\");\n"},
       {"b.json", "{\"maxLenght\": 1}\n"},
       {"b.yaml", "maxLenght: 1\n"},
       {"b.toml", "maxLenght = 1\n"},
       {"b.xml", "<key>maxLenght</key>\n"},
       {"b.csv", "id,maxLenght\n"},
       {"b.sql", "ALTER TABLE t ADD maxLenght INT;\n"}}));
  CAPTURE(name);
  const Files files = {{"a.c", "int maxLenght;\n"}, {name, text}};
  const Project project(files);
  const Plan plan = planRename(project.request("a.c"));
  CHECK(kindsOf(plan) == Kinds{Kind::Data});
  CHECK(project.after(plan) == fixed(files));
}

TEST_CASE("a public name is a doubt, and a private one is not") {
  const auto [name, text, isPublic] = GENERATE(table<std::string, std::string, bool>(
      {{"a.ts", "export function MaxLenght() {}\n", true},
       {"a.ts", "let MaxLenght;\nexport {\n  MaxLenght,\n};\n", true},
       {"a.ts", "export class A {\n  MaxLenght = 1;\n}\n", true},
       {"a.ts", "export class A {\n  private MaxLenght = 1;\n}\n", false},
       {"a.ts", "export function f(MaxLenght) {\n  return MaxLenght;\n}\n", false},
       {"a.js", "module.exports = { MaxLenght };\n", true},
       {"a.js", "exports.MaxLenght = 1;\n", true},
       {"a.rs", "pub fn MaxLenght() {}\n", true},
       {"a.rs", "pub enum E {\n  MaxLenght,\n}\n", true},
       {"a.rs", "pub(crate) fn MaxLenght() {}\n", false},
       {"A.java", "public static int MaxLenght = 1;\n", true},
       {"A.java", "public void f(int MaxLenght) {}\n", false},
       {"a.py", "__all__ = [\n  'MaxLenght',\n]\n", true},
       {"p/__init__.py", "from .a import MaxLenght\n", true},
       {"a.py", "MaxLenght = 1\n", false},
       {"a.go", "package lib\nvar MaxLenght int\n", true},
       {"a.go", "package main\nvar MaxLenght int\n", false},
       {"include/a.h", "int MaxLenght();\n", true},
       {"include/a.h", "int f(int MaxLenght);\n", false},
       {"include/a.h", "int f() const\n{\n  int MaxLenght;\n}\n", false},
       {"include/a.h", "int f() { return 1; }\nint MaxLenght;\n", true},
       {"include/a.h", "int f() {\n#define MaxLenght 1\n}\n", true},
       {"include/a.h", "DECLARE_TYPE(A) {\n  int MaxLenght;\n};\n", true},
       {"include/a.h", "namespace a VISIBLE(default) {\nint MaxLenght;\n}\n", true},
       {"a.h", "LIB_API int MaxLenght();\n", true},
       {"a.h", "int MaxLenght();\n", false}}));
  CAPTURE(name, text);
  const Project project(Files{{name, text}});
  const Plan plan = planRename(project.request(name, "MaxLenght", "MaxLength"));
  CHECK(refusalOf(plan).empty());
  CHECK(questionOf(plan).starts_with("'MaxLenght' is public") == isPublic);
}

TEST_CASE("a name that is imported from outside the project is a doubt") {
  const auto [extension, user, definition] = GENERATE(table<std::string, std::string, std::string>(
      {{".py", "from b import (\n  first,\n  maxLenght,\n)\n", "def maxLenght(): pass\n"},
       {".ts", "import {\n  maxLenght } from 'b';\n", "function maxLenght() {}\n"},
       {".rs", "use b::maxLenght;\n", "fn maxLenght() {}\n"},
       {".java", "import static b.maxLenght;\n", "class b { static int maxLenght; }\n"}}));
  CAPTURE(extension);
  const Project project(Files{{"a" + extension, user}});
  CHECK(kindsOf(planRename(project.request("a" + extension))) == Kinds{Kind::Imported});
  project.write("b" + extension, definition);
  CHECK(kindsOf(planRename(project.request("a" + extension))).empty());
}

TEST_CASE("a file that is tied to the name in another style is a doubt") {
  const auto [name, origin, text] = GENERATE(table<std::string, std::string, std::string>(
      {{"max_lenght.rb", "a.rb", "MaxLenght.new\n"},
       {"maxLenght.ml", "a.ml", "open MaxLenght\n"},
       {"_MaxLenght.scss", "a.scss", ".MaxLenght {}\n"}}));
  const Project project({{name, ""}, {origin, text}});
  CHECK(kindsOf(planRename(project.request(origin, "MaxLenght", "MaxLength"))) ==
        Kinds{Kind::OtherStyle});
}

TEST_CASE("without a project, a use beside the given paths is a doubt") {
  const Project project({{"a.c", "int maxLenght;\n"}, {"b.c", "f(maxLenght);\n"}});
  RenameRequest request = project.request("a.c");
  request.root = {};
  request.extraPaths = {project.path("a.c")};
  CHECK(kindsOf(planRename(request)) == Kinds{Kind::OutOfReach});
  request.extraPaths = {project.root()};
  CHECK(kindsOf(planRename(request)).empty());
}

TEST_CASE("code in a protected file is a doubt, and a mere mention there stays") {
  const std::string name = GENERATE("vendor/b.py", "migrations/0001_start.py", "kept/b.py");
  const Project project({{"a.py", "maxLenght = 1\n"},
                         {name, "print(maxLenght)\n"},
                         {"spelld.toml", "[[overrides]]\npaths = ['kept/']\nfix = false\n"}});
  CHECK(kindsOf(planRename(project.request("a.py"))) == Kinds{Kind::Protected});
  project.write(name, "# About maxLenght here.\n");
  const Plan plan = planRename(project.request("a.py"));
  CHECK(kindsOf(plan).empty());
  CHECK(plan.files.size() == 1);
}

TEST_CASE("a language that ignores case is searched in any case") {
  const Project project({{"a.f90", "integer :: maxLenght\nMAXLENGHT = 1\nprint *, 'MAXLENGHT'\n"},
                         {"b.f90", "x = maxlenght + MaxLenght\n"},
                         {"c.c", "int MAXLENGHT;\n"}});
  const Plan plan = planRename(project.request("a.f90"));
  CHECK(kindsOf(plan).empty());
  CHECK(project.after(plan) ==
        Files{{"a.f90", "integer :: maxLength\nMAXLENGTH = 1\nprint *, 'MAXLENGHT'\n"},
              {"b.f90", "x = maxlength + MaxLength\n"},
              {"c.c", "int MAXLENGHT;\n"}});
}

TEST_CASE("another case is a doubt where it may be another name") {
  const Project project({{"a.php", "<?php function maxLenght() {}\n$MAXLENGHT = MAXLENGHT();\n"},
                         {"b.pas", "x := MAXLENGHT + 1;\n"}});
  const Plan plan = planRename(project.request("a.php"));
  CHECK(kindsOf(plan) == Kinds{Kind::OtherCase});
  CHECK(project.after(plan) ==
        Files{{"a.php", "<?php function maxLength() {}\n$MAXLENGHT = MAXLENGTH();\n"},
              {"b.pas", "x := MAXLENGTH + 1;\n"}});
}

TEST_CASE("a new name that is taken in another case clashes in Fortran") {
  const Project project(Files{{"a.f90", "integer :: maxLenght, MAXLENGTH\n"}});
  CHECK(refusalOf(planRename(project.request("a.f90"))) ==
        "'maxLength' is already in use in a.f90");
}

TEST_CASE("the cells of a saved notebook change, and its output stays") {
  const auto notebook = [](const std::string &name) {
    return replaced(R"json({"cells": [
      {"source": ["s = \"]}\"\n", "NAME = 1"], "cell_type": "code",
       "outputs": [{"text": ["maxLenght"]}]},
      {"cell_type": "markdown", "source": "About\nNAME."},
      {"cell_type": "code", "source": "print(\tNAME)"}], "metadata": {}})json",
                    "NAME", name);
  };
  const Project project({{"a.py", "maxLenght = 1\n"}, {"b.ipynb", notebook("maxLenght")}});
  const Plan plan = planRename(project.request("a.py"));
  CHECK(kindsOf(plan).empty());
  CHECK(project.after(plan).at("b.ipynb") == notebook("maxLength"));
}

TEST_CASE("open buffers stand in for saved files") {
  const Project project(
      {{"a.py", "saved = 1\n"},
       {"n.ipynb", R"({"cells": [{"cell_type": "code", "source": "maxLenght"}]})"}});
  const spell::Language *python = &spell::languageOf("a.py", "");
  RenameRequest request = project.request("n.ipynb");
  request.origin.bufferId = "cell 1";
  request.buffers = {{"a", project.path("a.py"), "print(maxLenght)\n", python},
                     {"cell 1", project.path("n.ipynb"), "maxLenght = 1", python, true, true},
                     {"cell 2", project.path("n.ipynb"), "maxLenght + 1", python, true, true},
                     {"untitled", {}, "maxLenght = 2", python}};
  const auto editedBuffers = [&] {
    std::vector<std::string> ids;
    for (const FileChange &file : planRename(request).files)
      ids.push_back(file.bufferId);
    return ids;
  };
  CHECK(editedBuffers() == std::vector<std::string>{"a", "cell 1", "cell 2"});
  request.root = {};
  request.origin = {.bufferId = "untitled"};
  request.buffers[1].isInScope = request.buffers[2].isInScope = false;
  CHECK(editedBuffers() == std::vector<std::string>{"untitled"});
}

TEST_CASE("a file with several names is edited once") {
  const Project project(Files{{"a.c", "int maxLenght;\n"}});
  std::filesystem::create_hard_link(project.file("a.c"), project.file("b.c"));
  std::filesystem::create_symlink("a.c", project.file("c.c"));
  CHECK(project.after(planRename(project.request("c.c"))).at("b.c") == "int maxLength;\n");
}

TEST_CASE("tracked files are searched even if git would ignore them") {
  const Project project(
      {{".gitignore", "made/\n"}, {"a.c", "int maxLenght;\n"}, {"made/b.c", "f(maxLenght);\n"}});
  project.commitAll();
  project.write("made/c.c", "f(maxLenght);\n");
  const Files after = project.after(planRename(project.request("a.c")));
  CHECK(after.at("made/b.c") == "f(maxLength);\n");
  CHECK(after.at("made/c.c") == "f(maxLenght);\n");
}

TEST_CASE("a use outside a sparse checkout is a doubt") {
  const Project project({{"a.c", "int maxLenght, minLenght;\n"}, {"far/b.c", "f(maxLenght);\n"}});
  project.commitAll();
  project.git({"sparse-checkout", "set", "--cone", "near"});
  const Plan plan = planRename(project.request("a.c"));
  CHECK(kindsOf(plan) == Kinds{Kind::OutOfReach});
  CHECK(plan.doubts[0].examples[0].file == "far/b.c");
  const RenameRequest unusedThere = project.request("a.c", "minLenght", "minLength");
  CHECK(kindsOf(planRename(unusedThere)).empty());
  project.git({"config", "remote.origin.promisor", "true"});
  CHECK(kindsOf(planRename(unusedThere)) == Kinds{Kind::OutOfReach});
}

TEST_CASE("files that cannot be read or edited are a doubt, but a compiler's output is not") {
  using namespace std::string_literals;
  Files files = {{"a.c", "int maxLenght;\n"},
                 {"a.o", "\0maxLenght\0"s},
                 {"picture.png", "\0other\0"s},
                 {"saved.db", "\0maxLenght\0"s},
                 {"utf16.c", "m\0a\0x\0L\0e\0n\0g\0h\0t\0"s},
                 {"utf32.c", "\xFF\xFE\0\0"s}};
  const Project project(files);
  const Plan plan = planRename(project.request("a.c"));
  CHECK(kindsOf(plan) == Kinds{Kind::OutOfReach});
  CHECK(plan.doubts[0].count == 3);
  files["a.c"] = "int maxLength;\n";
  CHECK(project.after(plan) == files);
}

} // namespace
} // namespace spelld::change
