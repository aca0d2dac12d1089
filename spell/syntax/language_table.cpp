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
constexpr Region bracketed(Text open, Text close) {
  return {.open = open,
          .close = close,
          .flags = Multiline | Escapes,
          .nests = open.substr(open.size() - 1)};
}

constexpr uint32_t kLong = Escapes | Multiline;
constexpr Text kThreeQuotes = R"(""")";
constexpr Region kSlashes = line("//");
constexpr Region kStars = block("/*", "*/");
constexpr Region kNestedStars = nested("/*", "*/");
constexpr Region kHash = line("#");
constexpr Region kHashWord = line("#", AfterBlank);
constexpr Region kDouble = quoted("\"");
constexpr Region kSingle = quoted("'");
constexpr Region kCharacter = quoted("'", Character);
constexpr Region kPattern = quoted("/", Pattern | Escapes | Code);

std::vector<Keywords> byRole(std::span<const Keywords> keywords) {
  return {keywords.begin(), keywords.end()};
}

/// A language in which every name counts as declared.
Syntax code(std::vector<Region> regions, uint32_t traits = 0, Text keywords = "") {
  return {.regions = std::move(regions), .traits = traits, .keywords = {{Role::Plain, keywords}}};
}

Syntax cFamily() {
  return {.regions = {line("//", Continues), kStars,
                      prefixed('r', quoted("\"", Tagged | Multiline)), kDouble, kCharacter},
          .traits = Preprocessor | StringPrefixes | DigitSeparators,
          .family = Family::C,
          .keywords = byRole(keywords::kC)};
}

Syntax python() {
  std::vector<Region> regions = {kHash};
  for (const Text quote : {kThreeQuotes, Text("'''"), Text("\""), Text("'")}) {
    const uint32_t extent = quote.size() > 1 ? Multiline | Docstring : Continues;
    regions.push_back(prefixed('f', quoted(quote, Escapes | (extent & ~Docstring), "{")));
    regions.push_back(prefixed('r', quoted(quote, RawEscapes | extent)));
    regions.push_back(quoted(quote, Escapes | extent));
  }
  return {.regions = regions,
          .traits = StringPrefixes,
          .family = Family::Python,
          .keywords = byRole(keywords::kPython)};
}

Syntax rust() {
  return {.regions = {kSlashes, kNestedStars, prefixed('r', counted("#\"", "\"#", '#')),
                      prefixed('r', quoted("\"", Multiline)), quoted("\"", kLong), kCharacter},
          .traits = StringPrefixes,
          .family = Family::Rust,
          .keywords = byRole(keywords::kRust)};
}

Syntax go() {
  return {.regions = {kSlashes, kStars, kDouble, quoted("`", Multiline), kCharacter},
          .family = Family::Go,
          .keywords = byRole(keywords::kGo)};
}

Syntax java() {
  return {.regions = {kSlashes, kStars, quoted(kThreeQuotes, kLong), kDouble, kCharacter},
          .family = Family::Java,
          .keywords = byRole(keywords::kJava)};
}

Syntax javaScript() {
  return {.regions = {kSlashes, kStars, kDouble, kSingle, quoted("`", kLong, "${"), kPattern},
          .family = Family::JavaScript,
          .keywords = byRole(keywords::kJavaScript)};
}

Syntax fortran(uint32_t form) {
  const uint32_t extent = form == FixedForm ? Multiline : Continues;
  Syntax syntax = code({line("!"), quoted("\"", extent), quoted("'", extent | Doubles)},
                       form | Preprocessor | KeywordsIgnoreCase,
                       "allocatable call character contains dimension do else elseif end enddo "
                       "endif function goto if implicit inout integer intent logical module "
                       "parameter program real return subroutine then use");
  syntax.continuation = '&';
  return syntax;
}

Syntax ruby() {
  std::vector<Region> regions = {kHashWord,
                                 block("=begin", "=end", FirstColumn),
                                 quoted("\"", kLong, "#{"),
                                 quoted("'", RawEscapes | Multiline),
                                 quoted("`", Escapes | Code),
                                 kPattern};
  for (const Text open : {"%q(", "%Q(", "%w(", "%W(", "%i(", "%r(", "%x(", "%("})
    regions.push_back(bracketed(open, ")"));
  for (const Text open : {"%q{", "%Q{", "%w{", "%W{", "%i{", "%r{", "%x{", "%{"})
    regions.push_back(bracketed(open, "}"));
  for (const Text open : {"%q[", "%Q[", "%w[", "%W[", "%i[", "%r[", "%x[", "%["})
    regions.push_back(bracketed(open, "]"));
  regions.push_back({"__END__", "__END__", FirstColumn | Multiline | Code});
  return code(regions, Heredocs | PunctuationVariables | BackslashQuotes,
              "and begin case class def do else elsif end ensure if module not or raise require "
              "rescue return then unless until when while yield");
}

Syntax shell() {
  return code({kHashWord,
               quoted("\"", kLong, "$("),
               {"$'", "'", kLong},
               quoted("'", Multiline),
               {.open = "${", .close = "}", .flags = Code | RawEscapes, .nests = "${"}},
              Heredocs | SpacedHeredocs | BackslashQuotes,
              "case cd do done echo elif else esac exec exit export fi for function if in local "
              "return then unset until while");
}

Syntax styleSheet(std::vector<Region> comments) {
  comments.insert(comments.end(), {kStars, kDouble, kSingle});
  return code(comments, StyleSheet | BackslashQuotes);
}

Syntax document(Format format, std::vector<Region> comments = {}) {
  return {.format = format, .regions = std::move(comments)};
}

} // namespace

std::vector<LanguageRow> languageRows() {
  const Region markupComment = block("<!--", "-->");
  return {
      {"unknown", "", "", document(Format::Text), "", false},

      {"c", "", ".c", cFamily()},
      {"cpp", "c++",
       ".cpp .cc .cxx .c++ .h .hpp .hh .hxx .h++ .inl .ipp .tpp .tcc .cppm .ixx .ino .def .inc",
       cFamily()},
      {"objective-c", "objc objective-cpp objcpp", ".m .mm", cFamily()},
      {"cuda", "cuda-cpp hip", ".cu .cuh .hip", cFamily()},
      {"opencl", "opencl-c", ".cl .clcpp", cFamily()},
      {"shader", "glsl hlsl metal",
       ".glsl .vert .frag .geom .comp .tesc .tese .hlsl .hlsli .metal .ispc", cFamily()},
      {"tablegen", "", ".td",
       code({kSlashes, kNestedStars, kDouble, {"[{", "}]", Multiline | Code}}, Preprocessor,
            "bit bits class dag def defm defset defvar foreach in include int let list multiclass "
            "string")},
      {"llvm", "llvm-ir", ".ll", code({line(";"), quoted("\"", Code)}, 0, "declare define")},
      {"mir", "llvm-mir", ".mir",
       code({line("#", FirstOnLine), line(";"), kStars, quoted("\"", Code), quoted("'", Code)})},
      {"mlir", "", ".mlir .pdll", code({kSlashes, kDouble})},
      {"assembly", "asm nasm masm gas arm", ".s .asm .nasm",
       code({kStars, kSlashes, line(";", FirstOnLine), line(";", AfterBlank | Doubtful),
             line("#", FirstOnLine), line("#", AfterBlank | BeforeBlank | Doubtful),
             line("@", AfterBlank | BeforeBlank), kDouble, quoted("'", 0)},
            Preprocessor)},
      {"fortran", "f90 FortranFreeForm fortran-modern", ".f90 .f95 .f03 .f08 .f18 .fypp",
       fortran(0)},
      {"fortran-fixed", "FortranFixedForm fortran_fixed-form", ".f .for .f77 .ftn",
       fortran(FixedForm)},

      {"cmake", "", ".cmake CMakeLists.txt",
       code({counted("#[=[", "]=]", '=', Comment), kHash, counted("[=[", "]=]", '='),
             quoted("\"", kLong)},
            BackslashQuotes, "elseif endforeach endfunction endif endmacro endwhile foreach")},
      {"make", "makefile makefile-gmake automake",
       ".mk .mak .make .am Makefile makefile GNUmakefile Makefile.* Kbuild",
       code({line("#", AfterBlank | Continues),
             kDouble,
             kSingle,
             {"define ", "endef", FirstColumn | Multiline | Code}},
            BackslashQuotes, "else endif export ifdef ifeq ifndef ifneq include"),
       "make"},
      {"bazel", "starlark bzl", ".bzl .bazel .star BUILD WORKSPACE BUCK", python()},
      {"meson", "", "meson.build meson.options meson_options.txt",
       code({kHash, quoted("'''", Multiline), kSingle}, 0, "elif endforeach endif foreach")},
      {"dockerfile", "docker", ".dockerfile Dockerfile Dockerfile.* Containerfile",
       code({line("#", FirstOnLine), kDouble, kSingle}, Heredocs | SpacedHeredocs | BackslashQuotes,
            "ADD ARG CMD COPY ENTRYPOINT ENV EXPOSE FROM LABEL RUN USER WORKDIR")},

      {"python", "cython pyrex",
       ".py .pyi .pyw .pyx .pxd SConstruct SConscript lit.cfg lit.local.cfg", python(),
       "python pypy"},
      {"rust", "rustic", ".rs", rust()},
      {"go", "", ".go", go()},
      {"java", "", ".java", java()},
      {"javascript", "js js2 javascriptreact jsx", ".js .mjs .cjs .jsx", javaScript(),
       "node nodejs"},
      {"typescript", "typescriptreact tsx", ".ts .mts .cts .tsx", javaScript(), "deno bun ts-node"},
      {"kotlin", "", ".kt .kts",
       code({kSlashes, kNestedStars, quoted(kThreeQuotes, Multiline, "${"),
             quoted("\"", Escapes, "${"), kCharacter, quoted("`", Code)},
            0,
            "class else for fun if import in is lateinit object package return val var vararg when "
            "while")},
      {"csharp", "cs", ".cs .csx",
       code(
           {kSlashes,
            kStars,
            quoted(kThreeQuotes, Multiline),
            {"@\"", "\"", Multiline | Doubles},
            {"@$\"", "\"", Multiline | Doubles},
            {"$@\"", "\"", Multiline | Doubles},
            {"$\"\"\"", kThreeQuotes, Multiline},
            {.open = "$\"", .close = "\"", .flags = Escapes, .interpolation = "{"},
            kDouble,
            kCharacter},
           Preprocessor,
           "class else for foreach if nameof namespace new readonly return sbyte stackalloc struct "
           "typeof uint ulong ushort using var void while")},
      {"swift", "", ".swift",
       code({kSlashes, kNestedStars, quoted(kThreeQuotes, kLong, "\\("),
             quoted("\"", Escapes, "\\("), counted("#\"\"\"", "\"\"\"#", '#'),
             counted("#\"", "\"#", '#')},
            0,
            "class deinit else enum fileprivate for func guard if import in init inout let return "
            "struct typealias var while"),
       "swift"},
      {"scala", "", ".scala .sbt .sc",
       code({kSlashes, kNestedStars, quoted(kThreeQuotes, Multiline), kDouble, kCharacter}, 0,
            "class def else for if import object package return trait val var while")},
      {"groovy", "", ".groovy .gradle Jenkinsfile",
       code({kSlashes, kStars, quoted(kThreeQuotes, kLong), quoted("'''", kLong),
             quoted("\"", Escapes, "${"), kSingle, kPattern},
            0, "class def else for if import return"),
       "groovy"},
      {"dart", "", ".dart",
       code({kSlashes, kNestedStars, quoted(kThreeQuotes, kLong, "${"), quoted("'''", kLong, "${"),
             prefixed('r', quoted("\"", 0)), prefixed('r', quoted("'", 0)),
             quoted("\"", Escapes, "${"), quoted("'", Escapes, "${")},
            StringPrefixes, "class const else final for if import return var void while")},
      {"zig", "", ".zig .zon",
       code({kSlashes, {"\\\\", ""}, kDouble, kCharacter}, 0,
            "anytype comptime const else errdefer fn for if orelse pub return struct var while")},
      {"haskell", "", ".hs",
       code({line("--", AfterBlank | BeforeBlank), nested("{-", "-}"), kDouble, kCharacter}, 0,
            "import infixl infixr let module newtype where"),
       "runhaskell"},
      {"ocaml", "tuareg", ".ml .mli",
       code({nested("(*", "*)"), quoted("\"", kLong), {"{|", "|}", Multiline}, kCharacter}, 0,
            "else fun if in let match module open rec then type val with")},
      {"erlang", "", ".erl .hrl",
       code({line("%", AfterBlank), quoted("\"", kLong), quoted("'", Code)}, 0,
            "andalso case end fun of orelse when"),
       "escript"},
      {"elixir", "", ".ex .exs",
       code({kHashWord, quoted(kThreeQuotes, kLong), quoted("\"", kLong, "#{"), kSingle}, 0,
            "def defmacro defmodule defp defstruct do end fn"),
       "elixir"},
      {"julia", "", ".jl",
       code({nested("#=", "=#"), kHash, quoted(kThreeQuotes, kLong), quoted("\"", kLong, "$("),
             kCharacter},
            0, "elseif end for function if return struct using"),
       "julia"},
      {"r", "", ".r",
       code({kHash, quoted("\"", kLong), quoted("'", kLong)}, 0, "else for function if while"),
       "Rscript"},
      {"protobuf", "proto proto3", ".proto",
       code({kSlashes, kStars, kDouble, kSingle}, 0, "enum import oneof rpc")},
      {"php", "", ".php",
       code({{"?>", "<?", Multiline},
             kSlashes,
             kStars,
             line("#", AfterBlank | BeforeBlank),
             quoted("\"", kLong),
             quoted("'", RawEscapes | Multiline)},
            StartsInRegion | Heredocs,
            "class echo else elseif for foreach function if isset namespace php return use while"),
       "php"},
      // Perl's quoting cannot be told without running it, so what looks like a comment may be none.
      {"perl", "cperl", ".pl .pm",
       code({kHashWord, block("=pod", "=cut", FirstColumn), block("=head", "=cut", FirstColumn),
             quoted("\"", kLong), quoted("'", RawEscapes), kPattern},
            Heredocs | PunctuationVariables | BackslashQuotes,
            "and else elsif for foreach grep if my or our return split sub unless use while"),
       "perl", false},
      {"lua", "luau", ".lua .luau .rockspec",
       code({counted("--[=[", "]=]", '=', Comment), line("--"), counted("[=[", "]=]", '='), kDouble,
             kSingle},
            0,
            "and do else elseif end for function goto if in local not or repeat return then until "
            "while"),
       "lua luajit"},
      {"ruby", "", ".rb .rake .gemspec Rakefile Gemfile Vagrantfile", ruby(), "ruby"},
      {"shell", "shellscript sh bash zsh ksh",
       ".sh .bash .zsh .ksh .bats .bashrc .zshrc .profile PKGBUILD", shell(),
       "sh bash zsh ksh dash ash"},
      {"emacs-lisp", "elisp lisp lisp-interaction", ".el .emacs .lisp",
       code({line(";"), nested("#|", "|#"), quoted("\"", kLong | Docstring)},
            Lisp | BackslashQuotes, "cond defconst defcustom defmacro defun defvar progn setq")},
      {"sql", "mysql plsql pgsql", ".sql",
       code({line("--"), kStars, quoted("'", Multiline | Doubles), quoted("\"", Code),
             quoted("`", Code), quoted("$$", Multiline | Code)},
            KeywordsIgnoreCase,
            "alter and as by create delete drop from group insert into join not null on or order "
            "select set table update values varchar where")},

      {"css", "", ".css", styleSheet({})},
      {"scss", "less sass less-css", ".scss .less .sass", styleSheet({kSlashes})},
      {"yaml", "dockercompose github-actions-workflow yaml.docker-compose yaml.ansible",
       ".yaml .yml .clang-format .clang-tidy .clangd .cff",
       code({kHashWord, quoted("\"", kLong), quoted("'", Multiline | Doubles)},
            YamlScalars | QuotedKeys)},
      {"toml", "conf-toml", ".toml Pipfile",
       code({kHash, quoted(kThreeQuotes, kLong), quoted("'''", Multiline), kDouble,
             quoted("'", 0)})},
      {"json", "js-json jsonl", ".json .jsonl",
       code({kSlashes, kStars, kDouble}, QuotedKeys, "true false null")},
      {"jsonc", "json5", ".jsonc .json5",
       code({kSlashes, kStars, kDouble, kSingle}, QuotedKeys, "true false null")},
      {"ini", "dosini properties jproperties gitconfig editorconfig ignore gitignore",
       ".ini .cfg .properties .editorconfig .gitconfig .gitignore .gitattributes .dockerignore "
       "requirements* constraints.txt",
       code({line("#", FirstOnLine), line(";", FirstOnLine), quoted("\"", Escapes)})},

      {"html", "mhtml xhtml vue svelte", ".html .htm .xhtml .vue .svelte",
       document(Format::Html, {markupComment})},
      {"xml", "nxml xsl xslt svg", ".xml .xsd .xsl .xslt .svg .plist .ui .xaml .csproj .vcxproj",
       document(Format::Xml, {markupComment})},
      {"markdown", "gfm mdx", ".md .markdown .mdx", document(Format::Markdown, {markupComment})},
      {"restructuredtext", "rst", ".rst .rest", document(Format::Rst, {line("..")})},
      {"tex", "latex plaintex", ".tex .ltx", document(Format::Tex, {line("%")})},
      {"text", "", ".txt .text README NEWS INSTALL CHANGES ChangeLog CHANGELOG TODO",
       document(Format::Text)},
      {"git-commit", "gitcommit scminput", "COMMIT_EDITMSG MERGE_MSG TAG_EDITMSG SQUASH_MSG",
       document(Format::Commit, {kHash})},
      {"diff", "patch", ".diff .patch .rej", document(Format::Patch), "", false},
  };
}

} // namespace spelld::spell
