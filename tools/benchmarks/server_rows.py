"""The benchmarks of the language server and of the proxy."""

import itertools
import statistics
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from setting import Row, Setting, files_in, ratio_row, seconds_of, typos
from timed_server import Json, TimedServer

TYPED = "// The cart is too wide for the bus lane, so we use a van and pay the fee."
MISSPELLED = "// We recieve the mesage and return it seperately.\n"
SAMPLES = 1000
LONG_FILE_LINES = 100_000
OPEN_FILES = 50
EDITS = 100_000


def start(setting: Setting, pull: bool = True) -> TimedServer:
    return TimedServer([setting.programs["spelld"]], setting.tree, setting.env, pull)


def sample_text(setting: Setting) -> str:
    """The sample, with a few findings for certain."""
    return MISSPELLED + setting.sample.read_text(errors="replace")


def typos_on_sample(setting: Setting) -> float:
    return setting.medians(typos(setting.tree, str(setting.sample)))[0].seconds


def slowest_percent(seconds: Sequence[float]) -> float:
    return statistics.quantiles(seconds, n=100)[-1]


def keystrokes(server: TimedServer, path: Path, line: int) -> Iterator[None]:
    """Types a comment at the start of `line` and deletes it again, one key a step, for ever."""
    while True:
        for column, letter in enumerate(TYPED):
            server.edit(path, line, (column, column), letter)
            yield
        for column in reversed(range(len(TYPED))):
            server.edit(path, line, (column, column + 1), "")
            yield


def without_findings(text: str, diagnostics: Sequence[Json]) -> str:
    lines = text.split("\n")
    for diagnostic in reversed(diagnostics):
        first, last = diagnostic["range"]["start"], diagnostic["range"]["end"]
        line = lines[first["line"]]
        lines[first["line"]] = line[: first["character"]] + line[last["character"] :]
    return "\n".join(lines)


def time_typing(setting: Setting, text: str) -> tuple[float, list[Json]]:
    """The median time from a key in the middle of `text` to its diagnostics; and the first ones."""
    with start(setting) as server:
        server.open(setting.sample, text)
        server.wait_until_idle()
        diagnostics = server.diagnostics(setting.sample)
        middle = text.count("\n") // 2
        server.edit(setting.sample, middle, (0, 0), "\n")
        keys = keystrokes(server, setting.sample, middle)

        def press() -> None:
            next(keys)
            server.diagnostics(setting.sample)

        return statistics.median(seconds_of(press) for _ in range(SAMPLES)), diagnostics


def start_up(setting: Setting) -> Iterator[Row]:
    text = sample_text(setting)
    seconds = []
    for _ in range(setting.runs):
        setting.empty_cache()
        started = time.perf_counter()
        with start(setting, pull=False) as server:
            server.open(setting.sample, text)
            server.wait_for_diagnostics(setting.sample)
            seconds.append(time.perf_counter() - started)
    theirs = typos_on_sample(setting)
    yield ratio_row("start to first diagnostics", statistics.median(seconds), theirs, 2)


def typing(setting: Setting) -> Iterator[Row]:
    text = sample_text(setting)
    short, found = time_typing(setting, text)
    theirs = typos_on_sample(setting)
    yield ratio_row(f"keystroke to {len(found)} diagnostics", short, theirs, 0.1)
    copies = round(LONG_FILE_LINES / text.count("\n")) - 1
    long, found = time_typing(setting, text + without_findings(text, found) * copies)
    yield ratio_row(f"to {len(found)} in 100,000 lines", long, short, 2, "4,000 lines")


def code_actions(setting: Setting) -> Iterator[Row]:
    with start(setting) as server:
        server.open(setting.sample, sample_text(setting))
        server.wait_until_idle()
        places = [diagnostic["range"] for diagnostic in server.diagnostics(setting.sample)]
        context: Json = {"diagnostics": []}
        seconds = [
            seconds_of(server.ask, "codeAction", setting.sample, range=place, context=context)
            for place in itertools.islice(itertools.cycle(places), SAMPLES)
        ]
    yield Row("code action, 99th percentile", slowest_percent(seconds) * 1000, 5, "ms")


def proxy(setting: Setting) -> Iterator[Row]:
    path = setting.work / "proxy" / "main.c"
    path.parent.mkdir(exist_ok=True)
    path.write_text("int main(void) { return 0; }\n")

    def time_hovers(program: str) -> list[float]:
        with TimedServer([program], path.parent, setting.env, pull=False) as server:
            server.open(path, path.read_text())
            server.wait_until_idle()
            position = {"line": 0, "character": len("int m")}
            return [
                seconds_of(server.ask, "hover", path, position=position) for _ in range(SAMPLES)
            ]

    direct = statistics.median(time_hovers("clangd"))
    through = slowest_percent(time_hovers(setting.programs["spelld"] + "-clangd"))
    yield Row("delay added by the proxy, 99th percentile", (through - direct) * 1000, 5, "ms")


def memory(setting: Setting) -> Iterator[Row]:
    paths = sorted(files_in(setting.tree), key=lambda path: path.stat().st_size)[-OPEN_FILES:]
    setting.empty_cache()
    with start(setting) as server:
        for path in paths:
            server.open(path, "\n" + path.read_text(errors="replace"))
            server.diagnostics(path)
        server.wait_until_idle()
        typists = [(path, keystrokes(server, path, 0)) for path in paths]
        sizes = [server.resident_megabytes()]
        for edit, (path, keys) in zip(range(1, EDITS + 1), itertools.cycle(typists)):
            next(keys)
            server.diagnostics(path)
            if edit in (EDITS // 10, EDITS):
                sizes.append(server.resident_megabytes())
    _, early, late = sizes
    yield Row(f"server memory, {OPEN_FILES} open files", max(sizes), 80, "MB")
    detail = f"{late:.1f} MB against {early:.1f} MB"
    yield Row(f"after {EDITS:,} edits", late / early, 1.05, f"x after {EDITS // 10:,}", detail)
