#include "tests/server/config/project.h"

namespace spelld::config {
namespace {

TEST_CASE("Each of the other checkers' files is found, however it was saved") {
  auto [name, text] = GENERATE(table<std::string, std::string>({
      {".codespellrc", "[codespell]\n; note\nignore-words-list: adn,\n  teh\n"},
      {"setup.cfg", "[metadata]\nname = x\n[codespell]\nignore-words-list = teh\n"},
      {"pyproject.toml", "[tool.codespell]\nignore-words-list = ['adn', 'teh']\n"},
      {"_typos.toml", "[default.extend-words]\nteh = 'teh'\n"},
      {"Cargo.toml", "[package.metadata.typos.default.extend-words]\nteh = 'teh'\n"},
      {"pyproject.toml", "[tool.typos]\ndefault.extend-words.teh = 'teh'\n"},
      {"cspell.json", "{ // note\n\"words\": [\"a//b\", \"teh\", /* more */ ],\n}\n"},
      {"cspell.config.yaml", "---\nwords:\n  - adn # note\n  - teh\n"},
      {".config/cspell.yml", "ignoreWords: [teh]\n"},
      {".vscode/cspell.json", "{\"words\": [\"teh\"]}\n"},
      {".vscode/settings.json", "{\"editor.tabSize\": 2, \"cSpell.words\": [\"teh\"]}\n"},
      {"package.json", "{\"cspell\": {\"words\": [\"teh\"]}}\n"},
  }));
  for (const std::string &bytes : waysToSave(text)) {
    Project project({{name, bytes}});
    CAPTURE(name, bytes);
    CHECK(project.accepts("Teh", "src/a.c"));
    CHECK(project.problems().empty());
  }
}

TEST_CASE("codespell's settings") {
  Project project({
      {"setup.cfg", "[codespell]\nignore-words-list = replaced\nignore-words = ok.txt"},
      {".codespellrc", "[codespell]\nignore-words-list = Nd\ndictionary = -,fixes.txt\n"
                       "exclude-file = lines.txt\nignore-regex = id\\s\\w+\ncount =\n"
                       "ignore-multiline-regex = off.*?on\ncheck-filenames ="},
      {"ok.txt", "teh\r\n"},
      {"fixes.txt", "colr->color\nteh->the\nfro->for, from,\nclas->class, a keyword\n"},
      {"lines.txt", "this wrod\n"},
  });
  CHECK((project.accepts("TEH") && project.accepts("Nd")));
  CHECK((!project.accepts("nd") && !project.accepts("replaced")));
  CHECK(project.corrects("colr") == Strings{"color"});
  CHECK(project.corrects("fro") == Strings{"for", "from"});
  CHECK(project.corrects("clas") == Strings{"class"});
  CHECK(project.ignoresAsMarked("this ‹wrod›\nid ‹wrod› id\n«wrod» off\n‹wrod› on"));
  CHECK((project.excludes("fixes.txt") && !project.excludes("setup.cfg")));
  CHECK(project.problems() == Strings{"note .codespellrc:8: not honoured: `check-filenames`"});
  CHECK(project.problems().empty());
}

TEST_CASE("codespell's skip patterns are honoured as they were meant") {
  auto skips = [](const std::string &pattern) {
    return Project({{".codespellrc", "[codespell]\nskip = " + pattern}}).excludes("src/gen/x.c");
  };
  for (const char *pattern :
       {"gen", "./src/gen", "./src/*", "src/gen/*", "*/gen/*", "src/gen/", "*.c", "./*.c",
        "src/*.c", "*/src/*", "*gen/x.c", "./s*/x.c", "s*n/x.c", "*rc*x.c", ".*/gen/*"}) {
    CAPTURE(pattern);
    CHECK(skips(pattern));
  }
  for (const char *pattern : {"./gen", "gen/x.c", "*.h", "sr", "./src/*/gen", ".", "./"}) {
    CAPTURE(pattern);
    CHECK_FALSE(skips(pattern));
  }
}

TEST_CASE("codespell's lists and patterns are read as Python reads them") {
  Project project({{".codespellrc", "[codespell]\nignore-words-list = adn,\u00A0teh\u00A0\n"
                                    "ignore-regex = id.{,3}-\\w+|\\<b"}});
  CHECK(project.accepts("teh"));
  CHECK(project.ignoresAsMarked("id12-‹wrod› id1234-«wrod» <‹brod› «brod»"));
}

TEST_CASE("typos has its own types, and a file has only one") {
  Project project({{"typos.toml", R"(
default.extend-ignore-re = ['\<old\w*\>']
type.cpp.extend-words.cppr = "cppr"
type.protobuf.check-file = false
type.docker.check-file = false
type.json.check-file = false
type.texts.extend-glob = ["messages.json"]
type.unheard.check-file = false
)"}});
  CHECK((project.accepts("cppr", "a.cc") && !project.accepts("cppr", "a.h")));
  CHECK((project.excludes("a/b.proto") && project.excludes("Dockerfile.dev")));
  CHECK((project.excludes("a.json") && !project.excludes("a/messages.json")));
  CHECK((!project.excludes("a.texts") && !project.excludes("a.json/b.c")));
  CHECK(project.ignoresAsMarked("‹oldwrod› «boldwrod»"));
  CHECK(project.problems().at(0).ends_with("not honoured: `type` (unheard)"));
}

TEST_CASE(".ignore files count where typos would read them") {
  auto [settings, name, obeys] = GENERATE(table<std::string, std::string, bool>({
      {"", "typos.toml", true},
      {"files.ignore-dot = false", "typos.toml", false},
      {"", "spelld.toml", false},
  }));
  Project project({{name, settings}, {".ignore", "/gen\r\n"}, {"src/.ignore", "*.h"}});
  CHECK(project.excludes("gen/a.c") == obeys);
  CHECK(project.excludes("src/a.h") == obeys);
  CHECK((!project.excludes("a.h") && project.problems().empty()));
}

TEST_CASE("typos' settings") {
  Project project({{"typos.toml", R"(
[files]
extend-exclude = ["*.snap", "!keep.snap"]
[default]
locale = "en-us"
extend-ignore-re = ["(?Rm)^.*#\\s*nospell$"]
extend-ignore-identifiers-re = ["^old_"]
extend-words = { adress = "Address", hte = "" }
extend-identifiers = { fOo = "fOo", OldName = "NewName" }
[type.po]
check-file = false
[type.rust]
extend-glob = ["*.ron"]
extend-words.ser = "ser"
)"},
                   {".typos.toml", "default.extend-words.unread = 'unread'"}});
  CHECK(project.options().english == spell::English::American);
  CHECK((project.excludes("a/b.snap") && project.excludes("de.po") &&
         !project.excludes("keep.snap")));
  CHECK(project.ignoresAsMarked("‹wrod› # nospell\nold_‹wrod› «wrod»"));
  CHECK(project.corrects("adress") == Strings{"Address"});
  CHECK(project.corrects("HTE").empty());
  CHECK(project.corrects("OldName") == Strings{"NewName"});
  CHECK((project.accepts("fOo") && !project.accepts("foo") && !project.accepts("unread")));
  CHECK((project.accepts("ser", "a.rs") && project.accepts("ser", "a.ron") &&
         !project.accepts("ser")));
  CHECK(project.problems().empty());
}

TEST_CASE("cspell's settings") {
  Project project({
      {"cspell.json", R"({
        "import": ["./tools/base.yaml", "@scope/package"],
        "words": ["both", "!never"], "flagWords": ["both->a, b", "hte:the", "quiet"],
        "ignoreWords": ["quiet"], "dictionaries": ["team", "cpp"],
        "ignorePaths": ["*.{lock,svg}", "docs/old/**"],
        "ignoreRegExpList": ["ticket", "Urls", "/(a)\\1/"],
        "overrides": [{"filename": "web/**", "words": ["clsx"]}, {"filename": "*.po", "enabled": false}],
        "languageSettings": [{"languageId": "c,python", "words": ["snek"]}],
        "allowCompoundWords": true})"},
      {"tools/base.yaml", R"(
import: ../cspell.json
patterns: [{name: ticket, pattern: 'id-\w+'}]
dictionaryDefinitions:
  - {name: team, path: team.txt}
  - {name: unused, path: unused.txt}
)"},
      {"tools/team.txt", "# note\n*frob*\n!nope\n"},
      {"tools/unused.txt", "unused"},
  });
  CHECK((project.accepts("frob") && project.accepts("quiet") && !project.accepts("unused")));
  CHECK(project.corrects("both") == Strings{"a", "b"});
  CHECK(project.corrects("hte") == Strings{"the"});
  CHECK((project.corrects("never").empty() && project.corrects("nope").empty()));
  CHECK((project.excludes("a/b.lock") && project.excludes("docs/old/a/b") &&
         project.excludes("de.po")));
  CHECK(project.ignoresAsMarked("ID-‹wrod› «wrod»"));
  CHECK((project.accepts("clsx", "web/a/b.js") && !project.accepts("clsx")));
  CHECK((project.accepts("snek", "a.py") && !project.accepts("snek", "a.rs")));
  CHECK(project.problems() ==
        Strings{"note cspell.json: not honoured: `import` (@scope/package), `allowCompoundWords`, "
                "`dictionaries` (cpp), `ignoreRegExpList` ((a)\\1: invalid escape sequence: \\1)"});
}

TEST_CASE("A peer's file that cannot be used is named and is not fatal") {
  auto [name, text] = GENERATE(table<std::string, std::string>({
      {"cspell.config.js", "export default {};"},
      {"cspell.json", "{\"words\": ["},
      {"cspell.yaml", "words: [a\nb: }"},
      {"typos.toml", "[default"},
      {".codespellrc", "skip = a"},
  }));
  Strings problems = Project({{name, text}}).problems();
  REQUIRE(problems.size() == 1);
  CHECK(problems[0].starts_with("note " + name));
}

TEST_CASE("Our own files win over the other checkers', and can turn them off") {
  Project project({{"typos.toml", "default.extend-words = { teh = 'teh', adn = 'and' }"},
                   {".spelld-words.txt", "adn"}});
  CHECK((project.accepts("teh") && project.accepts("adn")));
  project.write("spelld.toml", "other-checkers = false");
  CHECK(project.configuration().reloadIfChanged());
  CHECK_FALSE(project.accepts("teh"));
}

} // namespace
} // namespace spelld::config
