"""What the benchmarks share: the programs, the projects to run them on, and the rows they give."""

import os
import shutil
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

MEGABYTE = 1_000_000
SAMPLE_LINES = 4000
SAMPLE_SUFFIXES = {".c", ".cc", ".cpp"}
# With these, both programs have done their job: 1 is spelld's "found something", 2 is typos'.
GOOD_STATUSES = {"spelld": (0, 1), "typos": (0, 2)}


@dataclass(frozen=True)
class Row:
    """One figure, which meets its target if it is no greater."""

    name: str
    figure: float
    target: float
    unit: str
    detail: str = ""


@dataclass(frozen=True)
class Command:
    program: str
    project: Path
    arguments: Sequence[str]
    # Done before each run, and not timed.
    before: Callable[[], object] = lambda: None
    # Its standard input, which must fit in a pipe.
    answers: str = ""


def spelld(project: Path, *arguments: str, before: Callable[[], object] = lambda: None) -> Command:
    return Command("spelld", project, ["check", *arguments], before)


def typos(project: Path, *arguments: str) -> Command:
    return Command("typos", project, arguments)


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float


def ratio_row(name: str, ours: float, theirs: float, target: float, other: str = "typos") -> Row:
    detail = f"{ours * 1000:.2f} ms against {theirs * 1000:.2f} ms"
    return Row(name, ours / theirs, target, f"x {other}", detail)


def seconds_of(action: Callable[..., object], *arguments: object, **named: object) -> float:
    start = time.perf_counter()
    action(*arguments, **named)
    return time.perf_counter() - start


def files_in(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(set(folders) - {".git"})
        paths = (Path(parent, name) for name in sorted(names))
        yield from (path for path in paths if path.is_file() and not path.is_symlink())


def git(project: Path, *arguments: str) -> None:
    settings = ["user.name=benchmark", "user.email=benchmark@example.org", "core.compression=0"]
    options = [word for setting in [*settings, "gc.auto=0"] for word in ("-c", setting)]
    subprocess.run(["git", *options, *arguments], cwd=project, check=True, capture_output=True)


@dataclass
class Setting:
    programs: dict[str, str]
    tree_source: Path
    corpus: Sequence[Path]
    work: Path
    runs: int

    @cached_property
    def env(self) -> dict[str, str]:
        folders = {"XDG_CACHE_HOME": "cache", "XDG_CONFIG_HOME": "config"}
        return os.environ | {name: str(self.work / folder) for name, folder in folders.items()}

    @cached_property
    def tree_size(self) -> int:
        return sum(path.stat().st_size for path in files_in(self.tree_source))

    @cached_property
    def tree(self) -> Path:
        return self.copy("tree", [self.tree_source], self.tree_size)

    @cached_property
    def sample(self) -> Path:
        """The C or C++ file of the tree that is nearest to 4,000 lines."""
        sources = (path for path in files_in(self.tree) if path.suffix in SAMPLE_SUFFIXES)
        return min(sources, key=lambda path: abs(path.read_bytes().count(b"\n") - SAMPLE_LINES))

    def project(self, size: int) -> Path:
        return self.copy(f"{size // MEGABYTE}MB", self.corpus, size)

    def copy(self, name: str, sources: Sequence[Path], size: int) -> Path:
        """A repository of the first `size` bytes of files. One from an earlier run is used again."""
        project = self.work / name
        if (project / ".git").exists():
            return project
        for number, source in enumerate(sources):
            for path in files_in(source):
                copy = project / str(number) / path.relative_to(source)
                copy.parent.mkdir(parents=True, exist_ok=True)
                size -= Path(shutil.copyfile(path, copy)).stat().st_size
                if size <= 0:
                    git(project, "init")
                    return project
        raise SystemExit(f"the corpus is {size / MEGABYTE:.0f} MB too small for the {name} project")

    def empty_cache(self) -> None:
        shutil.rmtree(self.env["XDG_CACHE_HOME"], ignore_errors=True)

    def medians(self, *commands: Command) -> list[Run]:
        """The commands take turns, so that a slow spell of the machine falls on all alike."""
        rounds = [[self.run(command) for command in commands] for _ in range(1 + self.runs)]
        # The first round brings the files into memory.
        return [
            Run(statistics.median(run.seconds for run in runs), max(run.megabytes for run in runs))
            for runs in zip(*rounds[1:], strict=True)
        ]

    def run(self, command: Command) -> Run:
        command.before()
        words = [self.programs[command.program], *command.arguments, "--format=brief"]
        project = command.project
        quiet = subprocess.DEVNULL
        reading, writing = os.pipe()
        os.write(writing, command.answers.encode())
        os.close(writing)
        start = time.perf_counter()
        process = subprocess.Popen(
            words, cwd=project, env=self.env, stdin=reading, stdout=quiet, stderr=quiet
        )
        os.close(reading)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in GOOD_STATUSES[command.program]:
            raise SystemExit(f"{words} in {project} exited with {process.returncode}")
        return Run(seconds, usage.ru_maxrss / 1024)
