"""A baseline follows the files that have moved since it was written."""

import shutil

from sandbox import SandboxTest

FILLER = "".join(f"int value{number} = {number};\n" for number in range(30))
TYPO = "// We recieve the data.\n"
EDITED = "// Here we recieve all of it.\n"


class MovedFilesTest(SandboxTest):
    def setUp(self):
        super().setUp()
        self.git("init")
        self.write("src/100% #1.c", TYPO + FILLER)
        self.write("seperate/b.c", "int other;\n")
        self.assertEqual(self.reported_words(), ["seperate", "recieve"])
        self.spelld("check", "--write-baseline=.spelld-baseline.txt")
        self.commit()

    def commit(self):
        self.git("add", "-A")
        self.git("commit", "-m", "change")

    def test_a_staged_move_with_an_edited_line(self):
        self.git("mv", "src/100% #1.c", "a.c")
        self.write("a.c", EDITED + FILLER)
        self.assertEqual(self.reported_words(), [])
        self.write("a.c", EDITED + FILLER + "// They recieve it too.\n")
        self.assertEqual(self.reported_words(), ["recieve"])

    def test_several_commits_and_a_merge(self):
        self.git("mv", "src", "lib")
        self.commit()
        self.git("checkout", "-b", "topic")
        self.git("mv", "lib/100% #1.c", "lib/a.c")
        self.commit()
        self.git("checkout", "-")
        self.write("README.md", "Hello.\n")
        self.commit()
        self.git("merge", "topic")
        self.write("lib/a.c", EDITED)
        self.commit()
        self.assertEqual(self.reported_words(), [])
        self.git("mv", "lib/a.c", "lib/c.c")
        self.assertEqual(self.reported_words(cwd=self.root / "lib"), [])

    def test_a_misspelled_folder_that_moves(self):
        self.git("mv", "seperate", "src/seperate")
        self.assertEqual(self.reported_words(), [])
        self.commit()
        self.assertEqual(self.reported_words(), [])

    def test_a_copy_is_new(self):
        self.write("copy.c", TYPO + FILLER)
        self.commit()
        self.assertEqual([found["path"] for found in self.findings()], ["copy.c"])

    def test_a_deleted_file_hides_nothing(self):
        self.git("rm", "src/100% #1.c")
        self.commit()
        self.write("new.c", TYPO)
        self.assertEqual(self.reported_words(), ["recieve"])

    def test_where_git_cannot_know_the_lines_must_be_the_same(self):
        shutil.move(self.root / "src/100% #1.c", self.root / "a.c")
        self.assertEqual(self.reported_words(), [])
        self.commit()
        clone = self.scratch / "clone"
        self.git("clone", "--depth=1", self.root.as_uri(), clone)
        self.assertEqual(self.reported_words(cwd=clone), [])
        (clone / "a.c").write_text(EDITED)
        self.assertEqual(self.reported_words(cwd=clone), ["recieve"])
