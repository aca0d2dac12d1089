#include "server/config/file_types.h"

#include "server/config/other_checkers.h"

#include <llvm/ADT/STLExtras.h>

namespace spelld::config {
namespace {

/// A type's name, and its globs with spaces between them.
using FileType = std::pair<std::string_view, std::string_view>;

/// The types whose name is also their usual extension, in both checkers.
constexpr std::string_view kNamedForExtension =
    "awk css csv dart elm go graphql haml java jl jsonl less log lua mdx nim nix org pdf php po "
    "qml rst sass scala scss sql svelte svg swift tcl thrift twig vb vue zig zsh";

constexpr FileType kCommonTypes[] = {
    {"asciidoc", "*.{adoc,asc,asciidoc}"},
    {"bat", "*.{bat,cmd}"},
    {"clojure", "*.{clj,cljc,cljs}"},
    {"cmake", "*.cmake CMakeLists.txt"},
    {"csharp", "*.cs"},
    {"diff", "*.{diff,patch}"},
    {"elixir", "*.{ex,exs}"},
    {"fortran", "*.{f,F,f77,f90,F90,f95}"},
    {"fsharp", "*.{fs,fsi,fsx}"},
    {"groovy", "*.{groovy,gradle}"},
    {"jinja", "*.{j2,jinja,jinja2}"},
    {"kotlin", "*.{kt,kts}"},
    {"lisp", "*.{lisp,lsp}"},
    {"markdown", "*.{md,markdown}"},
    {"ocaml", "*.{ml,mli,mll,mly}"},
    {"perl", "*.{pl,pm,t,PL}"},
    {"protobuf", "*.proto"},
    {"python", "*.{py,pyi}"},
    {"ruby", "*.{rb,rake,gemspec} Gemfile Rakefile"},
    {"typst", "*.typ"},
    {"xml", "*.{xml,xsd,dtd}"},
};

/// A file has one type, so a type leaves out the names that a narrower one takes.
constexpr FileType kTyposTypes[] = {
    {"asm", "*.{s,S,asm}"},
    {"bazel", "*.{bazel,bzl} BUILD WORKSPACE"},
    {"c", "*.{c,H}"},
    {"cert", "*.{cer,crt,key,pem,p12,pfx,jks}"},
    {"config", "*.{cfg,config,ini}"},
    {"cpp", "*.{cc,cpp,cxx,C,hh,hxx,inl}"},
    {"cuda", "*.{cu,cuh}"},
    {"cython", "*.{pyx,pxd,pxi}"},
    {"docker", "*Dockerfile*"},
    {"erlang", "*.{erl,hrl}"},
    {"go", "*.go go.mod go.work"},
    {"h", "*.hpp"},
    {"hs", "*.{hs,lhs,hsc}"},
    {"html", "*.{htm,html,ejs} !*.min.html"},
    {"js", "*.{js,cjs,mjs,jsx,vue} !*.min.js"},
    {"json", "*.{json,sarif} !package-lock.json"},
    {"jupyter", "*.ipynb"},
    {"license", "{COPYING,COPYRIGHT,LICENCE,LICENSE,NOTICE}{,-*}"},
    {"llvm", "*.ll"},
    {"lock", "*.lock go.sum package-lock.json pnpm-lock.yaml requirements.txt"},
    {"m4", "*.{m4,ac}"},
    {"make", "*.{mk,mak} {Makefile,makefile,GNUmakefile}{,.am,.in}"},
    {"man", "*.[0-9] *.[0-9][cEFMmpSx]"},
    {"md", "*.{md,markdown,mdx}"},
    {"meson", "meson.build meson.options meson_options.txt"},
    {"minified", "*.min.{css,html,js}"},
    {"objc", "*.m"},
    {"objcpp", "*.mm"},
    {"ps", "*.{ps1,psd1,psm1}"},
    {"py", "*.{py,pyi} pyproject.toml"},
    {"r", "*.{R,Rmd}"},
    {"rust", "*.rs Cargo.toml"},
    {"sass", "*.{sass,scss}"},
    {"sh", "*.{sh,bash,ksh,csh,env} .bashrc .profile"},
    {"solidity", "*.sol"},
    {"sv", "*.h"},
    {"tex", "*.{tex,bib,cls,sty}"},
    {"tf", "*.{tf,tfvars}"},
    {"toml", "*.toml !Cargo.toml !pyproject.toml"},
    {"ts", "*.{ts,cts,mts,tsx}"},
    {"txt", "*.txt !CMakeLists.txt !requirements.txt"},
    {"verilog", "*.{v,vh,sv,svh}"},
    {"vimscript", "*.vim"},
    {"yaml", "*.{yaml,yml} !pnpm-lock.yaml !docker-compose.yml"},
};

/// cspell uses the names that VS Code does.
constexpr FileType kCspellLanguages[] = {
    {"*", "*"},
    {"bibtex", "*.bib"},
    {"c", "*.c"},
    {"cpp", "*.{cc,cpp,cxx,h,hh,hpp,hxx,inl,ino,ipp}"},
    {"cuda-cpp", "*.{cu,cuh}"},
    {"dockerfile", "Dockerfile Dockerfile.* *.dockerfile"},
    {"git-commit", "COMMIT_EDITMSG MERGE_MSG"},
    {"haskell", "*.{hs,lhs}"},
    {"html", "*.{htm,html,xhtml,ejs,vue}"},
    {"ini", "*.{ini,conf}"},
    {"javascript", "*.{js,cjs,mjs}"},
    {"javascriptreact", "*.jsx"},
    {"json", "*.{json,jsonc,ipynb}"},
    {"jsonc", "*.jsonc"},
    {"julia", "*.jl"},
    {"latex", "*.{tex,ltx}"},
    {"lock", "*.lock go.sum package-lock.json pnpm-lock.yaml"},
    {"makefile", "*.{mk,mak} Makefile makefile GNUmakefile"},
    {"objective-c", "*.m"},
    {"objective-cpp", "*.mm"},
    {"plaintext", "*.txt"},
    {"powershell", "*.{ps1,psd1,psm1}"},
    {"properties", "*.{properties,cfg,conf}"},
    {"r", "*.{r,R}"},
    {"restructuredtext", "*.rst"},
    {"rust", "*.rs"},
    {"shellscript", "*.{sh,bash,zsh,ksh,csh,fish}"},
    {"terraform", "*.{tf,tfvars,hcl}"},
    {"tex", "*.{sty,cls}"},
    {"toml", "*.toml"},
    {"typescript", "*.{ts,cts,mts}"},
    {"typescriptreact", "*.tsx"},
    {"yaml", "*.{yaml,yml}"},
};

std::vector<std::string> globsOf(std::string_view type, llvm::ArrayRef<FileType> ownTypes) {
  for (const llvm::ArrayRef<FileType> table : {ownTypes, llvm::ArrayRef(kCommonTypes)})
    for (const auto &[name, globs] : table)
      if (name == type)
        return splitList(globs, " ");
  if (llvm::is_contained(splitList(kNamedForExtension, " "), type))
    return {"*." + std::string(type)};
  return {};
}

} // namespace

std::vector<std::string> globsOfTyposType(std::string_view type) {
  return globsOf(type, kTyposTypes);
}

std::vector<std::string> globsOfCspellLanguage(std::string_view languageId) {
  return globsOf(languageId, kCspellLanguages);
}

} // namespace spelld::config
