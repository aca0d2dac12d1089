from editor_test import EDITORS, HERE, EditorTest


class NeovimTest(EditorTest):
    def play(self, scenario):
        self.run_editor(
            "nvim", "--clean", "--headless", "-l", HERE / "neovim.lua", EDITORS / "neovim", scenario
        )

    def test_alone(self):
        self.play("alone")
        self.assert_fixed_and_added()

    def test_through_the_proxy(self):
        self.play("proxy")
        self.assert_fixed_and_added()

    def test_no_duplicates_when_the_proxy_is_there_first(self):
        self.play("proxy_first")
        self.assert_fixed_and_added()

    def test_rename_goes_through_the_buffers_own_server(self):
        self.write_misspelled_name()
        self.play("rename_with_clangd")
        self.assert_renamed()

    def test_rename_without_another_server(self):
        self.write_misspelled_name()
        self.play("rename_alone")
        self.assert_renamed()

    def test_a_header_is_renamed_with_its_includes(self):
        self.write_misspelled_header()
        self.play("rename_header")
        self.assert_header_is("separator.h")

    def test_the_trace_setting_fills_the_log(self):
        self.play("trace")

    def test_fix_all_keeps_line_ends_and_byte_order_mark(self):
        self.play_fix_all("fix_all")

    def test_settings_and_health(self):
        self.play("settings_and_health")
