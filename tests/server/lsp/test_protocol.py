"""The life cycle, and input that is wrong."""

import fcntl
import os
import subprocess

from lsp_client import ServerTest, capabilities, frame
from sandbox import PATIENCE

PARSE_ERROR, INVALID_REQUEST, NO_METHOD, INVALID_PARAMS = -32700, -32600, -32601, -32602
TYPO = "// We recieve the message.\n"


def message(method, params=None, **more):
    return frame({"jsonrpc": "2.0", "method": method, "params": params, **more})


def opening(text):
    item = {"uri": "untitled:1", "languageId": "cpp", "version": 1, "text": text}
    return message("initialize", {}, id=1) + message("textDocument/didOpen", {"textDocument": item})


class LifeCycleTest(ServerTest):
    def test_requests_are_served_only_between_initialize_and_shutdown(self):
        client = self.launch("--stdio")
        self.assertEqual(client.error("textDocument/codeAction"), -32002)
        client.open_text(TYPO)
        client.initialize(None, {})
        self.assertEqual(client.info["serverInfo"]["name"], "spelld")
        self.assertEqual(client.error("initialize", {}), INVALID_REQUEST)
        self.assertEqual(client.error("textDocument/hover", {}), NO_METHOD)
        self.assertIsNone(client.request("shutdown"))
        self.assertEqual(client.error("textDocument/codeAction"), INVALID_REQUEST)
        client.notify("exit")
        self.assertEqual(client.process.wait(PATIENCE), 0)
        self.assertEqual(client.published, {})

    def test_exit_without_shutdown_fails(self):
        client = self.start()
        client.notify("exit")
        self.assertEqual(client.process.wait(PATIENCE), 1)

    def test_it_ends_when_the_client_vanishes(self):
        client = self.start()
        client.write(b"Content-Length: 100\r\n\r\n{")
        client.process.stdin.close()
        self.assertEqual(client.process.wait(PATIENCE), 1)

    def test_it_ends_when_the_client_closes_only_its_output(self):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(self.command, env=self.env, **pipes) as server:
            server.stdout.close()
            server.stdin.write(opening(TYPO))
            server.stdin.flush()
            self.assertEqual(server.wait(PATIENCE), 1)

    def test_a_conversation_in_a_file_is_answered_and_the_stream_left_blocking(self):
        script = self.write("script", opening(TYPO) + message("shutdown", id=2) + message("exit"))
        with script.open("rb") as stream:
            run = self.spelld(stdin=stream)
            self.assertFalse(fcntl.fcntl(stream, fcntl.F_GETFL) & os.O_NONBLOCK)
        self.assertEqual(run.returncode, 0)
        self.assertIn("recieve", run.stdout)
        self.assertTrue(run.stdout.endswith('"id":2,"result":null}'))

    def test_a_client_that_reads_nothing_blocks_nothing(self):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(self.command, env=self.env, **pipes) as server:
            server.stdin.write(opening(TYPO * 1000))
            for request in range(2, 5000):
                server.stdin.write(message("nothing", id=request))
            server.stdin.write(message("shutdown", id=0) + message("exit"))
            server.stdin.flush()
            self.assertEqual(server.wait(PATIENCE), 0)

    def test_a_cancelled_request_is_answered_once(self):
        client = self.start()
        client.unanswered_methods.add("workspace/applyEdit")
        document = client.open_text(TYPO)
        params = {"command": "spelld.fixAll", "arguments": [{"uri": document.uri}]}
        request = client.begin("workspace/executeCommand", params)
        client.wait(lambda: client.received("workspace/applyEdit"))
        [asked] = [m["id"] for m in client.log if m.get("method") == "workspace/applyEdit"]
        client.notify("$/cancelRequest", {"id": request})
        self.assertEqual(client.response(request)["error"]["code"], -32800)
        client.send(id=asked, result={"applied": True})
        client.notify("$/cancelRequest", {"id": "unknown"})
        client.sync()
        self.assertEqual(client.responses, {})


class BadInputTest(ServerTest):
    def test_each_malformed_message_gets_its_error(self):
        client = self.start()
        deep = b'{"jsonrpc":"2.0","id":"deep","method":"m","params":' + b"[" * 1_000_000
        for data, request, code in [
            (frame(b"{"), None, PARSE_ERROR),
            (frame(b""), None, PARSE_ERROR),
            (frame(b'{"jsonrpc":"2.0","id":1,"method":"\xff"}'), None, PARSE_ERROR),
            (frame(b"[" * 1_000_000), None, PARSE_ERROR),
            (frame(deep), "deep", PARSE_ERROR),
            (b"Content-Length: 99999999999999\r\n\r\n", None, PARSE_ERROR),
            (frame([]), None, INVALID_REQUEST),
            (frame({"id": "a", "method": "shutdown"}), "a", INVALID_REQUEST),
            (frame({"jsonrpc": "2.0", "id": "b", "method": 5}), "b", INVALID_REQUEST),
            (frame(b'{"jsonrpc":"2.0","id":1e999,"method":"m"}'), None, INVALID_REQUEST),
            (message("shutdown", id=[1]), None, INVALID_REQUEST),
            (message("textDocument/codeAction", 7, id="c"), "c", INVALID_PARAMS),
            (message("workspace/executeCommand", {"command": 1}, id="d"), "d", INVALID_PARAMS),
        ]:
            with self.subTest(data=data[:70]):
                client.write(data)
                self.assertEqual(client.response(request)["error"]["code"], code)
        self.assertEqual(client.open_text(TYPO).words(), ["recieve"])

    def test_bad_notifications_and_arguments_are_survived(self):
        client = self.start()
        document = client.open_text(TYPO)
        unopened = {"textDocument": {"uri": "file:///none", "version": 2}, "contentChanges": []}
        for params in [None, 3, [], {"textDocument": 1, "event": [], "changes": [1]}, unopened]:
            for method in ["didOpen", "didChange", "didSave", "didClose"]:
                client.notify(f"textDocument/{method}", params)
            for method in ["Configuration", "WatchedFiles", "WorkspaceFolders"]:
                client.notify(f"workspace/didChange{method}", params)
            for command in ["addWord", "applyEdit", "fixAll", "rename"]:
                call = {"command": f"spelld.{command}", "arguments": [params]}
                self.assertEqual(client.error("workspace/executeCommand", call), INVALID_PARAMS)
        client.send(id="never asked", result=1)
        self.assertEqual(document.words(), ["recieve"])

    def test_lower_case_headers_split_at_every_byte(self):
        client = self.launch()
        for byte in opening("// 😀 recieve it\n").replace(b"Content-Length", b"content-length"):
            client.write(bytes([byte]))
        client.wait(lambda: client.published)
        self.assertEqual(len(client.published["untitled:1"]["diagnostics"]), 1)

    def test_ranges_past_the_end_or_inside_a_character_are_clamped(self):
        client = self.start(capabilities(pull=True))
        document = client.open_text("// 😀 one\n// two")

        def insert(line, character, text):
            position = {"line": line, "character": character}
            document.change({"range": {"start": position, "end": position}, "text": text})

        insert(0, 4, "recieve ")
        insert(0, 2**32 - 1, " seperate ")
        insert(70, 0, " occured ")
        document.text = "// recieve 😀 one seperate \n// two occured "
        self.assertEqual(document.words(), ["recieve", "seperate", "occured"])

    def test_a_million_letters_in_an_unclosed_comment(self):
        document = self.start().open_text(f"/* {'a' * 10**6}\nWe recieve the message")
        self.assertEqual(document.words(), ["recieve"])
        self.assertEqual(document.titles(500_000), [])

    def test_limits_are_announced(self):
        client = self.start(initializationOptions={"forbidden-words": ["message"]})
        self.assertEqual(len(client.open_text("// A message.\n" * 5001).diagnostics()), 5000)
        client.await_message("first 5000 findings")
        client.open_text("x" * (64 * 2**20 + 1))
        client.await_message("larger than 64 MB")
