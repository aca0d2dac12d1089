from editor_test import EDITORS, HERE, EditorTest


class EmacsTest(EditorTest):
    def play(self, scenario):
        load = ["-L", EDITORS / "emacs", "-l", HERE / "spelld-scenarios.el"]
        self.run_editor("emacs", "-Q", "--batch", *load, "-f", f"spelld-scenarios-{scenario}")

    def test_alone(self):
        self.play("alone")
        self.assert_fixed_and_added()

    def test_as_eglots_server(self):
        self.play("eglot")
        self.assert_fixed_and_added()

    def test_through_the_proxy(self):
        self.play("proxy")
        self.assert_fixed_and_added()

    def test_beside_another_server(self):
        self.play("beside-clangd")
        self.assert_fixed_and_added()

    def test_rename_in_other_files(self):
        self.write_misspelled_name()
        self.play("rename")
        self.assert_renamed()

    def test_fix_all_keeps_line_ends_and_byte_order_mark(self):
        self.play_fix_all("fix-all")

    def test_restart_settings_and_turning_off(self):
        self.play("life-cycle")
