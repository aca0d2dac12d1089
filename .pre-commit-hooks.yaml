# Hooks for https://pre-commit.com. The first three run the spelld on the PATH. The pinned ones
# install the version that `rev` names, through pyproject.toml. See docs/installing.md.
#
# pre-commit 3.2 renamed its stages, so the hooks for files name none, and exclude the commit
# message by its path instead.
- id: spelld
  name: spelld
  description: Reports spelling mistakes in the files being committed.
  entry: spelld check --force-exclude
  args: [--]
  language: system
  types: [text]
  exclude: (^|/)\.git/
  # One run indexes the project once, and is parallel itself.
  require_serial: true

- id: spelld-commit-msg
  name: spelld (commit message)
  description: Reports spelling mistakes in the commit message.
  entry: spelld check
  language: system
  stages: [commit-msg]

- id: spelld-fix
  name: spelld fix
  description: Applies the safe fixes to the files being committed, and reports the rest.
  entry: spelld fix --force-exclude
  args: [--]
  language: system
  types: [text]
  exclude: (^|/)\.git/
  require_serial: true

- id: spelld-pinned
  name: spelld
  description: Installs spelld, and reports spelling mistakes in the files being committed.
  entry: spelld check --force-exclude
  args: [--]
  language: python
  types: [text]
  exclude: (^|/)\.git/
  require_serial: true

- id: spelld-pinned-commit-msg
  name: spelld (commit message)
  description: Installs spelld, and reports spelling mistakes in the commit message.
  entry: spelld check
  language: python
  stages: [commit-msg]

- id: spelld-pinned-fix
  name: spelld fix
  description: Installs spelld, applies the safe fixes to the files being committed, and reports the rest.
  entry: spelld fix --force-exclude
  args: [--]
  language: python
  types: [text]
  exclude: (^|/)\.git/
  require_serial: true
