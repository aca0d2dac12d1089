# Hooks for https://pre-commit.com. They run the spelld on the PATH. See docs/adopting.md.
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
