// A plan is wholly a language server's edit, or has nothing of it.
#include "tests/server/change/project.h"

namespace spelld::change {
namespace {

/// Has the server replace the last `maxLenght` of a file.
void addEdit(RenameRequest &request, const Project &project, const std::string &name,
             const std::string &replacement = "maxLength") {
  const std::string text = project.read(name);
  const auto begin = static_cast<uint32_t>(text.rfind(request.name));
  if (!request.languageServer)
    request.languageServer.emplace();
  request.languageServer->files.push_back(
      {project.path(name),
       {},
       {text},
       {{begin, static_cast<uint32_t>(begin + request.name.size()), replacement}}});
}

TEST_CASE("an edit that reaches every use is taken, with mentions in comments") {
  const Files files = {{"a.c", "// See maxLenght.\nint maxLenght;\n"}, {"b.c", "int maxLength;\n"}};
  const Project project(files);
  RenameRequest request = project.request("a.c");
  addEdit(request, project, "a.c");
  const Plan plan = planRename(request);
  CHECK(plan.isFromLanguageServer);
  CHECK(kindsOf(plan).empty());
  CHECK(project.after(plan) == replaced(files, "Lenght", "Length"));
}

TEST_CASE("an edit that keeps the old name is dropped whole") {
  const auto [text, replacement] = GENERATE(table<std::string, std::string>(
      {{"import { maxLenght } from './b';\n", "maxLenght as maxLength"},
       {"f({ maxLenght });\n", "maxLenght: maxLength"}}));
  const Files files = {{"a.ts", text}, {"b.ts", "const maxLenght = 1;\n"}};
  const Project project(files);
  RenameRequest request = project.request("a.ts");
  addEdit(request, project, "a.ts", replacement);
  SECTION("with a use in another file") {}
  SECTION("with no other use") { addEdit(request, project, "b.ts"); }
  const Plan plan = planRename(request);
  CHECK(!plan.isFromLanguageServer);
  CHECK(questionOf(plan).starts_with("The language server's rename would leave 'maxLenght' on "));
  CHECK(project.after(plan) == replaced(files, "Lenght", "Length"));
}

TEST_CASE("an alias that is inserted beside the name does not count as its rename") {
  const Project project(Files{{"a.ts", "f({ maxLenght });\n"}});
  RenameRequest request = project.request("a.ts");
  addEdit(request, project, "a.ts", ": maxLength");
  Edit &edit = request.languageServer->files[0].edits[0];
  edit.begin = edit.end;
  CHECK(project.after(planRename(request)).at("a.ts") == "f({ maxLength });\n");
}

TEST_CASE("a file that the server does not rename makes the plan ours") {
  const Project project(Files{{"maxLenght.java", "class maxLenght {}\n"}});
  RenameRequest request = project.request("maxLenght.java");
  request.expectsMoves = false;
  addEdit(request, project, "maxLenght.java");
  const Plan ours = planRename(request);
  CHECK(!ours.isFromLanguageServer);
  CHECK(kindsOf(ours) == Kinds{Doubt::Kind::Moves});
  request.languageServer->moves = ours.moves;
  CHECK(planRename(request).isFromLanguageServer);
  CHECK(planRename(request).moves == ours.moves);
}

TEST_CASE("a macro of the new name is a doubt even if the server saw no clash") {
  const Project project({{"a.c", "int maxLenght;\n"}, {"m.h", "#define maxLength 2\n"}});
  RenameRequest request = project.request("a.c");
  addEdit(request, project, "a.c");
  CHECK(kindsOf(planRename(request)) == Kinds{Doubt::Kind::NewNameInUse});
}

TEST_CASE("a server that declines leaves the choice to the user") {
  const Project project(Files{{"a.c", "#define maxLenght 1\n"}});
  RenameRequest request = project.request("a.c");
  request.languageServer = {.declinedBecause = "It is a macro.",
                            .declaration = project.path("a.c")};
  CHECK(
      questionOf(planRename(request)).starts_with("It is a macro. 'maxLenght' is used on 1 line"));
  request.languageServer->declaration = project.root().parent() / "other.h";
  CHECK(refusalOf(planRename(request)).starts_with("It is a macro. It is declared outside"));
}

TEST_CASE("an edit that does not fit the file is refused") {
  const Project project(Files{{"a.c", "int maxLenght;\n"}});
  RenameRequest request = project.request("a.c");
  addEdit(request, project, "a.c");
  request.languageServer->files[0].edits[0].end = 99;
  CHECK(refusalOf(planRename(request)) == "The language server's edit does not fit a.c");
}

} // namespace
} // namespace spelld::change
