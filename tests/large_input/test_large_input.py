"""Input so large that a check whose time grew with its square would never end."""

import subprocess

from sandbox import SandboxTest

MEGABYTE = 2**20
TYPO = "We recieve the data.\n"


class LargeInputTest(SandboxTest):
    def test_a_line_of_fifty_megabytes_is_checked_and_fixed(self):
        line = "// " + "some text " * 5 * MEGABYTE
        path = self.write("a.c", line + TYPO)
        [finding] = self.findings()
        self.assertEqual((finding["word"], finding["column"]), ("recieve", len(line) + 4))
        self.assertEqual(self.spelld("fix").returncode, 0)
        self.assertTrue(path.read_text() == line + TYPO.replace("recieve", "receive"))

    def test_endless_standard_input_is_refused(self):
        with subprocess.Popen(["yes"], stdout=subprocess.PIPE) as writer:
            run = self.spelld("check", "-", stdin=writer.stdout)
        self.assertEqual(run.returncode, 2)
        self.assertIn("larger than the limit", run.stderr)

    def test_a_line_of_one_piece_repeated(self):
        names = ["a.cpp", "a.html", "a.js", "a.md", "a.py", "a.sh"]
        for piece in ["qzxWvk", "qzxwvk_", "é", "a'", "a-", "a.", "(", "[a](", "<a ", "`${", "/*"]:
            with self.subTest(piece):
                for name in names:
                    self.write(name, f"{TYPO}\n" + piece * (2 * MEGABYTE // len(piece)))
                self.assertIn("a.md", [finding["path"] for finding in self.findings(*names)])
