"""The linter of includes passes a tree that keeps the layers, and names each violation."""

import subprocess
import sys
from pathlib import Path

from sandbox import SandboxTest

LINTER = Path(__file__).parents[2] / "tools/dev/check_includes.py"


class CheckIncludesTest(SandboxTest):
    def lint(self):
        command = [sys.executable, LINTER, self.root]
        return subprocess.run(command, check=False, capture_output=True, text=True)

    def test_what_keeps_the_layers_passes(self):
        self.write("spell/draft.cpp", '#include "spell/draft/a.h"\n#include "spell/checker.h"\n')
        self.write("server/lsp/a.h", '#include "protocol/a.h"\n#include <llvm/Support/JSON.h>\n')
        self.write("server/cli/a.cpp", '#include "server/config/a.h"\nint a; // No getenv().\n')
        self.write("server/platform/a.cpp", '#include <unistd.h>\nauto a = getenv("A");\n')
        run = self.lint()
        self.assertEqual((run.returncode, run.stdout, run.stderr), (0, "", ""))

    def test_each_violation_is_named_with_its_line(self):
        for name, line, message in [
            ("support/a.h", '#include "spell/finding.h"', "'spell' is not below it"),
            ("spell/checker.h", '#include "protocol/a.h"', "'protocol' is not below it"),
            ("spell/words/a.h", '#include "spell/lexicon/a.h"', "'lexicon' is not below it"),
            ("spell/lexicon/a.h", '#include "spell/options.h"', "'options' is not below it"),
            ("spell/judge/a.h", '#include "spell/rules/a.h"', "'rules' is not below it"),
            ("server/config/a.h", '#include "server/project/a.h"', "'project' is not below it"),
            ("server/cli/a.h", '#include "server/lsp/a.h"', "'lsp' is not below it"),
            ("server/cli/a.h", '#include "../lsp/a.h"', "not a path from the root"),
            ("server/platform/a.cpp", '#include "spell/finding.h"', "only support/"),
            ("server/platform/a.cpp", "#include <llvm/ADT/StringRef.h>", "must build without"),
            ("server/platform/a.h", "#include <sys/types.h>", "only the .cpp files"),
            ("server/cli/a.cpp", "#include <unistd.h>", "only the .cpp files"),
            ("server/cli/a.cpp", "#include <filesystem>", "only the .cpp files"),
            ("server/cli/a.cpp", '#include "server/platform/posix/posix.h"', "only the .cpp"),
            ("spell/lexicon/a.cpp", "#include <iconv.h>", "only the .cpp files"),
            ("server/lsp/a.cpp", "#include <boost/asio/post.hpp>", "only the .cpp files"),
            ("server/cli/a.cpp", "bool a = llvm::sys::fs::exists(b);", "in place of sys::fs"),
            ("server/cli/a.cpp", 'auto a = std::getenv("A");', "in place of getenv"),
        ]:
            with self.subTest(name=name, line=line):
                path = self.write(name, f"// A comment.\n{line}\n")
                run = self.lint()
                path.unlink()
                self.assertEqual(run.returncode, 1)
                self.assertTrue(run.stdout.startswith(f"{name}:2: "), run.stdout)
                self.assertIn(message, run.stdout)

    def test_a_new_folder_must_be_given_a_level(self):
        self.write("server/extras/a.cpp", "")
        self.assertIn("give 'extras' a level", self.lint().stdout)
