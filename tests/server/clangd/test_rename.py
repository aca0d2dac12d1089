from lsp_client import capabilities
from proxy_test_case import ProxyTest

RENAME = "Rename 'maxLenght' to 'maxLength'"
FILES = {
    "a.h": "// maxLenght is a limit.\nint maxLenght();\n",
    "a.cpp": '#include "a.h"\nint maxLenght() { return 1; }\n',
    "b.cpp": '#include "a.h"\n/* é😀 */ int twice() { return 2 * maxLenght(); }\n',
}


class RenameTest(ProxyTest):
    def open_project(self, files, declared=None, arguments=(), **options):
        self.files = files
        self.project(files, **options)
        self.client = self.start(declared, arguments=arguments)
        self.document = self.client.open(self.root / "a.cpp", "cpp")

    def texts(self):
        return {**{name: self.read(name) for name in self.files}, "a.cpp": self.document.text}

    def assert_renamed(self, word="Lenght", right="Length"):
        expected = {name: text.replace(word, right) for name, text in self.files.items()}
        self.assertEqual(self.texts(), expected)

    def assert_asks_first(self, *parts, word="Lenght", right="Length"):
        self.client.choice = "Cancel"
        self.assertFalse(self.document.fix(word, "Rename"))
        self.assertEqual(self.texts(), self.files)
        for part in parts:
            self.assertIn(part, self.client.questions()[0])
        self.client.choice = "Replace everywhere"
        self.assertTrue(self.document.fix(word, "Rename"))
        self.assert_renamed(word, right)

    def assert_refuses(self, reason, name="maxLenght"):
        self.client.choice = "Replace everywhere"
        position = self.document.range(0, self.document.text.index(name))["end"]
        argument = {"uri": self.document.uri, "position": position, "name": name}
        self.assertFalse(self.client.execute("spelld.rename", {**argument, "newName": "maxLength"}))
        self.client.await_message(reason)
        self.assertEqual((self.texts(), self.client.questions()), (self.files, []))

    def test_three_files_straight_after_start_up(self):
        self.open_project(FILES, capabilities(encoding="utf-8"))
        action = self.document.actions("Lenght")[0]
        self.assertEqual((action["title"], action["isPreferred"]), (RENAME, True))
        self.assertTrue(self.client.perform(action))
        self.assertEqual(self.client.questions(), [])
        self.assert_renamed()
        self.client.await_progress(title=RENAME)
        self.document.save()
        self.assert_compiles()

    def test_the_index_is_awaited_for_a_client_that_declares_nothing(self):
        self.open_project({**FILES, "c.cpp": "\ufeffint maxLenght();\r\n"}, {})
        self.assertTrue(self.document.fix("Lenght", RENAME))
        self.assertEqual((self.client.questions(), self.client.received("$/progress")), ([], []))
        self.assert_renamed()

    def open_while_indexing(self, files):
        self.project(files)
        client = self.start()
        client.unanswered_methods.add("window/workDoneProgress/create")
        document = client.open(self.root / "a.cpp")
        # clangd reports nothing, and so never the end, until its token is accepted.
        client.wait(lambda: "backgroundIndexProgress" in str(client.log))
        client.unanswered_methods.clear()
        return client, document

    def test_a_name_that_one_file_uses_needs_no_index(self):
        _, document = self.open_while_indexing({"a.cpp": "static int maxLenght;\n"})
        self.assertTrue(document.fix("Lenght", RENAME))
        self.assertEqual(document.text, "static int maxLength;\n")

    def test_the_wait_shows_progress_and_can_be_cancelled(self):
        # However far its index has come, clangd's first edit leaves out a macro's body.
        files = {**FILES, "m.h": "#define LIMIT maxLenght()\n"}
        client, document = self.open_while_indexing(files)
        command = document.action("Lenght", RENAME)["command"]
        request = client.begin("workspace/executeCommand", command)
        token = client.await_progress(message="Waiting for clangd's index")["token"]
        client.notify("window/workDoneProgress/cancel", {"token": token})
        self.assertEqual(client.response(request)["error"]["code"], -32800)
        client.await_progress(token=token, kind="end")
        self.assertEqual(client.received("workspace/applyEdit"), [])

    def test_a_plain_word_is_left_in_the_comments_of_other_files(self):
        self.open_project({"a.cpp": "int lenght; // Its lenght.\n", "b.cpp": "// A lenght.\n"})
        self.assertTrue(self.document.fix("lenght", "Rename"))
        self.assertEqual(self.texts(), {**self.files, "a.cpp": "int length; // Its length.\n"})

    def test_an_inactive_branch(self):
        text = '#include "a.h"\n#ifdef OTHER\nint other = maxLenght();\n#endif\n'
        self.open_project({**FILES, "c.cpp": text})
        self.assert_asks_first("1 line in 1 file", "c.cpp:3: int other = maxLenght();")

    def test_a_macro_body(self):
        self.open_project({**FILES, "m.h": "#define LIMIT maxLenght()\n"})
        self.assert_asks_first("1 line in 1 file", "m.h:1: #define LIMIT")

    def test_dependent_template_code(self):
        text = (
            "struct S { int maxLenght; };\ntemplate <class T> int f(T t) { return t.maxLenght; }\n"
        )
        self.open_project({"a.cpp": text + "int one = f(S{});\n"})
        self.assert_asks_first("1 line in 1 file", "a.cpp:2:")

    def test_tablegen_and_files_outside_the_database(self):
        more = {"x.td": "def X { code c = [{ maxLenght() }]; }\n", "c.cpp": FILES["b.cpp"]}
        self.open_project({**FILES, **more}, unlisted=["c.cpp"])
        self.assert_asks_first("2 lines in 2 files", "c.cpp:2:", "x.td:1:")

    def test_with_the_index_off(self):
        self.open_project(FILES, arguments=["--background-index=false"])
        self.assert_asks_first("b.cpp:2", "index of clangd is unfinished")

    def test_from_inside_an_inactive_branch(self):
        self.open_project({"a.cpp": "#ifdef OTHER\nint maxLenght;\n#endif\n"})
        self.assert_asks_first("a.cpp:2")

    def test_a_macro(self):
        self.open_project({"a.cpp": "#define MAX_LENGHT 1\nint one = MAX_LENGHT;\n"})
        self.assert_asks_first("not a supported kind", "a.cpp:2", word="LENGHT", right="LENGTH")

    def test_more_than_fifty_files(self):
        users = {f"u{n}.cpp": f'#include "a.h"\nint v{n} = maxLenght();\n' for n in range(52)}
        self.open_project({**FILES, **users})
        self.assert_asks_first("limit 50", "more")

    def test_a_clash(self):
        self.open_project({"a.cpp": "int maxLenght;\nint maxLength;\n"})
        self.assert_refuses("conflict")

    def test_a_macro_that_clashes(self):
        self.open_project({"a.cpp": "#define maxLenght 1\n#define maxLength 2\n"})
        self.assert_refuses("already in use")

    def test_a_new_name_that_is_a_macro(self):
        source = '#include "m.h"\nstatic int maxLenght;\n'
        self.open_project({"m.h": "#define maxLength 2\n", "a.cpp": source})
        self.assertFalse(self.document.fix("Lenght", RENAME))
        self.assertIn("already a name in m.h", self.client.questions()[0])
        self.assertEqual(self.texts(), self.files)

    def test_a_system_header(self):
        files = {
            "system/s.h": "int maxLenght();\n",
            "a.cpp": "#include <s.h>\nint a = maxLenght();\n",
        }
        self.open_project(files, flags=["-isystem", "system"])
        self.assert_refuses("system/s.h")

    def test_a_macro_from_outside_the_project(self):
        (self.home / "s.h").write_text("#define maxLenght 1\n")
        files = {"a.cpp": "#include <s.h>\nint a = maxLenght;\n"}
        self.open_project(files, flags=["-isystem", str(self.home)])
        self.assert_refuses("outside the project")
