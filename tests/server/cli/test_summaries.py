"""What `check` and `fix` say at the end: where the findings are, and which lines grew too long."""

import re

from sandbox import SandboxTest


class LargeRunTest(SandboxTest):
    def test_a_large_run_says_where_the_findings_are_and_what_to_do(self):
        self.git("init")
        line = 'f("It is larger then the other one.");\n'
        self.write("src/io/deep/a.c", line * 30)
        self.write("src/io/b.c", line * 10)
        self.write("src/ui/c.c", 'f("It is in the the list of files.");\n' * 10)
        for command in ["check", "fix"]:
            summary = self.spelld(command).stderr
            self.assertIn("By folder: src/io/ 40, src/ui/ 10.\n", summary)
            self.assertIn("By word: 'then' 40, 'the the' 10.\n", summary)
            self.assertIn("each of the 2 words, with `spelld plan", summary)
        self.assertEqual(self.spelld("check", "src/io").stderr.count("\n"), 1)
        self.assertEqual(self.spelld("check", "--quiet").stderr, "")


def line_of(columns, start="//"):
    """A comment of that width, which its fix makes one column wider."""
    return f"{start} It has occured ".ljust(columns, "-") + "\n"


class ColumnLimitTest(SandboxTest):
    def long_lines(self, *arguments, **options):
        summary = self.spelld("fix", *arguments, **options).stderr
        return re.findall(r"(?m)^(\S+:\d+): \d+ columns, and the limit is (\d+)$", summary)

    def setUp(self):
        super().setUp()
        self.git("init")

    def test_only_lines_that_cross_the_limit_are_listed(self):
        self.write(".clang-format", "ColumnLimit: 40\n")
        text = "\n".join([line_of(39), line_of(40), line_of(41)]).replace("\n", "\r\n")
        for arguments in [["--dry-run"], [], ["--plan=-"]]:
            self.write("a.c", text)
            found = self.long_lines(*arguments, input="fix occured -> occurred")
            self.assertEqual(found, [("a.c:3", "40")])

    def test_clang_format_is_read_as_clang_format_reads_it(self):
        sections = (
            "---\nColumnLimit: 30\n---\nLanguage: Java\nColumnLimit: 70\n"
            "---\nLanguage: Cpp\nColumnLimit: 60\n"
        )
        styles = {
            "google": ("BasedOnStyle: Google\n", 80),
            "inherits": ("BasedOnStyle: InheritParentConfig\n", 50),
            "sections": (sections, 60),
        }
        self.write(".clang-format", "ColumnLimit: 50\n")
        for folder, (style, limit) in styles.items():
            self.write(f"{folder}/.clang-format", style)
            self.write(f"{folder}/a.cpp", line_of(limit))
        for folder, style in [("off", "DisableFormat: true\n"), ("zero", "ColumnLimit: 0\n")]:
            self.write(f"{folder}/_clang-format", style)
            self.write(f"{folder}/a.cpp", line_of(50) + line_of(80))
        self.write("a.py", line_of(50, "#"))
        expected = [(f"{folder}/a.cpp:1", str(limit)) for folder, (_, limit) in styles.items()]
        self.assertEqual(self.long_lines(), expected)

    def test_editorconfig_sets_the_limit_by_section_and_folder(self):
        self.write(
            ".editorconfig",
            "root = true\n[*]\nmax_line_length = 40\ntab_width = 4\n"
            "[*.{py,sh}]\nmax_line_length = 50\n[lib/**.c]\nmax_line_length = 60\n",
        )
        self.write("free/.editorconfig", "[*]\nmax_line_length = off\n")
        self.write("a.c", "\t" + line_of(36, "// é"))
        self.write("b.py", line_of(40, "#") + line_of(50, "#"))
        self.write("free/c.c", line_of(40))
        self.write("lib/deep/d.c", line_of(60))
        expected = [("a.c:1", "40"), ("b.py:2", "50"), ("lib/deep/d.c:1", "60")]
        self.assertEqual(self.long_lines(), expected)
