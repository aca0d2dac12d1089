"""A test case whose project is a git repository, which can be compared as a whole."""

from sandbox import SandboxTest


class RepositoryTest(SandboxTest):
    def project(self, files):
        for name, text in files.items():
            self.write(name, text)
        self.git("init")
        self.git("add", ".")
        self.git("commit", "-m", "Start")

    def files(self):
        paths = (path.relative_to(self.root) for path in self.root.rglob("*") if path.is_file())
        return {str(path): self.read(path) for path in paths if path.parts[0] != ".git"}


def corrected(files, **corrections):
    """The files with each text replaced, in their names too."""

    def correct(text):
        for wrong, right in corrections.items():
            text = text.replace(wrong, right)
        return text

    return {correct(name): correct(text) for name, text in files.items()}
