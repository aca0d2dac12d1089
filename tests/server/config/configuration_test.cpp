#include "server/config/configuration.h"
#include "server/config/value.h"

#include "spell/rules/table.h"
#include "tests/server/config/project.h"

#include <llvm/Support/JSON.h>

namespace spelld::config {
namespace {

std::string mistakeIn(std::string_view text) {
  Strings problems = Project({{"spelld.toml", text}}).problems();
  CAPTURE(problems);
  REQUIRE(problems.size() == 1);
  REQUIRE(problems[0].starts_with("error spelld.toml:"));
  return problems[0].substr(problems[0].find(':') + 1);
}

void setEditorSettings(Project &project, llvm::StringRef json) {
  project.configuration().setEditorSettings(llvm::cantFail(llvm::json::parse(json)));
}

TEST_CASE("Every key is read, however the file was saved") {
  for (const std::string &bytes : waysToSave(R"(languages = ["en-GB"]
level = "strict"
severity = "warning"
words = ["frob"]
word-files = ["more.txt"]
exclude = ["./gen", "*.{po,svg}"]
ignore-patterns = ['ID-\w+']
check.strings = false
rules.article = false
[forbidden-words]
utilize = ["use", "apply"]
simply = ""
)")) {
    Project project({{"spelld.toml", bytes}, {"more.txt", "quux"}});
    CHECK(project.problems().empty());
    const spell::Options &options = project.options();
    CHECK(options.english == spell::English::British);
    CHECK((options.strict && options.comments && !options.strings));
    for (const spell::Rule rule : spell::allRules())
      CHECK(isEnabled(rule, options) == (nameOf(rule) != "article" && rowOf(rule).isOnByDefault));
    CHECK(project.configuration().settingsFor({})->severity == Severity::Warning);
    CHECK((project.accepts("frob") && project.accepts("quux")));
    CHECK(project.corrects("Utilize") == Strings{"use", "apply"});
    CHECK(project.corrects("simply").empty());
    CHECK(project.ignoresAsMarked("ID-‹wrod› «wrod»"));
    CHECK((project.excludes("gen/a/b.c") && project.excludes("src/a.svg")));
    CHECK((project.excludes("spelld.toml") && project.excludes("more.txt")));
    CHECK_FALSE(project.excludes("src/gen/b.c"));
  }
}

TEST_CASE("Nested files and overrides inherit") {
  Project project({
      {"spelld.toml", "level = 'strict'\nwords = ['top']\nexclude = ['*.md']\n"
                      "[[overrides]]\npaths = ['*.py']\nwords = ['snake']\nlevel = 'default'"},
      {"sub/.spelld.toml", "exclude = ['!keep.md']\nforbidden-words = ['top']"},
      {"sub/.spelld-words.txt", "inner"},
  });
  CHECK((project.options("sub/x/a.c").strict && !project.options("sub/x/a.py").strict));
  CHECK((project.accepts("snake", "sub/a.py") && !project.accepts("snake")));
  CHECK((project.accepts("inner", "sub/x/a.c") && !project.accepts("inner", "subway/a.c")));
  CHECK((project.accepts("top", "other/a.c") && !project.accepts("top", "sub/a.c")));
  CHECK((project.excludes("sub/a.md") && !project.excludes("sub/keep.md")));
  CHECK(&project.options("a.c") == &project.options("other/deep/b.c"));
  CHECK(project.problems().empty());
}

TEST_CASE("Settings in an excluded folder are not read") {
  Project project({{"spelld.toml", "exclude = ['data/']"}, {"data/x/spelld.toml", "broken"}});
  CHECK(project.excludes("data/x/a.c"));
  CHECK(project.problems().empty());
}

TEST_CASE("A mistake names its line and what would be right") {
  CHECK(mistakeIn("\nexlude = []") == "2: unknown key `exlude`; did you mean `exclude`?");
  CHECK(mistakeIn("forbidden = []").ends_with("`forbidden-words`?"));
  CHECK(mistakeIn("[rules]\nartical = false") ==
        "2: unknown key `artical`; did you mean `article`?");
  CHECK(mistakeIn("[check]\nwords = []") ==
        "2: `words` belongs at the top of the file, before any [table]");
  CHECK(mistakeIn("level = 'high'") ==
        R"(1: `level` must be one of "default", "strict", not "high")");
  CHECK(mistakeIn("words = 'a'").starts_with("1: `words` must be a list of strings"));
  CHECK(mistakeIn("words = [\n'a',\n1]") == "3: each item of `words` must be a string");
  CHECK(mistakeIn("ignore-patterns = ['(']").starts_with("1: the pattern `(` is not valid"));
  CHECK(mistakeIn("[[overrides]]\nlevel = 'strict'").ends_with("a table with `paths`"));
  CHECK(mistakeIn("word-files = ['no.txt']") == "1: the word file no.txt does not exist");
  CHECK(mistakeIn("forbidden-words = [' ']").ends_with("without a backtick"));
  CHECK(mistakeIn("languages = ['xx-YY']").find("DICPATH") != std::string::npos);
  CHECK(mistakeIn("languages = ['a/b.dic']").ends_with("both a/b.aff and a/b.dic"));
  CHECK(mistakeIn("\nwords = ['caf\xE9']").starts_with("2: this line is not UTF-8"));
  CHECK(mistakeIn("[forbidden-words]\ncafé = 'bar'").starts_with("2: a character outside ASCII"));
  CHECK(mistakeIn("\n[\n").starts_with("2: "));
}

TEST_CASE("A quote inside a bare value opens no string") {
  const std::string text = GENERATE("level = 1'été", "words = ['a', 2\"été\"]",
                                    "x = { a = 1979-05-27 07:32'é' }", "words = [\n# a\n0.'é']");
  CAPTURE(text);
  CHECK(mistakeIn(text).find("a character outside ASCII") != std::string::npos);
}

TEST_CASE("Accents are read wherever TOML takes a string") {
  const std::string text = "a = 1 # é\nb = [1, 'é', [\n'é'], { 'é' = 1, c.\"é\" = 'é' }, 'é']\n"
                           "d.'é' = 1.5\n[e.'é']\n[['é']]\n'é'='é'";
  CHECK(std::holds_alternative<Value>(parseToml(text)));
}

TEST_CASE("Deep nesting is refused in every format") {
  auto repeated = [](std::string_view text) {
    std::string result;
    for (int i = 0; i < 100'000; ++i)
      result += text;
    return result;
  };
  auto [name, text] = GENERATE_COPY(table<std::string, std::string>({
      {"spelld.toml", "a = " + repeated("[")},
      {"spelld.toml", "a = " + repeated("{a=")},
      {"spelld.toml", repeated("'a,='.") + "a = 1"},
      {"typos.toml", "[" + repeated("a.") + "a]"},
      {"cspell.json", repeated("[/*]*/\"]\",")},
      {"cspell.yaml", repeated("[")},
      {"cspell.yaml", repeated("- ")},
      {"cspell.yaml", repeated("? ")},
  }));
  Strings problems = Project({{name, text}}).problems();
  REQUIRE(problems.size() == 1);
  CHECK(problems[0].find("nested") != std::string::npos);
}

TEST_CASE("The project's files win over the editor's settings, and lists add up") {
  Project project(
      {{"spelld.toml", "level = 'default'\nwords = ['file']"}, {"../spelld/words.txt", "user"}});
  setEditorSettings(project, R"({"level": "strict", "check": {"strings": false, "comments": null},
      "words": ["editor"], "severity": null, "rules": [], "exclude": {}, "baseline": "",
      "path": "/bin/spelld", "trace": {"server": "off"}})");
  CHECK((!project.options().strict && !project.options().strings));
  CHECK((project.accepts("file") && project.accepts("editor") && project.accepts("user")));
  CHECK(project.problems().empty());

  setEditorSettings(project, R"({"ignorePatterns": []})");
  CHECK(project.problems() == Strings{"error the editor's spelld settings: unknown key "
                                      "`ignorePatterns`; did you mean `ignore-patterns`?"});
  CHECK(project.accepts("editor"));
}

TEST_CASE("With no good settings to keep, what is right in the editor's applies") {
  Project project;
  CHECK_FALSE(project.options().strict);
  setEditorSettings(project, R"({"level": "strict", "severity": "loud"})");
  CHECK(project.options().strict);
  CHECK(project.problems().size() == 1);
}

TEST_CASE("Word lists can be left out") {
  Project project({{".spelld-words.txt", "team"},
                   {"../spelld/words.txt", "user"},
                   {"spelld.toml", "words = ['kept']"}});
  Configuration configuration(project.root, {.useProjectWords = false, .strict = true});
  const spell::Options &options = configuration.settingsFor(project.path("a.c"))->options;
  CHECK((!options.words.accepts("team", "team") && !options.words.accepts("user", "user")));
  CHECK((options.words.accepts("kept", "kept") && options.strict));
}

TEST_CASE("Edits are noticed, and a mistake keeps the last good settings") {
  Project project({{"sub/a.c", ""}});
  Configuration &configuration = project.configuration();
  CHECK_FALSE(project.accepts("one", "sub/a.c"));
  project.write("sub/b.c", "");
  CHECK_FALSE(configuration.reloadIfChanged());

  for (std::string word : {"one", "two"}) {
    project.write("sub/spelld.toml", "words = ['" + word + "']");
    CHECK(configuration.reloadIfChanged());
    CHECK(project.accepts(word, "sub/a.c"));
  }
  project.write("sub/spelld.toml", "wrds = []");
  CHECK(configuration.reloadIfChanged());
  CHECK(project.problems().size() == 1);
  CHECK(project.accepts("two", "sub/a.c"));

  project.write("../spelld/words.txt", "user");
  CHECK(configuration.reloadIfChanged());
  CHECK(project.accepts("user"));
  CHECK(project.problems().empty());

  project.remove("sub/spelld.toml");
  CHECK(configuration.reloadIfChanged());
  CHECK_FALSE(project.accepts("two", "sub/a.c"));
  CHECK_FALSE(configuration.reloadIfChanged());
}

TEST_CASE("The baseline is found by name or by key, and watched") {
  Project project;
  Configuration &configuration = project.configuration();
  CHECK_FALSE(configuration.baselinePath());
  for (std::string_view text : {"one", "two"}) {
    project.write(".spelld-baseline.txt", text);
    CHECK(configuration.reloadIfChanged());
  }
  CHECK(configuration.baselinePath() == project.path(".spelld-baseline.txt"));
  project.write("ci/known.txt", "");
  project.write("spelld.toml", "baseline = 'ci/known.txt'");
  CHECK(configuration.reloadIfChanged());
  CHECK(configuration.baselinePath() == project.path("ci/known.txt"));
  CHECK(project.excludes("ci/known.txt"));
}

TEST_CASE("The root is a repository, the outermost settings, or the nearest word list") {
  Project project({{"a/spelld.toml", ""}, {"a/b/.spelld.toml", ""}, {"c/.spelld-words.txt", ""}});
  auto rootOf = [&](auto name) { return findProjectRoot(project.path(name)); };
  CHECK(rootOf("a/b/x.c") == project.root);
  project.remove(".git");
  CHECK(rootOf("a/b/x.c") == project.path("a"));
  CHECK(rootOf("c/d/x.c") == project.path("c"));
  CHECK(!rootOf("e/x.c"));
  project.write("e/.spelld-baseline.txt", "");
  CHECK(rootOf("e/x.c") == project.path("e"));
}

TEST_CASE("Folders above the root count only outside a repository") {
  auto acceptsWordFromAbove = [](bool inRepository) {
    Project project({{"../.codespellrc", "[codespell]\nignore-words-list = teh"}});
    if (!inRepository)
      project.remove(".git");
    return project.accepts("teh");
  };
  CHECK(acceptsWordFromAbove(false));
  CHECK_FALSE(acceptsWordFromAbove(true));
}

} // namespace
} // namespace spelld::config
