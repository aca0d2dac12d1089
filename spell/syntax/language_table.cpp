#include "spell/syntax/language_table.h"

#include "spell/syntax/keywords.h"

#include <span>

namespace spelld::spell {
namespace {

using enum Region::Flag;
using enum Syntax::Trait;
using Text = std::string_view;

constexpr Region line(Text open, uint32_t flags = 0) { return {open, "", Comment | flags}; }
constexpr Region block(Text open, Text close, uint32_t flags = 0) {
  return {open, close, Comment | Multiline | flags};
}
constexpr Region nested(Text open, Text close) {
  return {.open = open, .close = close, .flags = Comment | Multiline, .nests = open};
}
constexpr Region quoted(Text quote, uint32_t flags = Escapes | Continues, Text interpolation = "") {
  return {.open = quote, .close = quote, .flags = flags, .interpolation = interpolation};
}
constexpr Region prefixed(char prefix, Region region) {
  region.prefix = prefix;
  return region;
}
constexpr Region counted(Text open, Text close, char repeats, uint32_t flags = 0) {
  return {.open = open, .close = close, .flags = Multiline | flags, .repeats = repeats};
}
constexpr Region interpolating(Text interpolation, Region region) {
  region.interpolation = interpolation;
  return region;
}

constexpr uint32_t kMultilineEscapes = Escapes | Multiline;
constexpr Text kThreeQuotes = R"(""")";
constexpr Region kSlashComment = line("//");
constexpr Region kStarComment = block("/*", "*/");
constexpr Region kNestedStarComment = nested("/*", "*/");
constexpr Region kHashComment = line("#");
constexpr Region kHashAfterBlank = line("#", AfterBlank);
constexpr Region kDoubleQuoted = quoted("\"");
constexpr Region kSingleQuoted = quoted("'");
constexpr Region kCharacter = quoted("'", Character);
constexpr Region kRegex = quoted("/", Regex | Escapes | Code);

std::vector<KeywordGroup> allOf(std::span<const KeywordGroup> keywords) {
  return {keywords.begin(), keywords.end()};
}

/// A language in which every name counts as declared.
Syntax code(std::vector<Region> regions, uint32_t traits = 0, Text keywords = "") {
  return {.regions = std::move(regions),
          .traits = traits,
          .keywords = {{KeywordKind::General, keywords}}};
}

/// Only a row that passes tools/lexers may have this, since it allows unseen fixes.
Syntax verified(Syntax syntax) {
  syntax.isVerified = true;
  return syntax;
}

Syntax cFamily() {
  return {.regions = {line("//", Continues), kStarComment,
                      prefixed('r', quoted("\"", Tagged | Multiline)), kDoubleQuoted, kCharacter},
          .traits = Preprocessor | StringPrefixes | DigitSeparators,
          .family = LanguageFamily::C,
          .keywords = allOf(keywords::kC)};
}

Syntax python() {
  std::vector<Region> regions = {kHashComment};
  for (const Text quote : {kThreeQuotes, Text("'''"), Text("\""), Text("'")}) {
    const uint32_t extent = quote.size() > 1 ? Multiline | Docstring : Continues;
    for (const char prefix : {'f', 't'})
      regions.push_back(prefixed(prefix, quoted(quote, Escapes | (extent & ~Docstring), "{")));
    regions.push_back(prefixed('r', quoted(quote, RawEscapes | extent)));
    regions.push_back(quoted(quote, Escapes | extent));
  }
  return {.regions = regions,
          .traits = StringPrefixes,
          .family = LanguageFamily::Python,
          .keywords = allOf(keywords::kPython)};
}

Syntax rust() {
  return {.regions = {kSlashComment, kNestedStarComment, prefixed('r', counted("#\"", "\"#", '#')),
                      prefixed('r', quoted("\"", Multiline)), quoted("\"", kMultilineEscapes),
                      kCharacter},
          .traits = StringPrefixes | LoneApostrophes,
          .family = LanguageFamily::Rust,
          .keywords = allOf(keywords::kRust)};
}

Syntax go() {
  return {
      .regions = {kSlashComment, kStarComment, kDoubleQuoted, quoted("`", Multiline), kCharacter},
      .family = LanguageFamily::Go,
      .keywords = allOf(keywords::kGo)};
}

Syntax java() {
  return {.regions = {kSlashComment, kStarComment, quoted(kThreeQuotes, kMultilineEscapes),
                      kDoubleQuoted, kCharacter},
          .family = LanguageFamily::Java,
          .keywords = allOf(keywords::kJava)};
}

Syntax javaScript(uint32_t traits) {
  return {.regions = {kSlashComment, kStarComment, kDoubleQuoted, kSingleQuoted,
                      quoted("`", kMultilineEscapes, "${"), kRegex,
                      quoted("\"", OpenedByTrait | Multiline),
                      quoted("'", OpenedByTrait | Multiline)},
          .traits = traits,
          .family = LanguageFamily::JavaScript,
          .keywords = allOf(keywords::kJavaScript)};
}

Syntax fortran(uint32_t form) {
  const uint32_t extent = form == FixedForm ? Multiline : Continues;
  Syntax syntax = code({line("!"), quoted("\"", extent), quoted("'", extent | DoubledCloser)},
                       form | Preprocessor | KeywordsIgnoreCase,
                       "allocatable call character contains dimension do else elseif end enddo "
                       "endif function goto if implicit inout integer intent logical module "
                       "parameter program real return subroutine then use");
  syntax.continuation = '&';
  return syntax;
}

Syntax cSharp() {
  constexpr Region kRaw = quoted(kThreeQuotes, Multiline | Widens);
  constexpr uint32_t kVerbatim = Multiline | DoubledCloser;
  return code({kSlashComment,
               kStarComment,
               kRaw,
               interpolating("{{", {R"($$""")", kThreeQuotes, kRaw.flags}),
               interpolating("{", {R"($""")", kThreeQuotes, kRaw.flags}),
               interpolating("{", {"@$\"", "\"", kVerbatim}),
               interpolating("{", {"$@\"", "\"", kVerbatim}),
               interpolating("{", {"$\"", "\"", Escapes}),
               {"@\"", "\"", kVerbatim},
               kDoubleQuoted,
               kCharacter},
              Preprocessor,
              "class else for foreach if nameof namespace new readonly return sbyte stackalloc "
              "struct typeof uint ulong ushort using var void while");
}

Syntax haskell() {
  return code({line("--", OutsideOperator), block("{-#", "#-}", Code), nested("{-", "-}"),
               kDoubleQuoted, kCharacter},
              Haskell | LoneApostrophes, "import infixl infixr let module newtype where");
}

Syntax php() {
  return code(
      {{"?>", "<?", Multiline | MayStayOpen},
       kSlashComment,
       kStarComment,
       kHashComment,
       quoted("\"", kMultilineEscapes, "{$"),
       quoted("'", RawEscapes | EscapedCloser | Multiline),
       quoted("`", kMultilineEscapes | Code, "{$")},
      Php | Heredocs,
      "class echo else elseif for foreach function if isset namespace php return use while");
}

Syntax ruby() {
  constexpr uint32_t kUninterpolated = RawEscapes | EscapedCloser | Multiline;
  std::vector<Region> regions = {
      kHashComment,
      block("=begin", "=end", FirstColumn | BeforeBlank),
      quoted("\"", kMultilineEscapes, "#{"),
      quoted("'", kUninterpolated),
      quoted("`", kMultilineEscapes | Code, "#{"),
      {"__END__", "\n", FirstColumn | BeforeBlank | Multiline | Code | MayStayOpen}};
  // The bodies of `%q(...)`, `%Q|...|`, `%r{...}` and so on, for each delimiter.
  constexpr Text kOpeners = "([{</|!^~@*+-,.:;'\"`$&?%";
  constexpr Text kClosers = ")]}>/|!^~@*+-,.:;'\"`$&?%";
  for (size_t index = 0; index < kOpeners.size(); ++index) {
    const Text open = kOpeners.substr(index, 1);
    const Text close = kClosers.substr(index, 1);
    for (const uint32_t flags : {kUninterpolated, kMultilineEscapes, kMultilineEscapes | Code})
      regions.push_back({.open = open,
                         .close = close,
                         .flags = flags | OpenedByTrait,
                         .nests = open == close ? "" : open,
                         .interpolation = flags == kUninterpolated ? "" : "#{"});
  }
  return code(regions, RubyLiterals | Heredocs | PunctuationVariables | BackslashQuotes,
              "and begin case class def do else elsif end ensure if module not or raise require "
              "rescue return then unless until when while yield");
}

Syntax shell() {
  return code({kHashComment,
               quoted("\"", kMultilineEscapes, "$("),
               {"$'", "'", kMultilineEscapes},
               quoted("'", Multiline | Joins),
               // Only for one that is not closed on its line. `scanShellToken` takes the others.
               {.open = "${", .close = "}", .flags = Code | RawEscapes, .nests = "${"}},
              Shell | Heredocs | BackslashQuotes,
              "case cd do done echo elif else esac exec exit export fi for function if in local "
              "return then unset until while");
}

Syntax styleSheet(std::vector<Region> comments) {
  comments.insert(comments.end(), {kStarComment, kDoubleQuoted, kSingleQuoted});
  return code(comments, StyleSheet | BackslashQuotes);
}

Syntax document(FileFormat format, std::vector<Region> comments = {}) {
  return {.format = format, .regions = std::move(comments)};
}

Syntax notebook(Text cellLanguage) {
  return {.format = FileFormat::Notebook, .cellLanguage = cellLanguage};
}

Syntax toml(uint32_t traits) {
  return code({kHashComment, quoted(kThreeQuotes, kMultilineEscapes), quoted("'''", Multiline),
               kDoubleQuoted, quoted("'", 0)},
              traits);
}

Syntax json(uint32_t traits) {
  return code({kSlashComment, kStarComment, kDoubleQuoted}, QuotedKeys | traits, "true false null");
}

} // namespace

std::vector<LanguageRow> languageRows() {
  const Region markupComment = block("<!--", "-->");
  return {
      {"unknown", "", "", document(FileFormat::Text)},

      {"c", "", ".c", verified(cFamily())},
      {"cpp", "c++",
       ".cpp .cc .cxx .c++ .h .hpp .hh .hxx .h++ .inl .ipp .tpp .tcc .cppm .ixx .ino .def? .inc?",
       verified(cFamily())},
      {"objective-c", "objc objective-cpp objcpp", ".m? .mm", verified(cFamily())},
      {"cuda", "cuda-cpp hip", ".cu .cuh .hip", verified(cFamily())},
      {"opencl", "opencl-c", ".cl? .clcpp", verified(cFamily())},
      {"shader", "glsl hlsl metal",
       ".glsl .vert .frag? .geom? .comp? .tesc .tese .hlsl .hlsli .metal .ispc?",
       verified(cFamily())},
      {"tablegen", "", ".td",
       code({kSlashComment, kNestedStarComment, kDoubleQuoted, {"[{", "}]", Multiline | Code}},
            Preprocessor,
            "bit bits class dag def defm defset defvar foreach in include int let list multiclass "
            "string")},
      {"llvm", "llvm-ir", ".ll", code({line(";"), quoted("\"", Code)}, 0, "declare define")},
      {"mir", "llvm-mir", ".mir",
       code({line("#", FirstOnLine), line(";"), kStarComment, quoted("\"", Code),
             quoted("'", Code)})},
      {"mlir", "", ".mlir .pdll", code({kSlashComment, kDoubleQuoted})},
      {"assembly", "asm nasm masm gas arm", ".s .asm .nasm",
       code({kStarComment, kSlashComment, line(";", FirstOnLine), line(";", AfterBlank | MayBeCode),
             line("#", FirstOnLine), line("#", AfterBlank | BeforeBlank | MayBeCode),
             line("@", AfterBlank | BeforeBlank), kDoubleQuoted, quoted("'", 0)},
            Preprocessor)},
      {"fortran", "f90 FortranFreeForm fortran-modern", ".f90 .f95 .f03 .f08 .f18 .fypp",
       fortran(0)},
      {"fortran-fixed", "FortranFixedForm fortran_fixed-form", ".f .for .f77 .ftn",
       fortran(FixedForm)},

      {"cmake", "", ".cmake CMakeLists.txt",
       verified(code({counted("#[=[", "]=]", '=', Comment), kHashComment,
                      counted("[=[", "]=]", '=', StartsArgument), quoted("\"", kMultilineEscapes)},
                     BackslashQuotes,
                     "elseif endforeach endfunction endif endmacro endwhile foreach"))},
      {"make", "makefile makefile-gmake automake",
       ".mk .mak .make .am Makefile makefile GNUmakefile Makefile.* Kbuild",
       code({line("#", AfterBlank | Continues),
             kDoubleQuoted,
             kSingleQuoted,
             {"define ", "endef", FirstColumn | Multiline | Code}},
            BackslashQuotes, "else endif export ifdef ifeq ifndef ifneq include"),
       "make"},
      {"bazel", "starlark bzl", ".bzl .bazel .star BUILD WORKSPACE BUCK", python()},
      {"meson", "", "meson.build meson.options meson_options.txt",
       code({kHashComment, quoted("'''", Multiline), kSingleQuoted}, 0,
            "elif endforeach endif foreach")},
      {"dockerfile", "docker", ".dockerfile Dockerfile Dockerfile.* Containerfile",
       code({line("#", FirstOnLine), kDoubleQuoted, kSingleQuoted},
            Heredocs | Shell | BackslashQuotes,
            "ADD ARG CMD COPY ENTRYPOINT ENV EXPOSE FROM LABEL RUN USER WORKDIR")},

      {"python", "cython? pyrex?",
       ".py .pyi .pyw .pyx? .pxd? SConstruct SConscript lit.cfg lit.local.cfg", verified(python()),
       "python pypy"},
      {"rust", "rustic", ".rs", verified(rust())},
      {"go", "", ".go", verified(go())},
      {"java", "", ".java", verified(java())},
      {"javascript", "js js2 javascriptreact jsx", ".js .mjs .cjs .jsx", verified(javaScript(Jsx)),
       "node nodejs"},
      // `<T>value` is a cast in a .ts file, and an element in a .tsx file.
      {"typescript", "", ".ts .mts .cts", verified(javaScript(0)), "deno bun ts-node"},
      {"typescript", "typescriptreact tsx", ".tsx", verified(javaScript(Jsx))},
      {"kotlin", "", ".kt .kts",
       code({kSlashComment, kNestedStarComment, quoted(kThreeQuotes, Multiline, "${"),
             quoted("\"", Escapes, "${"), kCharacter, quoted("`", Code)},
            0,
            "class else for fun if import in is lateinit object package return val var vararg when "
            "while")},
      {"csharp", "cs", ".cs .csx", verified(cSharp())},
      {"swift", "", ".swift",
       code({kSlashComment, kNestedStarComment, quoted(kThreeQuotes, kMultilineEscapes, "\\("),
             quoted("\"", Escapes, "\\("), counted("#\"\"\"", "\"\"\"#", '#'),
             counted("#\"", "\"#", '#')},
            0,
            "class deinit else enum fileprivate for func guard if import in init inout let return "
            "struct typealias var while"),
       "swift"},
      {"scala", "", ".scala .sbt .sc",
       code({kSlashComment, kNestedStarComment, quoted(kThreeQuotes, Multiline), kDoubleQuoted,
             kCharacter},
            0, "class def else for if import object package return trait val var while")},
      {"groovy", "", ".groovy .gradle Jenkinsfile",
       code({kSlashComment, kStarComment, quoted(kThreeQuotes, kMultilineEscapes),
             quoted("'''", kMultilineEscapes), quoted("\"", Escapes, "${"), kSingleQuoted, kRegex},
            0, "class def else for if import return"),
       "groovy"},
      {"dart", "", ".dart",
       code({kSlashComment, kNestedStarComment, quoted(kThreeQuotes, kMultilineEscapes, "${"),
             quoted("'''", kMultilineEscapes, "${"), prefixed('r', quoted("\"", 0)),
             prefixed('r', quoted("'", 0)), quoted("\"", Escapes, "${"),
             quoted("'", Escapes, "${")},
            StringPrefixes, "class const else final for if import return var void while")},
      {"zig", "", ".zig .zon",
       code({kSlashComment, {"\\\\", ""}, kDoubleQuoted, kCharacter}, 0,
            "anytype comptime const else errdefer fn for if orelse pub return struct var while")},
      {"haskell", "", ".hs", verified(haskell()), "runhaskell"},
      {"ocaml", "tuareg", ".ml .mli",
       code({nested("(*", "*)"),
             quoted("\"", kMultilineEscapes),
             {"{|", "|}", Multiline},
             kCharacter},
            0, "else fun if in let match module open rec then type val with")},
      {"erlang", "", ".erl .hrl",
       code({line("%", AfterBlank), quoted("\"", kMultilineEscapes), quoted("'", Code)}, 0,
            "andalso case end fun of orelse when"),
       "escript"},
      {"elixir", "", ".ex .exs",
       code({kHashAfterBlank, quoted(kThreeQuotes, kMultilineEscapes),
             quoted("\"", kMultilineEscapes, "#{"), kSingleQuoted},
            0, "def defmacro defmodule defp defstruct do end fn"),
       "elixir"},
      {"julia", "", ".jl",
       code({nested("#=", "=#"), kHashComment, quoted(kThreeQuotes, kMultilineEscapes),
             quoted("\"", kMultilineEscapes, "$("), kCharacter},
            0, "elseif end for function if return struct using"),
       "julia"},
      {"r", "", ".r",
       code({kHashComment, quoted("\"", kMultilineEscapes), quoted("'", kMultilineEscapes)}, 0,
            "else for function if while"),
       "Rscript"},
      {"protobuf", "proto proto3", ".proto",
       code({kSlashComment, kStarComment, kDoubleQuoted, kSingleQuoted}, 0,
            "enum import oneof rpc")},
      {"php", "", ".php", verified(php()), "php"},
      {"perl", "cperl", ".pl .pm",
       code({kHashAfterBlank, block("=pod", "=cut", FirstColumn),
             block("=head", "=cut", FirstColumn), quoted("\"", kMultilineEscapes),
             quoted("'", RawEscapes | EscapedCloser), kRegex},
            Heredocs | PunctuationVariables | BackslashQuotes,
            "and else elsif for foreach grep if my or our return split sub unless use while"),
       "perl"},
      {"lua", "luau", ".lua .luau .rockspec",
       code({counted("--[=[", "]=]", '=', Comment), line("--"), counted("[=[", "]=]", '='),
             kDoubleQuoted, kSingleQuoted},
            0,
            "and do else elseif end for function goto if in local not or repeat return then until "
            "while"),
       "lua luajit"},
      {"ruby", "", ".rb .rake .gemspec Rakefile Gemfile Vagrantfile", verified(ruby()), "ruby"},
      {"shell", "shellscript sh bash zsh? ksh?",
       ".sh .bash .zsh? .ksh? .bats .bashrc .zshrc? .profile? PKGBUILD", verified(shell()),
       "sh bash zsh? ksh? dash ash"},
      {"powershell", "ps1 pwsh", ".ps1 .psm1 .psd1",
       code({block("<#", "#>"),
             kHashAfterBlank,
             {"@\"", "\"@", Multiline},
             {"@'", "'@", Multiline},
             quoted("\"", DoubledCloser),
             quoted("'", DoubledCloser)},
            KeywordsIgnoreCase, "else elseif foreach function if param return while"),
       "pwsh"},
      {"nix", "", ".nix",
       code({kHashComment, kStarComment, quoted("\"", kMultilineEscapes, "${"),
             quoted("''", Multiline | Code)},
            0, "assert else if in inherit let rec then with")},
      {"terraform", "terraform-vars hcl opentofu", ".tf .tfvars .hcl .tofu",
       code({kHashComment, kSlashComment, kStarComment, quoted("\"", Escapes, "${")}, Heredocs,
            "for if in")},
      {"emacs-lisp", "elisp lisp lisp-interaction", ".el .emacs .lisp",
       code({line(";"), nested("#|", "|#"), quoted("\"", kMultilineEscapes | Docstring)},
            Lisp | BackslashQuotes, "cond defconst defcustom defmacro defun defvar progn setq")},
      {"sql", "mysql plsql pgsql", ".sql",
       code({line("--"), kStarComment, quoted("'", Multiline | DoubledCloser), quoted("\"", Code),
             quoted("`", Code), quoted("$$", Multiline | Code)},
            KeywordsIgnoreCase,
            "alter and as by create delete drop from group insert into join not null on or order "
            "select set table update values varchar where")},

      {"css", "", ".css", styleSheet({})},
      {"scss", "less sass less-css", ".scss .less .sass", styleSheet({kSlashComment})},
      {"yaml", "dockercompose github-actions-workflow yaml.docker-compose yaml.ansible",
       ".yaml .yml .clang-format .clang-tidy .clangd .cff",
       verified(code({kHashAfterBlank, quoted("\"", kMultilineEscapes),
                      quoted("'", Multiline | DoubledCloser)},
                     YamlScalars | QuotedKeys))},
      {"toml", "conf-toml", ".toml", verified(toml(0))},
      {"toml", "", "pyproject.toml Cargo.toml pixi.toml Pipfile", verified(toml(Manifest))},
      {"json", "js-json jsonl", ".json .jsonl", json(0)},
      {"json", "", "package.json vcpkg.json", json(Manifest)},
      {"cabal", "", ".cabal", document(FileFormat::Cabal, {line("--")})},
      {"jsonc", "json5", ".jsonc .json5",
       code({kSlashComment, kStarComment, kDoubleQuoted, kSingleQuoted}, QuotedKeys,
            "true false null")},
      {"ini", "dosini properties jproperties gitconfig editorconfig ignore gitignore",
       ".ini .cfg .properties .editorconfig .gitconfig .gitignore .gitattributes .dockerignore "
       "requirements* constraints.txt",
       code({line("#", FirstOnLine), line(";", FirstOnLine), quoted("\"", Escapes)})},

      {"html", "mhtml xhtml vue svelte", ".html .htm .xhtml .vue .svelte",
       document(FileFormat::Html, {markupComment})},
      {"xml", "nxml xsl xslt svg", ".xml .xsd .xsl .xslt .svg .plist .ui .xaml .csproj .vcxproj",
       document(FileFormat::Xml, {markupComment})},
      {"markdown", "gfm mdx? quarto? rmd?", ".md .markdown .mdx? .qmd? .rmd?",
       verified(document(FileFormat::Markdown, {markupComment}))},
      {"restructuredtext", "rst", ".rst .rest?", verified(document(FileFormat::Rst, {line("..")}))},
      {"tex", "latex plaintex", ".tex .ltx", document(FileFormat::Tex, {line("%")})},
      {"asciidoc", "adoc", ".adoc .asciidoc", document(FileFormat::AsciiDoc, {line("//")})},
      {"org", "", ".org", document(FileFormat::Org, {kHashComment})},
      {"typst", "", ".typ", document(FileFormat::Typst, {line("//")})},
      {"bibtex", "bib", ".bib", document(FileFormat::BibTex, {line("%")})},
      {"gettext", "po pot", ".pot .po", document(FileFormat::Gettext, {kHashComment})},
      {"desktop", "", ".desktop", document(FileFormat::DesktopEntry, {kHashComment})},
      // The kernel that a notebook names chooses among these.
      {"jupyter", "", ".ipynb", notebook("python")},
      {"jupyter", "", "", notebook("r")},
      {"jupyter", "", "", notebook("julia")},
      {"jupyter", "", "", notebook("c")},
      {"jupyter", "", "", notebook("rust")},
      {"jupyter", "", "", notebook("go")},
      {"jupyter", "", "", notebook("java")},
      {"jupyter", "", "", notebook("scala")},
      {"jupyter", "", "", notebook("javascript")},
      {"jupyter", "", "", notebook("typescript")},
      {"text", "", ".txt .text README NEWS INSTALL CHANGES ChangeLog CHANGELOG TODO",
       document(FileFormat::Text)},
      {"git-commit", "gitcommit scminput", "COMMIT_EDITMSG MERGE_MSG TAG_EDITMSG SQUASH_MSG",
       verified(document(FileFormat::Commit, {kHashComment}))},
      {"diff", "patch", ".diff .patch .rej", document(FileFormat::Patch)},
  };
}

} // namespace spelld::spell
