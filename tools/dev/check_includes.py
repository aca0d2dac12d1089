#!/usr/bin/env python3
"""Checks that includes run one way, and that only server/platform talks to the operating system.

Takes the root of the source tree, by default the current folder. Exits with 1 on a violation.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

# The parts of each folder, lowest first. A part may include itself and the parts on earlier
# levels, but none beside it. A file directly in the folder is the part that has its name.
LEVELS: dict[str, list[set[str]]] = {
    "": [{"support"}, {"protocol", "spell"}, {"server"}],
    "spell": [
        {"data"},
        {"syntax"},
        {"words"},
        {"lexicon"},
        {"finding"},
        {"ignore"},
        {"options"},
        {"scan"},
        # The judge gets what it knows of word pairs from the lexicon, and not from the rules.
        {"rules", "judge", "safety"},
        {"scanner"},
        {"checker"},
        {"draft"},
    ],
    "server": [
        {"platform"},
        {"text"},
        {"config"},
        {"project"},
        {"change"},
        {"cli", "lsp"},
        {"clangd"},
        {"spelld_main", "spelld_clangd_main"},
    ],
}
# Files that belong to a part with another name.
PART_OF = {"explain": "checker"}
TOP_FOLDERS = sorted(set().union(*LEVELS[""]))
PLATFORM = "server/platform/"
# The headers there that may show the system's types. Only the folder's .cpp files include them.
PRIVATE_HEADERS = (PLATFORM + "posix/posix.h", PLATFORM + "windows/win32.h")

# The headers of the libraries that are the same on every system. Any other header with a `.` or a
# `/` in its name is taken to be the system's, so a new library must be added here.
LIBRARY = re.compile(r"(llvm|re2|toml\+\+|CLI)/.*|hunspell\.hxx|utf8proc\.h")
PROCESSOR_HEADER = re.compile(r"\w+intrin\.h|arm_neon\.h")
STANDARD_HEADERS_FOR_THE_SYSTEM = {"csignal", "filesystem", "fstream"}
SYSTEM_CALL = re.compile(
    r"\bsys::(fs|Process(?!::UseANSI)|Execute\w+|findProgram\w+)\b|\bstd::filesystem\b|\bgetenv\s*\("
    r"|\bMemoryBuffer::get(File|OpenFile|STDIN)"
)
# The server has AbsolutePath for this.
LLVM_PATH = re.compile(r"\bsys::path\b")
INCLUDE = re.compile(r'\s*#\s*include\s*([<"])([^>"]+)')


def main() -> int:
    root = Path(sys.argv[1] if len(sys.argv) > 1 else ".")
    violations = [
        violation
        for folder in TOP_FOLDERS
        for path in sorted((root / folder).rglob("*"))
        if path.suffix in (".h", ".cpp")
        for violation in check_file(path.relative_to(root).as_posix(), path.read_text("utf-8"))
    ]
    for violation in violations:
        print(violation)
    return 1 if violations else 0


def check_file(path: str, text: str) -> Iterator[str]:
    for folder, part in parts_of(path):
        if level_of(folder, part) is None:
            yield f"{path}: give '{part}' a level in tools/dev/check_includes.py"
    for number, line in enumerate(text.splitlines(), 1):
        if (include := INCLUDE.match(line)) is None:
            problem = check_code(path, line.partition("//")[0])
        elif include[1] == "<":
            problem = check_outside_header(path, include[2])
        else:
            problem = check_own_header(path, include[2])
        if problem:
            yield f"{path}:{number}: {problem}"


def parts_of(path: str) -> Iterator[tuple[str, str]]:
    """For spell/scan/a.h: the part `spell` of the top folder, then the part `scan` of `spell`."""
    names = PurePosixPath(path).with_suffix("").parts
    yield "", names[0]
    if names[0] in LEVELS and len(names) > 1:
        yield names[0], PART_OF.get(names[1], names[1])


def level_of(folder: str, part: str) -> int | None:
    return next((level for level, parts in enumerate(LEVELS[folder]) if part in parts), None)


def check_own_header(path: str, header: str) -> str | None:
    if "/" not in header:  # The build generates it.
        return None
    if ".." in header or header.partition("/")[0] not in TOP_FOLDERS:
        return f"{header} is not a path from the root into one of {', '.join(TOP_FOLDERS)}"
    if path.startswith(PLATFORM) and not header.startswith((PLATFORM, "support/")):
        return f"{PLATFORM} may include only support/, and not {header}"
    if header in PRIVATE_HEADERS and not may_show_system_types(path):
        return f"only the .cpp files of {PLATFORM} may include {header}"
    for (folder, own), (_, other) in zip(parts_of(path), parts_of(header)):
        if own == other:
            continue
        own_level, other_level = level_of(folder, own), level_of(folder, other)
        if own_level is not None and other_level is not None and other_level >= own_level:
            return f"'{own}' may not include {header}, because '{other}' is not below it"
        break
    return None


def check_outside_header(path: str, header: str) -> str | None:
    if PROCESSOR_HEADER.fullmatch(header):
        return None
    if LIBRARY.fullmatch(header):
        # server/platform must build where there is only Asio, and it includes support/.
        is_portable = path.startswith((PLATFORM, "support/"))
        return f"this folder must build without <{header}>" if is_portable else None
    is_system = header in STANDARD_HEADERS_FOR_THE_SYSTEM or not header.isidentifier()
    if is_system and not may_show_system_types(path):
        return f"only the .cpp files of {PLATFORM} may include <{header}>"
    return None


def may_show_system_types(path: str) -> bool:
    return path in PRIVATE_HEADERS or (path.startswith(PLATFORM) and path.endswith(".cpp"))


def check_code(path: str, code: str) -> str | None:
    call = SYSTEM_CALL.search(code) or (path.startswith("server/") and LLVM_PATH.search(code))
    if call and not path.startswith(PLATFORM):
        return f"use {PLATFORM} in place of {call[0].rstrip('( ')}"
    return None


if __name__ == "__main__":
    sys.exit(main())
