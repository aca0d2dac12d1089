"""The languages that can be checked, each with its files and its parser."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import by_words
import parser_libraries as libraries
import parser_programs as programs
from pieces import Pieces
from restructuredtext import restructuredtext

# Is given files and a scratch folder, and yields the pieces of each file.
Parser = Callable[[list[Path], Path], Iterator[Pieces]]


class Language(NamedTuple):
    # The endings of its files' names, separated by spaces.
    endings: str
    parser: Parser


def each(parse: Callable[[str], Pieces]) -> Parser:
    return lambda paths, scratch: (parse(programs.read(path)) for path in paths)


LANGUAGES = {
    "c": Language(".c", programs.clang),
    "cpp": Language(".cpp .cc .cxx .h .hpp .hh .hxx .inl .ipp .tcc", programs.clang),
    "c-dialects": Language(
        ".cu .cuh .hip .mm .glsl .vert .tesc .tese .hlsl .metal", programs.clang
    ),
    "python": Language(".py .pyi", each(libraries.python)),
    "javascript": Language(".js .mjs .cjs .jsx", programs.typescript),
    "typescript": Language(".ts .mts .cts", programs.typescript),
    "tsx": Language(".tsx", programs.typescript),
    "rust": Language(".rs", programs.rust),
    "go": Language(".go", programs.go),
    "java": Language(".java", programs.java),
    "csharp": Language(".cs", programs.csharp),
    "ruby": Language(".rb .rake .gemspec", programs.ruby),
    "php": Language(".php", programs.php),
    "haskell": Language(".hs", programs.haskell),
    "shell": Language(".sh .bash .bats", programs.shell),
    "cmake": Language(".cmake CMakeLists.txt", each(by_words.cmake)),
    "yaml": Language(".yaml .yml", each(libraries.yaml_pieces)),
    "toml": Language(".toml", each(by_words.toml)),
    "markdown": Language(".md .markdown", each(by_words.markdown)),
    "restructuredtext": Language(".rst", each(restructuredtext)),
    "git-commit": Language("COMMIT_EDITMSG", each(by_words.commit_message)),
}
