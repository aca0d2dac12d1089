#include "tests/server/config/project.h"

namespace spelld::config {
namespace {

TEST_CASE("The globs of an imported cspell file start from its folder, unless they start with **") {
  Project project({{"cspell.json", R"({"import": "./a [b]/base.yaml"})"}, {"a [b]/base.yaml", R"(
ignorePaths: ['**/*.snap', '*.old', gen/out]
overrides: [{filename: '**/*.go', words: [gofr]}, {filename: '*.rs', words: [rustr]}]
languageSettings: [{languageId: python, words: [snek]}]
)"}});
  CHECK((project.excludes("src/a.snap") && project.excludes("a [b]/c/d.old") &&
         project.excludes("a [b]/gen/out/e.c")));
  CHECK((!project.excludes("src/d.old") && !project.excludes("gen/out/e.c")));
  CHECK((project.accepts("gofr", "src/a.go") && project.accepts("snek", "src/a.py")));
  CHECK((project.accepts("rustr", "a [b]/a.rs") && !project.accepts("rustr", "src/a.rs")));
  CHECK(project.problems().empty());
}

TEST_CASE("A cspell dictionary or pattern may be defined in one file and used in another") {
  Project project({
      {"cspell.yaml", R"(
import: base.yaml
dictionaries: ['!old']
patterns: [{name: ticket, pattern: 'id-\w+'}]
dictionaryDefinitions:
  - {name: team, words: [frob]}
  - {name: old, words: [oldr]}
  - {name: web, words: [clsx]}
)"},
      {"base.yaml", "dictionaries: [team, old]\nignoreRegExpList: [ticket]"},
      {"web/cspell.yaml", "dictionaries: [web]"},
  });
  CHECK((project.accepts("frob") && !project.accepts("oldr")));
  CHECK((project.accepts("clsx", "web/a.js") && !project.accepts("clsx")));
  CHECK(project.ignoresAsMarked("id-‹wrod› «wrod»"));
  CHECK(project.problems().empty());
}

TEST_CASE("cspell's extended globs") {
  auto [glob, matched, unmatched] = GENERATE(table<std::string, std::string, std::string>({
      {"*.@(js|ts)", "a/b.ts", "a/b.rs"},
      {"(lib|src/gen)/*.c", "src/gen/a.c", "src/a.c"},
      {"a?(.min).js", "a.js", "a.max.js"},
      {"v+([0-9]).md", "v120.md", "v.md"},
      {"x*(ab|c).c", "xabcab.c", "xac.c"},
      {"po/!(en).po", "po/de.po", "po/en.po"},
      {"app/(shop)/*.js", "app/(shop)/a.js", "app/a.js"},
  }));
  Project project({{"cspell.yaml", "ignorePaths: ['" + glob + "']"}});
  CAPTURE(glob);
  CHECK((project.excludes(matched) && !project.excludes(unmatched)));
  CHECK(project.problems().empty());
}

TEST_CASE("YAML aliases and empty items") {
  Project project({{"cspell.yaml", "ignorePaths: &paths [gen]\nwords:\n  - \n  - frob\n"
                                   "overrides: [{filename: *paths, words: [clsx]}]\n"}});
  CHECK((project.accepts("frob") && project.accepts("clsx", "gen/a.c")));
  CHECK(project.problems().empty());

  std::string doubling = "a0: &a0 [word]\n";
  for (int level = 1; level < 40; ++level) {
    const std::string name = "a" + std::to_string(level), last = "*a" + std::to_string(level - 1);
    doubling.append(name).append(": &").append(name).append(" [");
    doubling.append(last).append(" , ").append(last).append(" ]\n");
  }
  CHECK(Project({{"cspell.yaml", doubling}}).problems().at(0).ends_with("too much text"));
  CHECK(Project({{"cspell.yaml", "words:\n - *a"}}).problems().at(0).ends_with("in quotes"));
}

TEST_CASE("cspell's language settings follow their locale and their ids") {
  Project project({{"cspell.yaml", R"(
language: en,en-GB
languageSettings:
  - {languageId: '*', locale: de, words: [deutsh]}
  - {languageId: '*', locale: 'fr,en_gb', words: [britsh]}
  - {languageId: 'perl,latex', words: [perlr]}
  - {languageId: '!markdown', words: [coder]}
  - {languageId: unheard-of, words: [never]}
)"}});
  CHECK((project.accepts("britsh") && !project.accepts("deutsh")));
  CHECK((project.accepts("perlr", "a.pm") && project.accepts("perlr", "a.tex") &&
         !project.accepts("perlr", "b.pl/a.c")));
  CHECK((project.accepts("coder", "a/b.c") && !project.accepts("coder", "a/b.md")));
  CHECK(project.problems() == Strings{"note cspell.yaml: not honoured: `languageId` (unheard-of)"});
}

TEST_CASE("A later cspell override enables files again, but not ignored ones") {
  Project project({{"base.yaml", "overrides: [{filename: 'docs/**', enabled: false}]"},
                   {"cspell.yaml", "import: base.yaml\nignorePaths: [old.md]\n"
                                   "overrides: [{filename: 'docs/en/**', enabled: true}]"}});
  CHECK((project.excludes("docs/de/a.md") && !project.excludes("docs/en/a.md")));
  CHECK(project.excludes("docs/en/old.md"));
}

TEST_CASE("cspell's settings that would check other files are named") {
  Project project({{"cspell.yaml", "enabledFileTypes: {json: false, c: true}\n"
                                   "ignorePaths: ['!(a/b)', '+(a|!(b))']\nuseGitignore: false"}});
  CHECK(project.problems() == Strings{"note cspell.yaml: not honoured: `enabledFileTypes` (json), "
                                      "`ignorePaths` (!(a/b), +(a|!(b))), `useGitignore`"});
}

} // namespace
} // namespace spelld::config
