"""Slips in names: undeclared ones, documented parameters, and those of files and folders."""

import json

from sandbox import SandboxTest


class NamesTest(SandboxTest):
    def setUp(self):
        super().setUp()
        self.git("init")

    def words(self, *arguments):
        return [(found["word"], found["suggestions"][0]) for found in self.findings(*arguments)]

    def commit(self):
        self.git("add", ".")
        self.git("commit", "-m", "Start")

    def test_a_slip_for_a_declared_name_is_fixed_at_that_use_alone(self):
        declaration = "def flush_pending_messages():\n    pass\n"
        self.write("a.py", declaration)
        self.write("b.py", "import a\na.flush_pending_mesages()\n")
        self.assertEqual(self.words(), [("mesages", "messages")])
        self.assertIn("does not declare", self.spelld("check").stdout)
        self.spelld("fix")
        self.assertIn("mesages", self.read("b.py"))
        self.spelld("fix", "--interactive", input="1\n")
        self.assertEqual(self.read("b.py"), "import a\na.flush_pending_messages()\n")
        self.assertEqual(self.read("a.py"), declaration)

    def test_a_slip_for_a_name_that_the_file_uses_often(self):
        self.write(
            "a.js", "app.connection.open();\napp.connection.ping();\napp.conenction.end();\n"
        )
        self.assertEqual(self.words(), [("conenction", "connection")])

    def test_a_name_of_a_library_is_quiet_and_explained_so(self):
        self.write("a.py", "# We receive a frame, then receive more.\nradio.recieve()\n")
        self.assertEqual(self.words(), [])
        self.assertRegex(self.spelld("explain", "recieve").stdout, "^'recieve' is not reported")
        self.write("b.md", "You will recieve a letter.\n")
        self.assertRegex(self.spelld("explain", "recieve").stdout, "^'recieve' is reported")

    def test_documentation_commands_and_parameters(self):
        self.write("a.h", "/// @breif Draws.\n/// @param[in] dpth how far\nvoid draw(int depth);\n")
        self.write(
            "b.py", 'def cut(width):\n    """Cuts.\n\n    :param int wdth: how far\n    """\n'
        )
        self.write("c.h", "/// @tparam T any\n/// @param dpth how far\nvoid draw(int size);\n")
        self.assertEqual(self.words(), [("breif", "brief"), ("dpth", "depth"), ("wdth", "width")])

    def test_each_path_is_reported_once_and_can_be_renamed(self):
        for name in ["enviroment/a.c", "enviroment/b.c", "recieve_loop.c", "testdata/recieve.c"]:
            self.write(name, "int x;\n")
        self.assertEqual(
            [(f["path"], f["line"], f["column"], f["context"]) for f in self.findings()],
            [("enviroment/a.c", 1, 1, "path"), ("recieve_loop.c", 1, 1, "path")],
        )
        self.assertIn("path | recieve_loop.c", self.spelld("check", "--format=rich").stdout)
        results = json.loads(self.spelld("check", "--format=sarif").stdout)["runs"][0]["results"]
        self.assertEqual(["fixes" in result for result in results], [False, False])
        self.spelld("fix")
        self.assertEqual(len(self.findings()), 2)
        self.spelld("fix", "--interactive", input="1\n1\n")
        self.assertEqual(self.read("environment/b.c") + self.read("receive_loop.c"), "int x;\n" * 2)

    def test_words_and_baselines_silence_paths(self):
        self.write("enviroment/b.c", "int x;\n")
        self.write("recieve.c", "int x;\n")
        self.write(".spelld-words.txt", "recieve\n")
        self.assertEqual(self.words(), [("enviroment", "environment")])
        baseline = self.scratch / "baseline"
        self.spelld("check", f"--write-baseline={baseline}")
        self.write("enviroment/a.c", "int y;\n")
        self.assertEqual(self.words(f"--baseline={baseline}"), [])

    def test_only_new_paths_are_in_a_diff(self):
        self.write("enviroment/recieve.c", "int x;\n")
        self.write("old.c", "int moved;\n")
        self.commit()
        self.write("enviroment/recieve.c", "int y;\n")
        self.write("enviroment/seperator.c", "int z;\n")
        self.git("mv", "old.c", "paramater.c")
        self.assertEqual(self.words("--staged"), [("paramater", "parameter")])
        self.assertEqual(
            self.words("--diff"), [("seperator", "separator"), ("paramater", "parameter")]
        )

    def test_new_lines_do_not_vouch_for_their_words(self):
        self.write("a.py", "# The dispatcher runs each job.\n")
        self.commit()
        for number in range(30):
            self.write(f"job{number}.py", "# Ask the dispatcer for a job.\ndispatcer = 1\n")
        self.git("add", ".")
        for option in ["--diff", "--staged"]:
            self.assertEqual(self.words(option), [("dispatcer", "dispatcher")] * 60)

    def test_explain_gives_the_language_and_role_of_a_file(self):
        self.write("testdata/a.py", "x = 1\n")
        self.assertRegex(
            self.spelld("explain", "testdata/a.py").stdout,
            r"(?is)language is python.*role is data: ",
        )
