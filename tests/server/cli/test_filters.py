"""`--rule`, `--context` and `--confidence`."""

from sandbox import SandboxTest

SOURCE = """// We recieve the data.
// It is in the the list of files.
int maxLenght = f("It has occured.");
"""
# Either `watch` or `want` may be meant, so the finding is only likely.
LIKELY = "// We wacth the data here.\n"


class FilterTest(SandboxTest):
    def setUp(self):
        super().setUp()
        self.git("init")
        self.write("a.c", SOURCE)
        self.write("seperator.md", "Keep the adress.\n")

    def test_each_filter_keeps_what_it_lists(self):
        self.write("b.c", LIKELY)
        everything = self.findings()
        for field in ["rule", "context", "confidence"]:
            values = sorted({finding[field] for finding in everything})
            self.assertGreater(len(values), 1)
            for chosen in [*([value] for value in values), values[:2]]:
                expected = [finding for finding in everything if finding[field] in chosen]
                self.assertEqual(self.findings(f"--{field}={','.join(chosen)}"), expected)

    def test_filters_combine_and_repeat_and_leave_paths_alone(self):
        words = self.reported_words("--rule=spelling", "--context=comment", "--context", "string")
        self.assertEqual(words, ["recieve", "occured"])
        self.assertEqual(self.reported_words("--rule", "spelling", "seperator.md")[-1], "adress")

    def test_only_what_passes_fails_the_run(self):
        self.assertEqual(self.spelld("check", "--rule=article").returncode, 0)

    def test_a_named_rule_stays_off_where_the_settings_say_so(self):
        self.write("spelld.toml", "[rules]\nrepeated-word = false\n")
        self.assertEqual(self.findings("--rule=repeated-word"), [])

    def test_an_unknown_value_is_refused_with_the_known_ones(self):
        for option in ["--rule=speling", "--context=comment,,string", "--confidence=high"]:
            run = self.spelld("fix", option)
            self.assertEqual(run.returncode, 2)
            self.assertIn("expected any of ", run.stderr)
        self.assertEqual(self.read("a.c"), SOURCE)

    def test_fix_changes_only_what_passes(self):
        run = self.spelld("fix", "--rule=spelling", "--context=comment")
        self.assertEqual(run.returncode, 0)
        self.assertEqual(self.read("a.c"), SOURCE.replace("recieve", "receive"))
        self.assertEqual(self.read("seperator.md"), "Keep the adress.\n")

    def test_likely_fixes_are_made_only_on_request(self):
        kept = '\n// He wrote "we wacth the data here" once.\n'
        self.write("b.c", LIKELY + kept)
        self.spelld("fix", "b.c")
        self.spelld("fix", "-i", "--confidence=likely", "b.c", input="")
        self.assertEqual(self.read("b.c"), LIKELY + kept)
        self.spelld("fix", "--confidence=likely", "--context=comment", "b.c")
        self.assertEqual(self.read("b.c"), LIKELY.replace("wacth", "watch") + kept)
