import os
import re
import select
import shutil
import signal
import subprocess
import sys

from lsp_client import capabilities
from proxy_test_case import PROXY, ProxyTest
from sandbox import PATIENCE

TEXT = "int answer = 42;\n/* 😀 we recieve it */ int other = answr;\n"


def sources_of(document):
    return sorted(found["source"] for found in document.current() or [] if "source" in found)


def hover(document, word):
    return {**document.id, "position": document.range(0, document.text.index(word))["end"]}


class MergingTest(ProxyTest):
    def open_file(self, declared=None, **options):
        self.project({"c++/a.cpp": TEXT})
        client = self.start(declared, **options)
        document = client.open(self.root / "c++/a.cpp", "cpp")
        client.wait(lambda: sources_of(document) == ["clang", "spelld"])
        return client, document

    def test_version_is_clangds_even_when_installed_under_its_name(self):
        expected = subprocess.check_output([self.clangd, "--version"])
        (self.home / "clangd").symlink_to(PROXY)
        (self.root / "clangd").symlink_to(self.clangd)
        env = {**self.env, "SPELLD_CLANGD": "", "PATH": f"{self.home}:{self.root}"}
        run = subprocess.check_output(
            [self.home / "clangd", "--version"], env=env, timeout=PATIENCE
        )
        self.assertEqual(run, expected)

    def test_a_copy_that_is_named_clangd_does_not_start_itself(self):
        shutil.copy(PROXY, self.home / "clangd")
        (self.home / "spelld").symlink_to(PROXY.with_name("spelld"))
        env = {**self.env, "SPELLD_CLANGD": "", "PATH": str(self.home)}
        command = [self.home / "clangd", "--version"]
        run = subprocess.run(command, env=env, capture_output=True, check=False, timeout=PATIENCE)
        self.assertIn(b"clangd is not on PATH", run.stderr)

    def test_an_argument_names_clangd(self):
        self.env["SPELLD_CLANGD"] = "no-such-program"
        self.open_file(arguments=[f"--spelld-clangd={self.clangd}"])
        command = [PROXY, "--spelld-clangd=missing", "--version"]
        run = subprocess.run(command, env=self.env, capture_output=True, text=True, check=False)
        self.assertIn("'missing', the clangd that --spelld-clangd names", run.stderr)

    def test_spelling_can_be_switched_off_and_on(self):
        client, document = self.open_file()
        for enable, sources in [(False, ["clang"]), (True, ["clang", "spelld"])]:
            settings = {"spelld": {"enable": enable}}
            client.notify("workspace/didChangeConfiguration", {"settings": settings})
            client.wait(lambda sources=sources: sources_of(document) == sources)

    def test_capabilities_are_merged_and_diagnostics_only_pushed(self):
        client = self.start(capabilities(pull=True), initializationOptions={"fallbackFlags": []})
        merged = client.info["capabilities"]
        self.assertEqual(client.info["serverInfo"]["name"], "clangd")
        self.assertTrue(merged["astProvider"])
        self.assertNotIn("diagnosticProvider", merged)
        self.assertLess(
            {"clangd.applyFix", "spelld.addWord"}, {*merged["executeCommandProvider"]["commands"]}
        )
        self.assertLess(
            {"refactor", "source.fixAll"}, {*merged["codeActionProvider"]["codeActionKinds"]}
        )
        client.open(self.write("a.cpp", "// We recieve it.\n")).await_words("recieve")
        self.assertEqual(client.messages(), [])

    def test_the_editors_log_gets_clangds_command_line(self):
        client = self.start(arguments=["--header-insertion=never"], trace="messages")
        lines = [params["message"] for params in client.received("window/logMessage")]
        self.assertIn(f"starting clangd: {self.clangd} --header-insertion=never", lines)
        self.assertIn(f"workspace folder: {self.root}", lines)

    def test_clangds_encoding_is_adopted(self):
        declared = capabilities(general={"positionEncodings": ["utf-16", "utf-8"]})
        client, document = self.open_file(declared, arguments=["--offset-encoding=utf-8"])
        self.assertEqual((client.encoding, document.words()), ("utf-8", ["recieve"]))

    def test_what_does_not_concern_spelling_passes_byte_for_byte(self):
        self.project({"a.cpp": TEXT + "int deep = " + "-(" * 120 + "1" + ")" * 120 + ";\n"})
        direct = self.launch(command=[self.clangd])
        self.addCleanup(direct.process.kill)  # clangd itself may not end on SIGTERM.
        direct.initialize(self.root, capabilities())
        answers = []
        for client in [direct, self.start()]:
            document = client.open(self.root / "a.cpp")
            for method, params in [
                ("textDocument/hover", hover(document, "answer")),
                ("textDocument/ast", document.id),
                ("no/such", {}),
            ]:
                client.send(id="spelld/1", method=method, params=params)
                client.response("spelld/1")
                answers.append(re.sub(rb"0x[0-9a-f]+", b"address", client.bodies[-1]))
        self.assertEqual(answers[:3], answers[3:])

    def test_both_servers_actions_and_commands_work(self):
        client, document = self.open_file()
        document.fix("recieve", "Add 'recieve' to the project")
        client.wait(lambda: sources_of(document) == ["clang"])
        document.fix("answr", "change 'answr'", diagnostics=document.diagnostics())
        client.wait(lambda: document.current() == [])

        document.set_text("auto value = 1;\n")
        client.wait(lambda: document.current() == [])
        document.fix("auto", "Replace with deduced type")
        self.assertEqual(document.text, "int value = 1;\n")

    def test_one_menu_holds_both_servers_actions(self):
        client, document = self.open_file()
        params = document.action_params(0, diagnostics=document.diagnostics())
        params["range"] = document.range(0, len(TEXT))
        # clangd's deadline runs from spelling's answer, and it answers a file's requests in order.
        with self.spelling_held_up(client):
            request = client.begin("textDocument/codeAction", params)
            client.request("textDocument/hover", hover(document, "answer"))
        titles = {action["title"] for action in client.response(request)["result"]}
        self.assertLess({"Change to 'receive'", "change 'answr' to 'answer'"}, titles)

    def test_spelling_never_waits_for_clangd(self):
        self.record_starts()
        client, document = self.open_file()
        os.kill(self.started_ids()[0], signal.SIGSTOP)
        document.replace(0, 0, "// A seperate line.\n")
        self.assertEqual(document.words(), ["seperate", "recieve"])
        self.assertEqual(document.text_in(document.diagnostics()[0]["range"]), "answr")
        self.assertIn("Change to 'separate'", document.titles("seperate"))

        request = client.begin("textDocument/codeAction", document.action_params("42"))
        client.notify("$/cancelRequest", {"id": request})
        self.assertEqual(client.response(request)["error"]["code"], -32800)
        document.close()
        client.wait(lambda: client.published[document.uri]["diagnostics"] == [])


class SupervisionTest(ProxyTest):
    def test_a_dead_clangd_is_restarted_with_the_open_documents_a_few_times(self):
        self.record_starts()
        client = self.start()
        document = client.open(self.write("a.cpp", "// We recieve it.\n"))
        for attempt in range(4):
            document.append(f"int unsaved{attempt};\n")
            params = hover(document, f"unsaved{attempt}")
            self.assertIn(f"unsaved{attempt}", str(client.request("textDocument/hover", params)))
            os.kill(self.started_ids()[-1], signal.SIGSTOP)
            pending = client.begin("textDocument/hover", params)
            client.sync()
            os.kill(self.started_ids()[-1], signal.SIGKILL)
            self.assertIn("clangd", client.response(pending)["error"]["message"])
        client.await_message("keeps stopping")
        self.assertEqual(len(self.started_ids()), 4)
        self.assertEqual(client.error("textDocument/hover", params), -32803)
        document.fix("recieve", "Change to")
        self.assertEqual(document.words(), [])

    def test_ids_of_a_dead_clangd_are_not_used_again(self):
        self.record_starts()
        self.project({"a.cpp": TEXT})
        client = self.start()
        client.unanswered_methods.add("window/workDoneProgress/create")
        client.open(self.root / "a.cpp")

        def asked():
            token = {"token": "backgroundIndexProgress"}
            return [message["id"] for message in client.log if message.get("params") == token]

        client.wait(asked)
        os.kill(self.started_ids()[0], signal.SIGKILL)
        client.wait(lambda: len(asked()) == 2)
        self.assertNotEqual(*asked())
        client.send(id=asked()[1], result=None)
        client.wait(lambda: client.received("$/progress"))

    def test_spelling_goes_on_without_clangd(self):
        for program, arguments, notice in [
            (self.clangd, ["--no-such-option"], "keeps stopping"),
            ("no-such-clangd", [], "no-such-clangd"),
        ]:
            self.env["SPELLD_CLANGD"] = program
            client = self.start(arguments=arguments)
            client.await_message(notice)
            document = client.open(self.write("a.cpp", "int maxLenght;\n"))
            client.await_index()
            document.fix("Lenght", "Rename")
            self.assertEqual((document.text, document.words()), ("int maxLength;\n", []))

    def test_no_child_outlives_the_proxy(self):
        def leave(client):
            client.request("shutdown")
            client.notify("exit")
            self.assertEqual(client.process.wait(PATIENCE), 0)

        endings = [leave, lambda c: c.process.stdin.close(), lambda c: c.process.terminate()]
        if sys.platform == "linux":
            endings.append(lambda client: client.process.kill())
        self.record_starts()
        for end in endings:
            # The pipe ends when the last process that holds it has gone.
            watched, held = os.pipe()
            self.addCleanup(os.close, watched)
            client = self.launch(pass_fds=[held])
            os.close(held)
            client.initialize(None, {})
            os.kill(self.started_ids()[-1], signal.SIGSTOP)
            end(client)
            self.assertTrue(select.select([watched], [], [], PATIENCE)[0])
