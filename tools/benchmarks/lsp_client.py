"""Just enough of an LSP client to time a server. It blocks, so that it adds no delay of its own."""

import json
import subprocess
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Self

Json = dict[str, Any]

# Several ticks of the clock by which the kernel counts a process's time.
IDLE_SECONDS = 0.3


class Client:
    def __init__(self, command: Sequence[str], root: Path, env: dict[str, str], pull: bool) -> None:
        self.process = subprocess.Popen(
            command,
            cwd=root,
            env=env,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self.last_id = 0
        self.version = 0
        kinds = {"codeActionKind": {"valueSet": ["quickfix"]}}
        document: Json = {"codeAction": {"codeActionLiteralSupport": kinds}}
        document["diagnostic" if pull else "publishDiagnostics"] = {}
        capabilities = {"general": {"positionEncodings": ["utf-32"]}, "textDocument": document}
        self.request("initialize", {"rootUri": root.as_uri(), "capabilities": capabilities})
        self.notify("initialized", {})

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.request("shutdown", {})
        self.notify("exit", {})
        self.process.communicate()

    def open(self, path: Path, text: str) -> None:
        item = {"uri": path.as_uri(), "languageId": "", "version": self.version, "text": text}
        self.notify("textDocument/didOpen", {"textDocument": item})

    def edit(self, path: Path, line: int, columns: tuple[int, int], text: str) -> None:
        self.version += 1
        start, end = ({"line": line, "character": column} for column in columns)
        self.notify(
            "textDocument/didChange",
            {
                "textDocument": {"uri": path.as_uri(), "version": self.version},
                "contentChanges": [{"range": {"start": start, "end": end}, "text": text}],
            },
        )

    def ask(self, method: str, path: Path, **parameters: object) -> Any:
        document = {"textDocument": {"uri": path.as_uri()}}
        return self.request(f"textDocument/{method}", document | parameters)

    def diagnostics(self, path: Path) -> list[Json]:
        return list(self.ask("diagnostic", path)["items"])

    def request(self, method: str, parameters: Json) -> Any:
        self.last_id += 1
        self.send({"id": self.last_id, "method": method, "params": parameters})
        reply = self.wait_for(lambda got: got.get("id") == self.last_id and "method" not in got)
        if "error" in reply:
            raise RuntimeError(f"{method} failed: {reply['error']}")
        return reply["result"]

    def notify(self, method: str, parameters: Json) -> None:
        self.send({"method": method, "params": parameters})

    def send(self, message: Json) -> None:
        assert self.process.stdin
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        self.process.stdin.flush()

    def wait_for(self, is_wanted: Callable[[Json], bool]) -> Json:
        while not is_wanted(message := self.receive()):
            if "id" in message and "method" in message:
                self.send({"id": message["id"], "result": None})
        return message

    def receive(self) -> Json:
        assert self.process.stdout
        length = 0
        while header := self.process.stdout.readline().strip().lower():
            if header.startswith(b"content-length:"):
                length = int(header.partition(b":")[2])
        if not length:
            raise RuntimeError("the server closed its output")
        return dict(json.loads(self.process.stdout.read(length)))

    def wait_until_idle(self) -> None:
        """Returns when the server has stopped using the processor, and so has ended its indexing."""
        before = None
        while (used := self.processor_ticks()) != before:
            before = used
            time.sleep(IDLE_SECONDS)

    def processor_ticks(self) -> int:
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        user, system = fields[11:13]
        return int(user) + int(system)

    def resident_megabytes(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.partition("VmRSS:")[2].split()[0]) / 1024
