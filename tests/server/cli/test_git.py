"""Git's less usual layouts and settings, and what hooks and CI need."""

import json

from sandbox import SandboxTest

OLD = "We recieve the data.\n"
NEW = "Keep it seperate.\n"


class GitTest(SandboxTest):
    def setUp(self):
        super().setUp()
        self.git("init", "--initial-branch=main")

    def commit(self, files):
        for name, text in files.items():
            self.write(name, text)
        self.git("add", "--all")
        self.git("commit", "--allow-empty", "--message=Change")

    def paths(self, *arguments):
        return [finding["path"] for finding in self.findings(*arguments)]

    def words_in_message(self, tree, text):
        message = self.git("-C", tree, "rev-parse", "--absolute-git-dir").strip() + "/MERGE_MSG"
        return self.reported_words(self.write(message, text), cwd=self.scratch)

    def test_a_commit_message_has_the_words_of_its_own_working_tree(self):
        self.commit({".spelld-words.txt": "recieve\n"})
        self.git("worktree", "add", "../linked")
        self.git("-c", "protocol.file.allow=always", "submodule", "add", str(self.root), "inner")
        for tree in ["../linked", "inner"]:
            self.write(f"{tree}/.spelld-words.txt", "seperate\n")
            self.assertEqual(self.words_in_message(tree, OLD + "\n" + NEW), ["recieve"])
        self.assertEqual(self.words_in_message(".", OLD + "\n" + NEW), ["seperate"])

    def test_the_comment_character(self):
        for setting, mark in [(";", ";"), ("*", "*"), ("auto", "@")]:
            self.git("config", "core.commentChar", setting)
            text = f"{NEW}\n{mark} {OLD}{mark} ---- >8 ----\n{OLD}"
            self.assertEqual(self.words_in_message(".", text), ["seperate"])

    def test_conditional_includes_hold_where_they_do_for_git(self):
        self.write("a.md", OLD)
        self.git("remote", "add", "origin", "https://example.org/team/a.git")
        self.write(self.home / "ignored", "a.md\n")
        self.write(self.home / "more", "[core]\nexcludesFile = ~/ignored\n")
        for condition, holds in [
            (f"gitdir:{self.scratch}/", True),
            ("gitdir:project/.git", True),
            ("gitdir:project", False),
            ("gitdir:PROJECT/", False),
            ("gitdir/i:PROJECT/", True),
            ("gitdir:~/", False),
            ("onbranch:m*", True),
            ("onbranch:main/", False),
            ("hasconfig:remote.*.url:https://example.org/team/**", True),
            ("hasconfig:remote.*.url:https://example.org/*", False),
        ]:
            with self.subTest(condition):
                self.write(self.home / ".gitconfig", f'[includeIf "{condition}"]\npath = more\n')
                self.assertEqual(self.git("status", "--short") == "", holds)
                self.assertEqual(self.paths() == [], holds)

    def test_ignore_rules_may_ignore_case(self):
        self.write(".gitignore", "Notes/*.md\n")
        self.write("notes/A.MD", OLD)
        self.git("config", "core.ignoreCase", "false")
        self.assertEqual(self.paths(), ["notes/A.MD"])
        self.git("config", "core.ignoreCase", "true")
        self.assertEqual(self.paths(), [])

    def test_the_other_branchs_lines_are_not_new_in_a_merge(self):
        self.commit({"a.md": "One.\n"})
        self.git("branch", "topic")
        self.commit({"a.md": "One.\n" + OLD, "b.md": OLD})
        self.git("switch", "topic")
        self.commit({"c.md": "Two.\n"})
        self.git("merge", "--no-commit", "main")
        self.write("a.md", NEW + "One.\n" + OLD)
        self.git("add", "a.md")
        for option in ["--staged", "--diff", "--diff=main"]:
            self.assertEqual(self.reported_words(option), ["seperate"], option)

    def test_a_clean_filter_hides_no_new_line(self):
        for command in ["sed /^local/d", "sed -e /^local/d -e s/Keep/Hold/"]:
            self.git("config", "filter.strip.clean", command)
            self.commit({".gitattributes": "*.md filter=strip\n", "a.md": "local\n" + OLD})
            self.write("a.md", "local\n" + OLD + NEW)
            self.assertEqual(self.reported_words("--diff"), ["seperate"], command)

    def test_a_file_whose_name_starts_with_a_dash(self):
        self.write("-x.md", OLD)
        self.assertEqual(self.paths("--force-exclude", "-x.md"), ["-x.md"])
        self.assertEqual(self.spelld("check", "-y.md").returncode, 2)

    def test_pre_commit_checks_whole_files_when_nothing_is_being_committed(self):
        self.commit({"a.md": OLD, "b.md": OLD})
        self.write("a.md", OLD + NEW)
        self.git("add", "a.md")
        self.assertEqual(self.paths("--staged", "b.md"), [])
        self.env["PRE_COMMIT"] = "1"
        self.assertEqual(self.reported_words("--staged", "a.md"), ["seperate"])
        self.assertEqual(self.paths("--staged", "a.md", "b.md"), ["a.md", "a.md", "b.md"])
        self.env["GIT_INDEX_FILE"] = ".git/index"
        self.assertEqual(self.paths("--staged", "a.md", "b.md"), ["a.md"])

    def test_what_github_needs(self):
        folder = self.write("src/a.md", OLD).parent
        self.assertIn("::src/a.md:1:4: ", self.spelld("check", "--format=github").stdout)
        [run] = json.loads(self.spelld("check", "--format=sarif", cwd=folder).stdout)["runs"]
        place = run["results"][0]["locations"][0]["physicalLocation"]
        self.assertEqual(place["artifactLocation"]["uri"], "src/a.md")
        for rule in run["tool"]["driver"]["rules"]:
            self.assertTrue(rule["fullDescription"]["text"])
            self.assertIn(f"rules.{rule['id']} = false", rule["help"]["text"])

    def test_a_link_into_a_subfolder_keeps_the_projects_words(self):
        self.commit({".spelld-words.txt": "recieve\n", "src/a.md": OLD + NEW})
        (self.scratch / "link").symlink_to(self.root / "src")
        for path in ["link", "link/a.md"]:
            self.assertEqual(self.reported_words(path, cwd=self.scratch), ["seperate"])
