"""A server to be timed, driven by the same LSP client as the tests."""

import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

sys.path.append(str(Path(__file__).parents[2] / "tests/support"))

from lsp_client import Client, Document

Json = dict[str, Any]

# Several ticks of the clock by which the kernel counts a process's time.
IDLE_SECONDS = 0.3


class TimedServer:
    def __init__(self, command: Sequence[str], root: Path, env: dict[str, str], pull: bool) -> None:
        self.client = Client(command, blocking=True, cwd=root, env=env, stderr=subprocess.DEVNULL)
        self.documents: dict[Path, Document] = {}
        kinds = {"codeActionKind": {"valueSet": ["quickfix"]}}
        document: Json = {"codeAction": {"codeActionLiteralSupport": kinds}}
        document["diagnostic" if pull else "publishDiagnostics"] = {}
        capabilities = {"general": {"positionEncodings": ["utf-32"]}, "textDocument": document}
        self.client.initialize(root, capabilities)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.client.request("shutdown")
        self.client.notify("exit")
        self.client.process.communicate()

    def open(self, path: Path, text: str) -> None:
        self.documents[path] = Document(self.client, path.as_uri(), text)

    def edit(self, path: Path, line: int, columns: tuple[int, int], text: str) -> None:
        """Only tells the server. Editing our own copy of a long text would be timed too."""
        start, end = ({"line": line, "character": column} for column in columns)
        self.documents[path].change({"range": {"start": start, "end": end}, "text": text})

    def ask(self, method: str, path: Path, **parameters: object) -> Any:
        # The client keeps every message for the tests, and here there are too many.
        self.client.log.clear()
        self.client.bodies.clear()
        return self.client.request(f"textDocument/{method}", self.documents[path].id | parameters)

    def diagnostics(self, path: Path) -> list[Json]:
        return list(self.ask("diagnostic", path)["items"])

    def wait_for_diagnostics(self, path: Path) -> None:
        self.client.wait(lambda: path.as_uri() in self.client.published)

    def wait_until_idle(self) -> None:
        """Returns when the server has stopped using the processor, and so has ended its indexing."""
        before = None
        while (used := self.processor_ticks()) != before:
            before = used
            time.sleep(IDLE_SECONDS)

    def processor_ticks(self) -> int:
        fields = (
            Path(f"/proc/{self.client.process.pid}/stat").read_text().rpartition(")")[2].split()
        )
        user, system = fields[11:13]
        return int(user) + int(system)

    def resident_megabytes(self) -> float:
        status = Path(f"/proc/{self.client.process.pid}/status").read_text()
        return int(status.partition("VmRSS:")[2].split()[0]) / 1024
