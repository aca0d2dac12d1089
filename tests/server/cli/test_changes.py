"""`--diff` and `--staged`."""

import os
import signal

from sandbox import SandboxTest

OLD = "// We recieve the data.\n" + "".join(f"int x{n};\n" for n in range(9))
NEW = "// Keep it seperate.\n"


class ChangesTest(SandboxTest):
    def setUp(self):
        super().setUp()
        self.git("init", "--initial-branch=main")

    def commit(self, **files):
        for name, text in files.items():
            self.write(name + ".c", text)
        self.git("add", "--all")
        self.git("commit", "--allow-empty", "--message=Change")

    def places(self, *arguments, **options):
        return [(each["path"], each["line"]) for each in self.findings(*arguments, **options)]

    def test_new_lines_and_untracked_files(self):
        self.commit(a=OLD, b=OLD, gone=NEW)
        self.assertEqual(self.places("--diff"), [])
        self.write("a.c", NEW + OLD + "++ b/b.c\n" + NEW)
        self.write("new.c", OLD)
        self.write("ignored.c", OLD)
        self.write(".gitignore", "ignored.c\n")
        (self.root / "gone.c").unlink()
        self.assertEqual(self.places("--diff"), [("a.c", 1), ("a.c", 13), ("new.c", 1)])
        self.assertEqual(self.places("--diff", "new.c", "b.c"), [("new.c", 1)])

    def test_since_the_merge_base(self):
        self.commit(a=OLD)
        self.git("branch", "topic")
        self.commit(a=OLD.replace("recieve", "receive"))
        self.git("switch", "topic")
        self.commit(a=OLD + NEW)
        self.assertEqual(self.places("--diff"), [])
        self.assertEqual(self.places("--diff=main"), [("a.c", 11)])
        self.assertEqual(self.places("--diff=main", "--staged"), [("a.c", 11)])

    def test_a_renamed_file_is_not_new_even_seen_from_its_new_folder(self):
        self.commit(a=OLD, b=NEW)
        self.write("b.c", NEW + NEW)
        (self.root / "sub").mkdir()
        self.git("mv", "a.c", "sub/a.c")
        self.write("sub/a.c", OLD + NEW)
        self.write("sub/new.c", NEW)
        self.assertEqual(self.places("--diff", cwd=self.root / "sub"), [("a.c", 11), ("new.c", 1)])
        self.assertEqual(self.places("--staged"), [])

    def test_staged_content_is_checked_and_not_the_saved_file(self):
        self.commit(a=OLD, b=OLD)
        self.write("a.c", OLD + NEW)
        self.write("c.c", NEW)
        self.git("add", ".")
        self.write("a.c", "\n\n" + OLD)
        self.write("b.c", OLD + NEW)
        self.write("untracked.c", NEW)
        (self.root / "c.c").unlink()
        self.assertEqual(self.places("--staged"), [("a.c", 11), ("c.c", 1)])

    def test_before_the_first_commit(self):
        self.write("a.c", NEW)
        self.git("add", ".")
        self.write("b.c", NEW)
        self.assertEqual(self.places("--staged"), [("a.c", 1)])
        self.assertEqual(self.places("--diff"), [("a.c", 1), ("b.c", 1)])

    def test_what_is_no_source_is_skipped(self):
        self.commit()
        self.write("spelld.toml", "exclude = ['old']\n")
        self.write("old/a.c", NEW)
        self.write("image.png", b"\x89PNG\0\0\n we recieve it\n")
        (self.root / "link").symlink_to("we recieve it")
        self.git("init", "nested")
        self.assertEqual(self.places("--diff"), [])
        (self.root / "nested/.git").rename(self.scratch / "moved")
        self.git("add", ".")
        self.assertEqual(self.places("--diff") + self.places("--staged"), [])

    def test_odd_file_names(self):
        names = ["-a", ":(top)*", "a\tb\nc\x07", 'a "b"\\', "a b", "b/é", os.fsdecode(b"\xe9")]
        self.commit(**dict.fromkeys(names, OLD))
        for name in names:
            self.write(name + ".c", OLD + NEW)
        self.git("add", ".")
        expected = [(os.fsencode(name).decode(errors="replace") + ".c", 11) for name in names]
        for quoted in ["true", "false"]:
            self.git("config", "core.quotePath", quoted)
            self.assertEqual(self.places("--diff"), expected)
            self.assertEqual(self.places("--staged"), expected)

    def test_git_settings_make_no_difference(self):
        self.write(".gitattributes", "a.c diff=own\nb.c -diff\n")
        self.commit(a="\n" + OLD, b=OLD, c=OLD + OLD)
        self.git("mv", "c.c", "d.c")
        self.write("a.c", "\n" + OLD.replace("int x0;\n", NEW))
        self.write("b.c", NEW + OLD)
        for setting in [
            "diff.noprefix=true",
            "diff.mnemonicPrefix=true",
            "diff.renames=false",
            "diff.interHunkContext=9",
            "diff.suppressBlankEmpty=true",
            "diff.external=false",
            "diff.own.command=false",
            "diff.own.textconv=false",
            "color.ui=always",
        ]:
            self.git("config", *setting.split("="))
        self.env |= {"GIT_DIFF_OPTS": "-u9", "GIT_EXTERNAL_DIFF": "false"}
        self.assertEqual(self.places("--diff"), [("a.c", 3), ("b.c", 1)])

    def test_under_a_parent_that_ignores_its_children(self):
        self.write("a.c", NEW)
        ignoring = {"preexec_fn": lambda: signal.signal(signal.SIGCHLD, signal.SIG_IGN)}
        self.assertEqual(self.places("--diff", **ignoring), [("a.c", 1)])

    def test_a_change_of_line_ends_makes_nothing_new(self):
        self.commit(a=OLD, b=NEW.strip())
        self.write("a.c", (OLD + NEW).replace("\n", "\r\n"))
        self.write("b.c", NEW + "int x;")
        self.assertEqual(self.places("--diff"), [("a.c", 11)])

    def test_fix_only_new_lines(self):
        self.commit(a=OLD)
        path = self.write("a.c", OLD + NEW)
        self.assertEqual(self.spelld("fix", "--diff").returncode, 0)
        self.assertEqual(path.read_text(), OLD + "// Keep it separate.\n")

    def assert_fails(self, cause, *arguments, **options):
        run = self.spelld("check", *arguments, **options)
        self.assertEqual(run.returncode, 2)
        self.assertIn(cause, run.stderr)

    def test_a_base_that_a_shallow_clone_lacks_is_an_error(self):
        self.commit(a=OLD)
        self.git("switch", "--create", "topic")
        self.commit(a=OLD + NEW)
        clone = self.scratch / "clone"
        self.git("clone", "--depth=1", "--no-single-branch", self.root.as_uri(), clone)
        for revision in ["origin/main", "HEAD~1"]:
            self.assert_fails("shallow", f"--diff={revision}", cwd=clone)
        self.assertEqual(self.places("--diff", cwd=clone), [])

    def test_other_errors(self):
        self.commit(a=OLD)
        self.assert_fails("'nowhere'", "--diff=nowhere")
        self.assert_fails("'--all'", "--diff=--all")
        self.assert_fails("--diff=REV", "--diff", "main")
        self.assert_fails("need git", "--staged", env={**self.env, "PATH": str(self.home)})
        self.assert_fails("git", "--diff", cwd=self.home)
