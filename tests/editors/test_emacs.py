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

    def test_a_read_only_buffer_stops_the_whole_rename(self):
        self.write_misspelled_name()
        self.play("read-only")
        self.assertEqual({name: self.read(name) for name in self.sources}, self.sources)

    def test_a_question_under_eglot_outlasts_the_timeout_of_its_command(self):
        self.write_misspelled_name()
        self.sources["limit.h"] = "#define LIMIT maxLenght()\n"
        self.write("limit.h", self.sources["limit.h"])
        self.play("slow-answer")
        self.assert_renamed()

    def test_a_header_is_renamed_with_its_includes(self):
        self.write_misspelled_header()
        self.play("rename-header")
        self.assert_header_is("separator.h")

    def test_under_eglot_the_rename_of_a_header_is_refused(self):
        self.write_misspelled_header()
        self.play("refused-header")
        self.assert_header_is("seperator.h")

    def test_the_trace_setting_fills_the_log(self):
        self.play("trace")

    def test_fix_all_keeps_line_ends_and_byte_order_mark(self):
        self.play_fix_all("fix-all")

    def test_restart_settings_and_turning_off(self):
        self.play("life-cycle")
