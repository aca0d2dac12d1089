"""After a rename, each program still builds and prints the same."""

import shutil
import subprocess
import sys
from pathlib import Path

from sandbox import PATIENCE, SandboxTest
from terminal import answer_on_terminal

TYPESCRIPT = Path(__file__).parents[2] / "editors/vscode/node_modules/typescript/bin/tsc"


class ProgramTest(SandboxTest):
    def output_of(self, commands):
        # With the real home folder, where rustup keeps its compilers.
        for command in commands:
            run = subprocess.run(
                command,
                cwd=self.root,
                capture_output=True,
                text=True,
                timeout=PATIENCE,
                check=False,
            )
            self.assertEqual(run.returncode, 0, run.stdout + run.stderr)
        shutil.rmtree(self.scratch / "out", ignore_errors=True)
        return run.stdout

    def assert_survives(self, files, commands, steps):
        """Each step is a file to fix, and what the user types. No misspelling may be left."""
        for name, text in files.items():
            self.write(name, text)
        self.git("init")
        self.git("add", ".")
        self.assertEqual(self.output_of(commands), "42\n")
        for path, *answers in steps:
            answer_on_terminal(self, *answers, paths=[path])
        self.assertEqual(self.output_of(commands), "42\n")
        for name in self.git("ls-files").split():
            self.assertNotRegex(name + self.read(name), "(?i)seperat|reciev")

    def test_cpp(self):
        files = {
            "CMakeLists.txt": "cmake_minimum_required(VERSION 3.16)\nproject(p CXX)\n"
            "add_executable(p main.cpp text/seperator.cpp)\n",
            "main.cpp": '#include "text/seperator.h"\n#include <cstdio>\n'
            'int main() { std::printf("%d\\n", TWICE); }\n',
            "text/seperator.h": "int recieveCount();\n#define TWICE (2 * recieveCount())\n",
            "text/seperator.cpp": '#include "seperator.h"\nint recieveCount() { return 21; }\n',
        }
        build = [["cmake", "-GNinja", "-B../out"], ["ninja", "-C../out"], ["../out/p"]]
        self.assert_survives(files, build, [("main.cpp", "1"), ("text/separator.h", "1")])

    def test_typescript(self):
        files = {
            "Seperator.ts": "export class Seperator {\n  width = 40;\n}\n",
            "mail.ts": "export function recieveMessage() {\n  return 2;\n}\n",
            "index.ts": 'export { Seperator } from "./Seperator";\n'
            'export { recieveMessage } from "./mail";\n',
            "main.ts": 'import { Seperator, recieveMessage } from "./index";\n'
            "const all = { recieveMessage };\n"
            "console.log(new Seperator().width + all.recieveMessage());\n",
        }
        options = ["--strict", "--skipLibCheck", "--module", "commonjs", "--outDir", "../out"]
        build = [["node", TYPESCRIPT, *options, "main.ts"], ["node", "../out/main.js"]]
        self.assert_survives(files, build, [("Seperator.ts", "1", "y"), ("mail.ts", "1", "y")])

    def test_commonjs(self):
        files = {
            "package.json": '{"main": "seperator/index.js"}\n',
            "seperator/index.js": "function recieveCount() {\n  return 42;\n}\n"
            "module.exports = { recieveCount };\n",
            "main.js": 'const parts = require("./seperator");\n'
            'console.log(parts["recieveCount"]());\n',
        }
        steps = [("seperator/index.js", "1", "y"), ("main.js", "1")]
        self.assert_survives(files, [["node", "main.js"]], steps)

    def test_python(self):
        files = {
            "text/__init__.py": "",
            "text/seperator.py": "def recieve_count():\n    return 21\n",
            "main.py": "import importlib\nimport text.seperator as seperator\n\n"
            'again = importlib.import_module("text.seperator")\n'
            "print(seperator.recieve_count() + again.recieve_count())\n",
        }
        steps = [("text/seperator.py", "1"), ("main.py", "1", "y")]
        self.assert_survives(files, [[sys.executable, "-B", "main.py"]], steps)

    def test_java(self):
        files = {
            "text/Seperator.java": "package text;\n\n"
            "public class Seperator {\n  public int width = 42;\n}\n",
            "Main.java": "import text.Seperator;\n\nclass Main {\n"
            "  public static void main(String[] words) {\n"
            "    System.out.println(new Seperator().width);\n  }\n}\n",
        }
        build = [["javac", "-d", "../out", "Main.java"], ["java", "-cp", "../out", "Main"]]
        self.assert_survives(files, build, [("text/Seperator.java", "1", "y")])

    def test_rust(self):
        files = {
            "main.rs": 'mod seperator;\n\nfn main() {\n    println!("{}", seperator::width());\n}\n',
            "seperator.rs": "mod part;\n\npub fn width() -> i32 {\n    part::WIDTH\n}\n",
            "seperator/part.rs": "pub const WIDTH: i32 = 42;\n",
        }
        build = [["rustc", "main.rs", "--out-dir", "../out"], ["../out/main"]]
        self.assert_survives(files, build, [("main.rs", "1")])
