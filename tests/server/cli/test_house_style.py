"""Forbidden words and phrases, the case of names, and severities."""

import json

from sandbox import SandboxTest

STYLE = """
[forbidden-words]
"master branch" = "main branch"
"click on" = "click at"
"in order to" = "to"
"e-mail" = "email"
"and/or" = ["and", "or"]
"café au lait" = "white coffee"
"Node" = { use = "Node.js", match-case = true }
"Node.JS" = "Node.js"
Github = "GitHub"
whitelist = { use = "allowlist", reason = "say what it does", severity = "warning" }
utilize = { use = "use", fix = false }
"""


class StyleTest(SandboxTest):
    def setUp(self):
        super().setUp()
        self.git("init")
        self.write("spelld.toml", STYLE)


class ForbiddenTest(StyleTest):
    def found_in(self, text, name="a.md"):
        self.write(name, text)
        return [(found["word"], *found["suggestions"]) for found in self.findings(name)]

    def test_phrases_keep_the_case_of_the_text(self):
        self.assertEqual(
            self.found_in("Master branch, MASTER BRANCH, (master  branch), _e-mail_ and/or it.\n"),
            [
                ("Master branch", "Main branch"),
                ("MASTER BRANCH", "MAIN BRANCH"),
                ("master  branch", "main branch"),
                ("e-mail", "email"),
                ("and/or", "and", "or"),
            ],
        )
        self.assertEqual(self.found_in("E-mail it.\n"), [("E-mail", "Email")])
        self.assertEqual(len(self.found_in("Have some Cafe\u0301 au lait.\n")), 1)

    def test_other_words_and_code_are_no_phrase(self):
        for text in [
            "The master. Branch it.",
            "The webmaster branch and the master branches.",
            "The master\n\nbranch.",
            "- the master\n- branch",
            "# The master\nbranch is here.",
            "Run `git master branch` or master `x` branch.",
            "```\nmaster branch\n```",
            "See https://example.org/e-mail, docs/e-mail.txt, --e-mail and e-mail@example.org.",
        ]:
            with self.subTest(text):
                self.assertEqual(self.found_in(text + "\n"), [])
        self.assertEqual(self.found_in("int f(); // the master\nint g(); // branch\n", "a.c"), [])
        self.assertEqual(self.found_in("int x = e-mail; // Run `the master branch`.\n", "a.c"), [])

    def test_a_phrase_across_a_line_break(self):
        for name, text in [
            ("a.md", "Use the master\nbranch."),
            ("a.md", "Use the master\r\nbranch.\r\n"),
            ("a.md", "- Use the master\n  branch.\n"),
            ("a.c", "  // Use the master \n  // branch.\n"),
            ("a.c", "/* Use the master\n * branch. */\n"),
            ("a.py", "# Use the master\n# branch.\n"),
        ]:
            with self.subTest(text):
                self.assertEqual(self.found_in(text, name), [("master", "main")])
        self.assertIn(
            "'master branch' is forbidden here; did you mean 'main branch'?",
            self.spelld("check", "a.py").stdout,
        )
        self.assertEqual(self.found_in("Then click\non the button.\n"), [("on", "at")])
        self.assertEqual(self.found_in("Stop in\norder to rest.\n"), [("in",)])
        self.assertEqual(self.found_in("Send some e-\nmail today.\n"), [("e-",)])

    def test_a_phrase_in_a_string(self):
        found = self.found_in('auto s = "No\\nmaster branch here";\n', "a.cpp")
        self.assertEqual(found, [("master branch", "main branch")])
        self.write("spelld.toml", "check.strings = false\n" + STYLE)
        self.assertEqual(self.reported_words(), [])

    def test_a_change_of_case_is_exact_and_leaves_code_alone(self):
        text = "// Github's Node.JS, GitHub, github, Node.js, Node, node.\nint GithubClient;\n"
        self.assertEqual(
            self.found_in(text, "a.c"),
            [("Github", "GitHub"), ("Node.JS", "Node.js"), ("Node", "Node.js")],
        )
        self.assertIn("forbids", self.spelld("explain", "Github").stdout)
        self.assertNotIn("forbids", self.spelld("explain", "GitHub").stdout)

    def test_every_other_case_can_be_forbidden(self):
        self.write("spelld.toml", "forbidden-words.github = {use = 'GitHub', match-case = false}")
        found = self.found_in("On GitHub, github or Github, see github.com and github-actions.\n")
        self.assertEqual(found, [("github", "GitHub"), ("Github", "GitHub")])

    def test_a_phrase_wins_over_its_words(self):
        self.write("spelld.toml", "forbidden-words = ['master', 'master branch', 'recieve it']")
        found = self.found_in("The master branch has a master, and we recieve it.\n")
        self.assertEqual(found, [("master branch",), ("master",), ("recieve it",)])

    def test_a_later_word_list_and_a_directive_allow_a_phrase(self):
        self.write("old/.spelld-words.txt", "e-mail\nGithub\n")
        self.assertEqual(self.found_in("Send e-mail to Github.\n", "old/a.md"), [])
        self.assertEqual(self.found_in("// spelld:ignore e-mail\n// Send e-mail.\n", "a.c"), [])

    def test_the_reason_is_shown(self):
        self.write("a.md", "See the whitelist.\n")
        self.assertEqual(
            self.spelld("check", "--format=brief").stdout,
            "a.md:1:9: warning: 'whitelist' is forbidden here (say what it does); "
            "did you mean 'allowlist'? [spelling]\n",
        )
        self.assertEqual(self.findings()[0]["reason"], "say what it does")

    def test_mistakes_in_an_entry(self):
        for entry, said in [
            ("a = { uses = 'b' }", "did you mean `use`"),
            ("a = { severity = 'loud' }", "`severity` must be one of"),
            ("a = { reason = 1 }", "`reason` must be a string"),
            ("'' = 'b'", "cannot be forbidden"),
        ]:
            self.write("spelld.toml", f"[forbidden-words]\n{entry}\n")
            run = self.spelld("check")
            self.assertEqual(run.returncode, 2)
            self.assertRegex(run.stderr, f"spelld.toml:2: .*{said}")


class FixTest(StyleTest):
    def fixed(self, text, name="a.md"):
        self.write(name, text)
        self.assertIn(self.spelld("fix").returncode, (0, 1))
        return self.read(name)

    def test_single_replacements_are_applied(self):
        self.assertEqual(
            self.fixed("Whitelist the e-mail on Github in order to use the master\r\nbranch."),
            "Allowlist the email on GitHub to use the main\r\nbranch.",
        )
        self.assertEqual(self.fixed("It runs on Node.JS now.\n"), "It runs on Node.js now.\n")

    def test_what_is_not_safe_stays_and_is_reported(self):
        for text in [
            "Use this and/or that.\n",
            "We utilize it.\n",
            "Keep a whitelist here.\n",
            "Start the kube-whitelist now.\n",
            "Ask the Global Whitelist about it.\n",
            'He said "use the master branch" to us.\n',
            "Send some e-\nmail today.\n",
            "Stop in\norder to rest.\n",
        ]:
            with self.subTest(text):
                self.assertEqual(self.fixed(text), text)
                self.assertEqual(len(self.findings()), 1)

    def test_names_strings_and_what_speaks_of_them_stay(self):
        text = '// Reads the whitelist.\nint whitelist;\nauto s = "the master branch";\n'
        self.assertEqual(self.fixed(text, "a.cpp"), text)

    def test_asking_for_likely_fixes_does_not_overrule_an_entry(self):
        self.write("a.md", "We utilize this and/or that.\n")
        self.spelld("fix", "--confidence=likely")
        self.assertEqual(self.read("a.md"), "We utilize this and/or that.\n")

    def test_a_label_stays(self):
        text = "// See [the master branch] for it.\n"
        self.assertEqual(self.fixed(text, "a.rs"), text)

    def test_a_replacement_cannot_end_a_comment(self):
        self.write("spelld.toml", "forbidden-words.any = 'x*/y'")
        self.assertEqual(self.fixed("/* Takes any type. */\n", "a.c"), "/* Takes any type. */\n")

    def test_only_the_same_spelling_depends_on_a_change_of_case(self):
        text = "# On Github\n\nSee [it](#on-github) at https://github.com/a/b.\n"
        self.assertEqual(self.fixed(text), text.replace("Github", "GitHub"))
        self.write("a.py", 'assert "Github" in open("a.md").read()\n')
        self.assertEqual(self.fixed(text), text)

    def test_links_follow_a_heading(self):
        self.write("b.md", "See [it](a.md#the-master-branch).\n")
        self.assertEqual(self.fixed("# The master branch\n"), "# The main branch\n")
        self.assertEqual(self.read("b.md"), "See [it](a.md#the-main-branch).\n")


class NameCaseTest(SandboxTest):
    def test_is_off_until_it_is_asked_for(self):
        self.write("a.md", "It uses Javascript on MacOS, from github and the PostgresQL's site.\n")
        self.assertEqual(self.findings(), [])
        self.write("spelld.toml", "rules.name-case = true\n")
        self.assertEqual(
            [(found["rule"], *found["suggestions"]) for found in self.findings()],
            [("name-case", name) for name in ["JavaScript", "macOS", "GitHub", "PostgreSQL"]],
        )

    def test_leaves_code_words_and_capitals_alone(self):
        self.write("spelld.toml", "rules.name-case = true\nwords = ['Gitlab']\n")
        self.write(
            "a.c",
            "// It is on GitHub, GITHUB, github.com, github-actions, `github` and Gitlab.\n"
            "// The latex is restful, and so is github_url or GithubClient.\nint Github;\n",
        )
        self.assertEqual(self.findings(), [])


class SeverityTest(SandboxTest):
    def setUp(self):
        super().setUp()
        self.write(
            "spelld.toml",
            "severity = 'error'\nrules.repeated-word = 'hint'\n"
            "forbidden-words.simply.severity = 'warning'\n",
        )
        self.write("a.md", "We recieve it.\n\nSimply go.\n\nIt is the size of the the file.\n")

    def output(self, name):
        return self.spelld("check", f"--format={name}").stdout

    def test_each_format_has_the_severity_of_the_entry_or_the_rule(self):
        self.assertEqual([f["severity"] for f in self.findings()], ["error", "warning", "hint"])
        results = json.loads(self.output("sarif"))["runs"][0]["results"]
        self.assertEqual([result["level"] for result in results], ["error", "warning", "note"])
        commands = [line.split()[0] for line in self.output("github").splitlines()]
        self.assertEqual(commands, ["::error", "::warning", "::notice"])
        issues = json.loads(self.output("gitlab"))
        self.assertEqual([issue["severity"] for issue in issues], ["major", "minor", "info"])

    def test_fail_on(self):
        self.assertEqual(self.spelld("check", "--fail-on=error").returncode, 1)
        self.write("a.md", "Simply go.\n")
        for command in (["check"], ["fix"], ["fix", "--dry-run"]):
            for options, status in [([], 1), (["--fail-on=warning"], 1), (["--fail-on=error"], 0)]:
                run = self.spelld(*command, *options)
                self.assertEqual(run.returncode, status)
                self.assertIn("Simply", run.stdout + run.stderr)
        self.assertEqual(self.spelld("check", "--fail-on=loud").returncode, 2)
        self.assertEqual(self.spelld("check", "--fail-on=error", "gone.md").returncode, 2)

    def test_a_rule_takes_only_a_switch_or_a_severity(self):
        self.write("spelld.toml", "rules.article = 'loud'\n")
        self.assertIn("`article` must be true or false, or a severity", self.spelld("check").stderr)
