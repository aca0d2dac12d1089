"""A write that is cut short leaves each file wholly old or wholly new."""

import os
import resource
import subprocess

from sandbox import SPELLD, SandboxTest

WORDS = "".join(f"name{number}\n" for number in range(5000))


class InterruptedTest(SandboxTest):
    def kill_when_it_writes(self, *arguments):
        """On a busy machine the kill may come late, and the files must be whole then too."""
        names = set(os.listdir(self.root))
        command = [SPELLD, *arguments]
        with subprocess.Popen(command, cwd=self.root, env=self.env, stderr=subprocess.PIPE) as run:
            while run.poll() is None and set(os.listdir(self.root)) == names:
                pass
            run.kill()

    def test_a_kill_during_fix(self):
        old, new = (f"// We {word} the data.\n" * 50 for word in ["recieve", "receive"])
        paths = [self.write(f"{number}.c", old) for number in range(30)]
        for _ in range(3):
            self.kill_when_it_writes("fix")
            self.assertLessEqual({path.read_text() for path in paths}, {old, new})
        self.assertEqual(self.spelld("fix").returncode, 0)
        self.assertEqual({path.read_text() for path in paths}, {new})

    def test_a_kill_while_adding_a_word(self):
        path = self.write(".spelld-words.txt", WORDS)
        self.kill_when_it_writes("words", "add", "recieve")
        self.assertIn(path.read_text(), [WORDS, WORDS + "recieve\n"])
        self.assertEqual(self.spelld("words", "add", "recieve").returncode, 0)
        self.assertEqual(path.read_text(), WORDS + "recieve\n")

    def test_no_room_for_an_added_word(self):
        path = self.write(".spelld-words.txt", WORDS)
        room = (len(WORDS) + 3,) * 2
        run = self.spelld(
            *("words", "add", "recieve"),
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, room),
        )
        self.assertEqual(run.returncode, 2)
        self.assertIn(".spelld-words.txt: File too large", run.stderr)
        self.assertEqual((os.listdir(self.root), path.read_text()), ([path.name], WORDS))
