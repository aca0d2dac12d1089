"""The JSON schema, the manual and the reader of spelld.toml agree."""

import json
import re
from pathlib import Path

from sandbox import SandboxTest

REPOSITORY = Path(__file__).parents[3]
SCHEMA = json.loads((REPOSITORY / "docs/spelld.schema.json").read_text())
MANUAL = (REPOSITORY / "docs/configuration.md").read_text()


def properties_of(schema):
    return {
        key: SCHEMA["definitions"][value["$ref"].split("/")[-1]] if "$ref" in value else value
        for key, value in schema.get("properties", {}).items()
    }


def valid_values(schema):
    values = [*schema.get("enum", []), *schema.get("examples", [])]
    if "default" in schema:
        values.append(schema["default"])
    for key, member in properties_of(schema).items():
        values += [{key: value} for value in valid_values(member)]
    return values


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {toml(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(toml, value)) + "]"
    return json.dumps(value)


TOP = properties_of(SCHEMA)
OVERRIDE = properties_of(TOP["overrides"]["items"])


class SchemaTest(SandboxTest):
    def mistakes_in(self, text):
        self.write("spelld.toml", text)
        run = self.spelld("check", "--no-project", self.write("empty.txt", ""))
        return run.stderr if run.returncode == 2 else ""

    def test_the_reader_takes_what_the_schema_allows_and_checks_types(self):
        for key, schema in TOP.items():
            with self.subTest(key):
                self.assertTrue(valid_values(schema))
                for value in valid_values(schema):
                    self.assertEqual(self.mistakes_in(f"{key} = {toml(value)}"), "")
                self.assertIn(f"`{key}` must be", self.mistakes_in(f"{key} = 1"))

    def test_an_override_takes_the_keys_that_the_schema_gives_it(self):
        for key, schema in (TOP | OVERRIDE).items():
            table = {"paths": ["*"], key: valid_values(schema)[0]}
            with self.subTest(key):
                self.assertEqual(
                    self.mistakes_in(f"overrides = [{toml(table)}]") == "", key in OVERRIDE
                )

    def test_the_schema_and_the_manual_have_every_key_of_the_reader(self):
        reader = (REPOSITORY / "server/config/spelld_settings.cpp").read_text()
        keys = set(re.findall(r'\{"([a-z-]+)", &SettingsReader::', reader))
        self.assertEqual(keys, set(TOP | OVERRIDE))
        for key in [*keys, *properties_of(TOP["rules"]), *properties_of(TOP["check"])]:
            self.assertIn(f"`{key}`", MANUAL)

    def rules(self):
        """The description and the default of each rule in the program's table, by its name."""
        run = self.spelld("check", "--format=sarif", self.write("empty.txt", ""))
        return {
            rule["id"]: (
                rule["shortDescription"]["text"].removesuffix(".") + ".",
                # In SARIF, a rule is enabled unless it says otherwise.
                rule.get("defaultConfiguration", {}).get("enabled", True),
            )
            for rule in json.loads(run.stdout)["runs"][0]["tool"]["driver"]["rules"]
        }

    def test_the_schema_has_the_rules_of_the_program(self):
        listed = properties_of(TOP["rules"]).items()
        self.assertEqual({k: (v["description"], v["default"]) for k, v in listed}, self.rules())

    def test_the_settings_of_vs_code_have_the_rules_of_the_program(self):
        manifest = json.loads((REPOSITORY / "editors/vscode/package.json").read_text())
        listed = {
            key.removeprefix("spelld.rules."): (setting["markdownDescription"], setting["default"])
            for key, setting in manifest["contributes"]["configuration"]["properties"].items()
            if key.startswith("spelld.rules.")
        }
        self.assertEqual(listed, self.rules())

    def test_each_folder_in_vs_code_can_have_its_own_settings(self):
        manifest = json.loads((REPOSITORY / "editors/vscode/package.json").read_text())
        settings = manifest["contributes"]["configuration"]["properties"]
        shared = {key for key, setting in settings.items() if setting.get("scope") != "resource"}
        self.assertEqual(shared, {"spelld.path", "spelld.trace.server"})

    def test_the_manuals_name_every_rule(self):
        for page in ("configuration.md", "command-line.md", "grammar.md"):
            text = (REPOSITORY / "docs" / page).read_text()
            missing = {rule for rule in self.rules() if f"`{rule}`" not in text}
            self.assertLessEqual(missing, {"spelling"} if page == "grammar.md" else set(), page)

    def test_the_first_example_of_the_manual_is_valid(self):
        example = re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1]
        self.assertEqual(self.mistakes_in(example), "")
