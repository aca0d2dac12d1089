"""A small editor that talks LSP to a built program, and a test case that starts one.

The benchmarks use the same client.
"""

import contextlib
import itertools
import json
import os
import queue
import re
import subprocess
import threading
import time
from pathlib import Path
from urllib.parse import unquote, urlparse

from sandbox import PATIENCE, SPELLD, SandboxTest

CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}
LINE_END = re.compile(r"\r\n|\r|\n")


def capabilities(*, encoding=None, pull=False, **more):
    """Those of a modern editor. `more` replaces whole sections."""
    result = {
        "textDocument": {
            "codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": []}}},
            "publishDiagnostics": {"versionSupport": True},
        },
        "workspace": {
            "applyEdit": True,
            "workspaceEdit": {"documentChanges": True},
            "diagnostics": {"refreshSupport": True},
        },
        "window": {"workDoneProgress": True},
    }
    if encoding:
        result["general"] = {"positionEncodings": [encoding]}
    if pull:
        result["textDocument"]["diagnostic"] = {}
    return {**result, **more}


def frame(body):
    body = body if isinstance(body, bytes) else json.dumps(body, ensure_ascii=False).encode()
    return b"Content-Length: %d\r\n\r\n%s" % (len(body), body)


def path_of(uri):
    return Path(unquote(urlparse(uri).path))


def position_of(text, offset, encoding):
    codec, width = CODECS[encoding]
    lines = LINE_END.split(text[:offset])
    return {"line": len(lines) - 1, "character": len(lines[-1].encode(codec)) // width}


def offset_of(text, position, encoding):
    codec, width = CODECS[encoding]
    start = [0, *(end.end() for end in LINE_END.finditer(text))][position["line"]]
    before = text[start:].encode(codec)[: position["character"] * width]
    return start + len(before.decode(codec))


class Document:
    """A buffer. Offsets count Python's characters."""

    def __init__(self, client, uri, text, language=""):
        self.client, self.uri, self.text, self.version = client, uri, text, 1
        self.id = {"textDocument": {"uri": uri}}
        client.documents[uri] = self
        client.published.pop(uri, None)
        item = {"uri": uri, "languageId": language, "version": 1, "text": text}
        client.notify("textDocument/didOpen", {"textDocument": item})

    def range(self, begin, end):
        start, end = (position_of(self.text, at, self.client.encoding) for at in (begin, end))
        return {"start": start, "end": end}

    def text_in(self, span):
        begin, end = (offset_of(self.text, span[k], self.client.encoding) for k in ("start", "end"))
        return self.text[begin:end]

    def change(self, *changes):
        self.version += 1
        document = {"uri": self.uri, "version": self.version}
        params = {"textDocument": document, "contentChanges": changes}
        self.client.notify("textDocument/didChange", params)

    def replace(self, begin, end, text):
        self.change({"range": self.range(begin, end), "text": text})
        self.text = self.text[:begin] + text + self.text[end:]

    def set_text(self, text):
        self.text = text
        self.change({"text": text})

    def append(self, text):
        self.replace(len(self.text), len(self.text), text)

    def save(self):
        path_of(self.uri).write_bytes(self.text.encode())
        self.client.notify("textDocument/didSave", self.id)

    def close(self):
        del self.client.documents[self.uri]
        self.client.notify("textDocument/didClose", self.id)

    def current(self):
        """The diagnostics published for this version, if any have been."""
        published = self.client.published.get(self.uri, {})
        return published["diagnostics"] if published.get("version") == self.version else None

    def diagnostics(self):
        """The first for this version. Through the proxy, those may be clangd's alone."""
        if self.client.pulls:
            return self.client.request("textDocument/diagnostic", self.id)["items"]
        self.client.wait(lambda: self.current() is not None)
        return self.current()

    def words_of(self, diagnostics):
        return [self.text_in(d["range"]) for d in diagnostics if d.get("source") == "spelld"]

    def words(self):
        return self.words_of(self.diagnostics())

    def await_words(self, *words):
        self.client.wait(
            lambda: self.current() is not None and self.words_of(self.current()) == list(words)
        )

    def action_params(self, at, **context):
        """At an offset, or at the start of a piece of text."""
        offset = self.text.index(at) if isinstance(at, str) else at
        context = {"diagnostics": [], **context}
        return {**self.id, "range": self.range(offset, offset), "context": context}

    def actions(self, at, **context):
        return self.client.request("textDocument/codeAction", self.action_params(at, **context))

    def titles(self, at, **context):
        return [action["title"] for action in self.actions(at, **context)]

    def action(self, at, title, **context):
        actions = self.actions(at, **context)
        found = [action for action in actions if action["title"].startswith(title)]
        assert found, f"no {title!r} among {[action['title'] for action in actions]}"
        return found[0]

    def fix(self, at, title, **context):
        return self.client.perform(self.action(at, title, **context))


class Client:
    """Handles the server's messages only while a test waits, so tests need no locks."""

    def __init__(self, command, *, blocking=False, **options):
        """A `blocking` client has no thread to add delay to a benchmark, and never times out."""
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, **options
        )
        self.inbox = queue.Queue()
        self.ids = itertools.count()
        self.encoding, self.pulls, self.info = "utf-16", False, None
        self.documents, self.published, self.responses = {}, {}, {}
        # All that the server has sent, parsed and as bytes.
        self.log, self.bodies = [], []
        # The title that the user picks when asked.
        self.choice = None
        self.handlers = {
            "workspace/applyEdit": lambda params: {"applied": self.apply(params["edit"])},
            "window/showMessageRequest": lambda _: self.choice and {"title": self.choice},
        }
        self.unanswered_methods = set()
        self.reader = None if blocking else threading.Thread(target=self._read_all, daemon=True)
        if self.reader:
            self.reader.start()

    def _read(self):
        """The body of the next message, or None at the end."""
        stream = self.process.stdout
        if header := re.fullmatch(rb"Content-Length: (\d+)\r\n", stream.readline()):
            stream.readline()
            return stream.read(int(header[1]))
        return None

    def _read_all(self):
        while (body := self._read()) is not None:
            self.inbox.put(body)
        self.inbox.put(None)

    def _receive(self, deadline):
        if not self.reader:
            return self._read()
        try:
            return self.inbox.get(timeout=max(0, deadline - time.monotonic()))
        except queue.Empty:
            return None

    def stop(self):
        self.process.terminate()
        self.process.wait(PATIENCE)
        if self.reader:
            self.reader.join(PATIENCE)
        self.process.stdout.close()
        self.process.stdin.close()

    def write(self, data):
        self.process.stdin.write(data)
        self.process.stdin.flush()

    def send(self, **message):
        self.write(frame({"jsonrpc": "2.0", **message}))

    def notify(self, method, params=None):
        self.send(method=method, params=params)

    def begin(self, method, params=None):
        request = next(self.ids)
        self.send(id=request, method=method, params=params)
        return request

    def response(self, request):
        self.wait(lambda: request in self.responses)
        return self.responses.pop(request)

    def request(self, method, params=None):
        response = self.response(self.begin(method, params))
        assert "error" not in response, response
        return response["result"]

    def error(self, method, params=None):
        return self.response(self.begin(method, params))["error"]["code"]

    def execute(self, command, *arguments):
        params = {"command": command, "arguments": arguments}
        return self.request("workspace/executeCommand", params)

    def sync(self):
        """Returns when the spelling server has handled all that was sent."""
        self.error("workspace/executeCommand", {"command": "spelld.nothing"})

    def wait(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            body = self._receive(deadline)
            assert body, f"the server fell silent after {self.log[-4:]}"
            self.bodies.append(body)
            self._handle(json.loads(body))
        return result

    def _handle(self, message):
        self.log.append(message)
        method, params = message.get("method"), message.get("params")
        if method is None:
            self.responses[message["id"]] = message
        elif method == "textDocument/publishDiagnostics":
            self.published[params["uri"]] = params
        elif "id" in message and method not in self.unanswered_methods:
            self.send(id=message["id"], result=self.handlers.get(method, lambda _: None)(params))

    def received(self, method):
        return [message.get("params") for message in self.log if message.get("method") == method]

    def messages(self):
        return [params["message"] for params in self.received("window/showMessage")]

    def questions(self):
        return [params["message"] for params in self.received("window/showMessageRequest")]

    def await_message(self, part):
        return self.wait(lambda: [text for text in self.messages() if part in text])[0]

    def await_progress(self, **fields):
        """Returns the first `$/progress` that has these fields, in itself or in its value."""

        def matches():
            reports = self.received("$/progress")
            return [p for p in reports if fields.items() <= {**p, **p["value"]}.items()]

        return self.wait(matches)[0]

    def await_index(self):
        self.await_progress(token=self.await_progress(title="Indexing words")["token"], kind="end")

    def initialize(self, root, declared, **params):
        params = {"processId": None, "rootUri": root and root.as_uri(), **params}
        self.info = self.request("initialize", {**params, "capabilities": declared})
        self.encoding = self.info["capabilities"].get("positionEncoding", "utf-16")
        self.pulls = "diagnosticProvider" in self.info["capabilities"]
        self.notify("initialized", {})

    def open(self, path, language=""):
        return Document(self, path.as_uri(), path.read_bytes().decode(), language)

    def open_text(self, text, language="cpp", uri=None):
        return Document(self, uri or f"untitled:{next(self.ids)}", text, language)

    def perform(self, action):
        """Returns the result of the action's command."""
        if "edit" in action:
            self.apply(action["edit"])
        command = action if isinstance(action.get("command"), str) else action.get("command")
        return command and self.execute(command["command"], *command["arguments"])

    def apply(self, edit):
        """Changes open buffers, and other files on disk."""
        changes = dict(edit.get("changes", {}))
        for change in edit.get("documentChanges", []):
            uri, version = change["textDocument"]["uri"], change["textDocument"]["version"]
            assert version is None or version == self.documents[uri].version, "a stale edit"
            changes[uri] = change["edits"]
        for uri, edits in changes.items():
            if uri in self.documents:
                self.documents[uri].set_text(self._edited(self.documents[uri].text, edits))
                continue
            saved = path_of(uri).read_bytes().decode()
            text = saved.removeprefix("\ufeff")
            mark = saved[: len(saved) - len(text)]
            path_of(uri).write_bytes((mark + self._edited(text, edits)).encode())
        return True

    def _edited(self, text, edits):
        spans = [
            (
                *(offset_of(text, e["range"][k], self.encoding) for k in ("start", "end")),
                e["newText"],
            )
            for e in edits
        ]
        limit = len(text)
        for begin, end, new_text in sorted(spans, reverse=True):
            assert end <= limit, "overlapping edits"
            text, limit = text[:begin] + new_text + text[end:], begin
        return text


class ServerTest(SandboxTest):
    command = (SPELLD,)

    def write(self, name, content):
        """In one step, since a running server may read the file at any moment."""
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        return super().write(self.scratch / "unfinished", content).replace(path)

    def launch(self, *arguments, command=None, **options):
        log = self.enterContext((self.scratch / "log").open("ab"))
        options = {"env": self.env, "cwd": self.scratch, "stderr": log, **options}
        client = Client([*(command or self.command), *arguments], **options)
        self.addCleanup(client.stop)
        return client

    def start(self, declared=None, *, arguments=(), folder=True, **params):
        client = self.launch(*arguments)
        declared = capabilities() if declared is None else declared
        client.initialize(self.root if folder else None, declared, **params)
        return client

    @contextlib.contextmanager
    def spelling_held_up(self, client):
        """The spelling server handles nothing in the block, and then all that was sent in it."""
        import fcntl  # Windows has none, and the tests of its packages use this file.

        folder = self.home / ".config/spelld"
        folder.mkdir(parents=True)
        lock = os.open(folder, os.O_RDONLY)
        try:
            # Adding a word waits for this lock.
            fcntl.flock(lock, fcntl.LOCK_EX)
            adding = {"command": "spelld.addWord", "arguments": [{"word": "held", "scope": "user"}]}
            request = client.begin("workspace/executeCommand", adding)
            yield
            # The thread that reads answers this itself, when it has queued all that came before.
            client.write(frame(b"{"))
            client.response(None)
        finally:
            os.close(lock)
        self.assertNotIn("error", client.response(request))
