"""The release build for Linux needs nothing of the machine that it runs on."""

import empty_root


class StaticTest(empty_root.EmptyRootTest):
    def test_the_launcher_starts_the_proxy(self):
        run = self.spelld("--version", program="spelld-clangd")
        self.assertIn("clangd is not on PATH", run.stderr)

    def test_the_launcher_holds_no_tables_and_says_so_when_it_is_alone(self):
        programs = self.scratch / "opt/bin"
        sizes = [(programs / name).stat().st_size for name in ("spelld-clangd", "spelld")]
        self.assertLess(sizes[0] * 8, sizes[1])
        (programs / "spelld").unlink()
        run = self.spelld(program="spelld-clangd")
        self.assertEqual(run.returncode, 2)
        self.assertIn("cannot start /opt/bin/spelld, which must be in the same folder", run.stderr)
