"""`spelld fix --interactive` on a real pseudo-terminal."""

import signal

from repository import RepositoryTest, corrected
from terminal import Terminal

FILES = {
    "a.c": 'int one;\nf("It has occured.");\nint two;\nf("We recieve it.");\n',
    "b.c": 'f("Recieve the data.");\nint recieveCount;\n',
}


class WordByWordTest(RepositoryTest):
    def start(self, files, *arguments):
        self.project(files)
        return Terminal(self, *arguments)

    def test_the_most_frequent_word_comes_first_with_the_lines_around_it(self):
        terminal = self.start(FILES)
        header = "'recieve': 2 in strings, 1 in a name == 2 words and 4 findings left"
        self.assertIn(header, terminal.screen)
        self.assertIn('    3 | int two;\n    4 | f("We recieve it.");\n', terminal.screen)
        self.assertIn("== 1 word and 1 finding left", terminal.press("i"))

    def test_one_key_fixes_here_and_one_everywhere(self):
        terminal = self.start(FILES)
        terminal.press("1")
        self.assertEqual(self.read("b.c"), FILES["b.c"])
        self.assertIn("We receive it", self.read("a.c"))
        self.assertIn("Fixed 2 findings.", terminal.press("e"))
        self.assertIn("and 4 as you chose; 0 left", terminal.press("e", "q"))
        self.assertEqual(self.files(), corrected(FILES, ecieve="eceive", occured="occurred"))
        self.assertEqual(terminal.process.returncode, 0)

    def test_a_typed_correction_can_be_edited_and_then_made_everywhere(self):
        terminal = self.start(FILES)
        self.assertIn("nothing was typed", terminal.press("r", "no\x1b"))
        self.assertIn("[e] take", terminal.press("r", "get\x15také\x7fe\n"))
        terminal.press("e")
        self.assertEqual(self.files(), corrected(FILES, recieve="take", Recieve="Take"))

    def test_undo_goes_back_through_every_kind_of_answer(self):
        files = {
            **FILES,
            "c.c": '#include "treshold.h"\n',
            "d.c": 'f("Keep the adress.");\r\n',
            "treshold.h": "int three;\n",
        }
        terminal = self.start(files)
        first = terminal.screen[terminal.screen.index("== '") :]
        states = []
        for key in "1eesa":
            states.append(self.files())
            shown = terminal.press(key)
        self.assertIn("That was the last word.", shown)
        self.assertIn("threshold.h", self.files())
        self.assertEqual(self.read(".spelld-words.txt"), "adress\n")
        for state in reversed(states):
            shown = terminal.press("u")
            self.assertEqual(self.files(), state)
        self.assertEqual(shown[shown.index("== '") :], first)
        self.assertEqual(self.git("status", "--porcelain"), "")
        self.assertIn("and 3 as you chose; 4 left", terminal.press("e", "q"))

    def test_undo_never_overwrites_a_later_edit(self):
        terminal = self.start(FILES)
        terminal.press("1")
        self.write("a.c", "int mine;\n")
        self.assertIn("Not done: a.c: ", terminal.press("u"))
        self.assertEqual(self.read("a.c"), "int mine;\n")

    def test_everywhere_asks_about_a_doubt_and_comes_back_to_what_it_left(self):
        files = {"a.js": 'export const recieveAll = f("We recieve it.");\n'}
        terminal = self.start(files)
        self.assertIn("'recieveAll' is public", terminal.press("ey"))
        self.assertIn("1 word and 1 finding left", terminal.press("\n"))
        self.assertEqual(self.read("a.js"), files["a.js"].replace("recieve it", "receive it"))
        terminal.press("e", "y\n")
        self.assertEqual(self.files(), corrected(files, recieve="receive"))

    def test_two_words_of_one_name_are_both_asked_about(self):
        terminal = self.start({"a.c": "int recieve_lenght;\n"})
        terminal.press("e", "e")
        self.assertEqual(self.read("a.c"), "int receive_length;\n")

    def test_arrow_keys_and_unknown_keys_change_nothing(self):
        terminal = self.start(FILES)
        self.assertEqual(terminal.press("\x1b[1;5C\x1bOA\n9").count("Not done"), 1)
        terminal.press("\x04")
        self.assertEqual((terminal.process.returncode, self.files()), (1, FILES))

    def test_the_terminal_gets_its_settings_back(self):
        self.project(FILES)
        for ending in [None, signal.SIGINT, signal.SIGTERM]:
            terminal = Terminal(self)
            self.assertNotEqual(terminal.settings(), terminal.settings_before)
            if ending:
                terminal.process.send_signal(ending)
                terminal.read()
            else:
                terminal.press("q")
            self.assertEqual(terminal.process.returncode, -ending if ending else 1)
            self.assertEqual(terminal.settings(), terminal.settings_before)
