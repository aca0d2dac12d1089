"""The parsers that are programs of their own, most of them in parsers/.

A program in parsers/ takes paths as arguments and prints one line for each: `error`, or a list of
`KIND BEGIN END,`. KIND is a `Piece`'s, or `quoted` for a string with its quotes.
"""

import json
import re
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, cast

from pieces import Kind, Piece, Pieces, comments_between, inside_quotes, to_characters

SOURCES = Path(__file__).parent / "parsers"
CLANG_TOKEN = re.compile(rb"(\w+) '.*?\tLoc=<<stdin>:(\d+):(\d+)>\n", re.DOTALL)


def read(path: Path) -> str:
    return path.read_bytes().decode()


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


def piece_of(kind: str, text: str, begin: int, end: int) -> Piece:
    if kind == "quoted":
        return inside_quotes(text, begin, end)
    return Piece(cast(Kind, kind), begin, end)


def run_lister(command: Sequence[str | Path], paths: list[Path], encoding: str) -> Iterator[Pieces]:
    for path, line in zip(paths, output_of(*command, *paths).splitlines(), strict=True):
        text = read(path)
        index = to_characters(text, encoding)
        entries = (entry.split() for entry in line.split(",") if entry)
        yield (
            None
            if line == "error"
            else [piece_of(kind, text, index(int(a)), index(int(b))) for kind, a, b in entries]
        )


def typescript(paths: list[Path], scratch: Path) -> Iterator[Pieces]:
    return run_lister(["node", SOURCES / "typescript.mjs"], paths, "utf-16-le")


def haskell(paths: list[Path], scratch: Path) -> Iterator[Pieces]:
    # Optimizing the grammar's code takes longer than all the parsing.
    return run_lister(["node", "--liftoff-only", SOURCES / "haskell.mjs"], paths, "utf-16-le")


def ruby(paths: list[Path], scratch: Path) -> Iterator[Pieces]:
    return run_lister(["ruby", "-W0", SOURCES / "tokens.rb"], paths, "utf-8")


def php(paths: list[Path], scratch: Path) -> Iterator[Pieces]:
    return run_lister(["php", "-d", "short_open_tag=0", SOURCES / "tokens.php"], paths, "utf-8")


def go(paths: list[Path], scratch: Path) -> Iterator[Pieces]:
    output_of("go", "build", "-o", scratch / "tokens", SOURCES / "tokens.go")
    return run_lister([scratch / "tokens"], paths, "utf-8")


def java(paths: list[Path], scratch: Path) -> Iterator[Pieces]:
    exports = [
        f"--add-exports=jdk.compiler/com.sun.tools.javac.{package}=ALL-UNNAMED"
        for package in ("file", "parser", "util")
    ]
    return run_lister(["java", *exports, SOURCES / "Tokens.java"], paths, "utf-16-le")


def csharp(paths: list[Path], scratch: Path) -> Iterator[Pieces]:
    """Calls the compiler itself, because `dotnet build` wants to reach a package registry."""
    dotnet = Path(shutil.which("dotnet") or "dotnet").resolve()
    roslyn = max(dotnet.parent.glob("sdk/*/Roslyn/bincore"))
    libraries = [roslyn / f"Microsoft.CodeAnalysis{part}.dll" for part in ("", ".CSharp")]
    standard = dotnet.parent.glob("packs/Microsoft.NETCore.App.Ref/*/ref/*/*.dll")
    references = [f"-r:{library}" for library in [*libraries, *standard]]
    program = scratch / "Tokens.dll"
    output_of(dotnet, roslyn / "csc.dll", f"-out:{program}", *references, SOURCES / "Tokens.cs")
    for library in libraries:
        shutil.copy(library, scratch)
    shutil.copy(roslyn / "csc.runtimeconfig.json", scratch / "Tokens.runtimeconfig.json")
    return run_lister([dotnet, program], paths, "utf-16-le")


def rust(paths: list[Path], scratch: Path) -> Iterator[Pieces]:
    macro = scratch / "libtokens.so"
    output_of(
        "rustc", "--edition=2021", "--crate-type=proc-macro", SOURCES / "tokens.rs", "-o", macro
    )
    command = ["rustc", "--edition=2021", "--crate-type=lib", "--emit=dep-info"]
    command += [f"--out-dir={scratch}", f"--extern=tokens={macro}", "-"]
    opener = "tokens::list!{"
    for path in paths:
        text = read(path)
        # rustc drops each CR before it counts offsets, so a blank stands in for it.
        crate = f"{opener}{text}\n}}".encode().replace(b"\r\n", b" \n")
        run = subprocess.run(command, input=crate, capture_output=True, check=False)
        if run.returncode != 0:
            yield None
            continue
        index = to_characters(text, "utf-8")
        entries = (entry.split() for entry in run.stdout.decode().strip().split(",") if entry)
        tokens = [
            (kind, index(int(a) - len(opener)), index(int(b) - len(opener)))
            for kind, a, b in entries
        ]
        # A macro sees a documentation comment as the tokens of `#[doc = "..."]`.
        tokens = [token for token in tokens if not text.startswith(("//", "/*"), token[1])]
        yield comments_between(text, (token[1:] for token in tokens)) + [
            piece_of(kind, text, begin, end) for kind, begin, end in tokens if kind != "other"
        ]


def clang(paths: list[Path], scratch: Path) -> Iterator[Pieces]:
    for path in paths:
        source = path.read_bytes()
        dialect = ["-xc", "-std=c23"] if path.suffix == ".c" else ["-xc++", "-std=c++23"]
        # Clang writes each token in many small pieces, which a pipe makes slow.
        with open(scratch / "tokens", "w+b") as dump:
            command = ["clang", "-cc1", "-dump-raw-tokens", *dialect, "-"]
            subprocess.run(command, input=source, stderr=dump, check=True)
            dump.seek(0)
            tokens = CLANG_TOKEN.findall(dump.read())
        text = source.decode()
        index = to_characters(text, "utf-8")
        lines = [0, *(match.end() for match in re.finditer(rb"\r\n?|\n", source))]
        starts = [index(lines[int(line) - 1] + int(column) - 1) for _, line, column in tokens]
        pieces = []
        for (kind, _, _), begin, end in zip(tokens, starts, [*starts[1:], len(text)]):
            if kind == b"comment":
                pieces.append(Piece("comment", begin, end))
            elif kind.endswith(b"string_literal"):
                pieces.append(inside_quotes(text, begin, end))
            elif kind == b"unknown" and text[begin] in "'\"":  # A quote that is never closed.
                pieces.append(Piece("string", begin + 1, end))
            elif kind == b"raw_identifier" and not text[:begin].rstrip(" \t").endswith("#"):
                pieces.append(Piece("name", begin, end))
        yield pieces


def shell_pieces(node: Any, is_quoted: bool) -> Iterator[tuple[str, int, int]]:
    if isinstance(node, list):
        for child in node:
            yield from shell_pieces(child, is_quoted)
    if not isinstance(node, dict):
        return
    kind = node.get("Type")
    if "Hash" in node or kind in ("Lit", "SglQuoted"):
        literal = "quoted" if kind == "SglQuoted" else "string" if is_quoted else "name"
        yield "comment" if "Hash" in node else literal, node["Pos"]["Offset"], node["End"]["Offset"]
        return
    for key, child in node.items():
        if key == "Hdoc":  # Its last line is the delimiter, in which nothing may be planted.
            *body, (kind, begin, _) = shell_pieces(child, is_quoted=True)
            last = child["Parts"][-1]
            yield from body
            if last["Type"] == "Lit":
                yield kind, begin, begin + last["Value"].encode().rfind(b"\n") + 1
        elif key != "Word" or "Hdoc" not in node:
            inside = kind in ("DblQuoted", "ParamExp") or (is_quoted and kind != "CmdSubst")
            yield from shell_pieces(child, inside)


def shell(paths: list[Path], scratch: Path) -> Iterator[Pieces]:
    for path in paths:
        command = ["shfmt", "--to-json", "-ln=bats" if path.suffix == ".bats" else "-ln=bash"]
        run = subprocess.run(command, input=path.read_bytes(), capture_output=True, check=False)
        if run.returncode != 0:
            yield None
            continue
        text = read(path)
        index = to_characters(text, "utf-8")
        pieces = shell_pieces(json.loads(run.stdout), is_quoted=False)
        yield [piece_of(kind, text, index(begin), index(end)) for kind, begin, end in pieces]
