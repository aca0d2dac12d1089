"""Tells a project's own English source and documentation from everything else in its tree."""

import re
import string
from pathlib import PurePosixPath

# Larger files are nearly always tables, amalgamations or generated.
MAX_FILE_BYTES = 600_000
# Licences and "generated" notices stand this near the top.
BANNER_BYTES = 2048
# Code with longer lines on average is minified. Prose often has a paragraph on each line.
MAX_CODE_LINE_BYTES = 150
# With more digits than this a file is a table of numbers; with more non-ASCII, not in English.
MAX_DIGIT_SHARE = 0.2
MAX_NON_ASCII_SHARE = 0.05

PROSE_SUFFIXES = {".md", ".mdx", ".markdown", ".rst", ".adoc", ".asciidoc", ".txt"}
BOOK_SUFFIXES = PROSE_SUFFIXES | {".tex", ".qmd", ".rmd", ".xhtml", ".xml"}
_CODE_SUFFIX_LIST = """
    .c .h .cc .cpp .cxx .hh .hpp .hxx .inl .cu .cuh .cl .m .mm .glsl .hlsl .rs .go .py .pyx .java
    .kt .scala .cs .swift .js .mjs .jsx .ts .tsx .rb .php .pl .pm .lua .sh .bash .f .f90 .zig .hs
    .ml .ex .erl .jl .dart .sql .proto .cmake"""
CODE_SUFFIXES = set(_CODE_SUFFIX_LIST.split())
CORPUS_SUFFIXES = CODE_SUFFIXES | PROSE_SUFFIXES


def _any_of(alternatives: str) -> str:
    return "(?:" + "|".join(alternatives.split()) + ")"


_VENDORED_FOLDER = _any_of(
    r"""_?vendor(?:ed|s)? (?:third|3rd)[-_]?party\w* 3rd externals? extern deps dependencies
    node_modules bower_components bundled subprojects submodules pods godeps singleheader"""
)
_GENERATED_FOLDER = _any_of(r"\w*generated\w* gen autogen dist")
_DATA_FOLDER = _any_of(
    r"test[-_]?data _*fixtures?_* _*snapshots?_* baselines? golden corpus corpora licen[cs]es"
)
_TRANSLATION_FOLDER = _any_of(r"locales? i18n l10n translations? langs? po")
_LANGUAGE_CODE = _any_of("zh cn ja jp ko kr ru fr de es pt tr vi fa uk") + r"(?:[-_][a-z]{2,4})?"
_COPIED_LIBRARY = _any_of(
    r"""gtest gmock googletest doctest zlib miniz stb_ sqlite3\.[ch] xxhash lz4 jquery bootstrap\.
    cmsis glad nlohmann rapidjson vk_mem_alloc"""
)
# Accuracy is measured on these projects, so no word may come from a copy of one.
_RESERVED_PROJECT = _any_of(
    r"""llvm clang libcxx libc\+\+ libunwind compiler[-_]rt sanitizer_common mlir lld kmp_ redis
    hiredis valkey tokio scrapy vue etcd libuv uv[-./] (?:dear[-_]?|c)?imgui imstb netty flask
    prometheus libevent catch2 catch\.h catch_amalgamated glslang"""
)
_WORD_LIST = _any_of(
    r"spell typo(?!graph) word[-_]?list words\. dictionar stop[-_]?words lorem checkpatch"
)
_GENERATED_NAME = _any_of(
    r"[-.]min\. \.bundle\. \.pb\. _pb2 generated [._]gen\. \.designer\. (?:^|/)licen[cs]e"
)
_UNWANTED_PATH = re.compile(
    rf"""(?:^|/)(?:
        (?:{_VENDORED_FOLDER}|{_GENERATED_FOLDER}|{_DATA_FOLDER}|{_TRANSLATION_FOLDER})/
        | {_LANGUAGE_CODE}/ | {_COPIED_LIBRARY} | {_RESERVED_PROJECT} | \.\.?/ )
    | [-_.]{_LANGUAGE_CODE}\.(?:md|rst|txt)$ | {_WORD_LIST} | {_GENERATED_NAME}""",
    re.VERBOSE,
)
# Elsewhere, a .txt file is usually data.
_DOCUMENTATION_TEXT = re.compile(r"(?:^|/)(?:doc\w*/|readme|cmakelists)")

_UNWANTED_BANNER = re.compile(
    rb"do not (?:edit|modify)|@generated|auto-?generated|(?:automatically|machine)[ -]generated"
    rb"|generated (?:automatically|by|from|code|file)|(?:file|code) (?:is|was) generated"
    rb"|llvm compiler infrastructure|the llvm project|university of illinois open source"
    rb"|salvatore sanfilippo|redis (?:ltd|labs)|tokio contributors|scrapy developers|evan you"
    rb"|etcd authors|coreos, inc|libuv (?:project )?contributors|other node contributors"
    rb"|dear imgui|omar cornut|netty project|armin ronacher|pallets|prometheus (?:authors|team)"
    rb"|niels provos|nick mathewson|catch2 authors|two blue cubes|3dlabs inc"
)
_ASCII = bytes(range(128))


def is_wanted_path(path: str, suffixes: set[str] = CORPUS_SUFFIXES) -> bool:
    path = path.lower()
    suffix = PurePosixPath(path).suffix
    if suffix not in suffixes:
        return False
    if suffix == ".txt" and not _DOCUMENTATION_TEXT.search(path):
        return False
    return path.isascii() and path.isprintable() and not _UNWANTED_PATH.search(path)


def is_wanted_text(path: str, text: bytes) -> bool:
    if not text or b"\0" in text or _UNWANTED_BANNER.search(text[:BANNER_BYTES].lower()):
        return False
    is_prose = PurePosixPath(path.lower()).suffix in BOOK_SUFFIXES
    digits = len(text) - len(text.translate(None, string.digits.encode()))
    return (
        (is_prose or len(text) <= MAX_CODE_LINE_BYTES * (text.count(b"\n") + 1))
        and digits <= MAX_DIGIT_SHARE * len(text)
        and len(text.translate(None, _ASCII)) <= MAX_NON_ASCII_SHARE * len(text)
    )
