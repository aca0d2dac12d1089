# Hooks for https://pre-commit.com. They run the spelld on the PATH. See docs/adopting.md.
- id: spelld
  name: spelld
  description: Reports spelling mistakes in the files being committed.
  entry: spelld check --force-exclude
  language: system
  types: [text]
  stages: [commit, merge-commit, push, manual]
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
  language: system
  types: [text]
  stages: [commit, merge-commit, manual]
  require_serial: true
