name: spelld
description: Installs spelld, and annotates the spelling mistakes of a pull request.
branding:
  icon: check-circle
  color: blue

inputs:
  check:
    description: >-
      `new` checks the lines that a pull request adds, and everything on other events. `all` always
      checks everything. `none` only installs spelld.
    default: new
  paths:
    description: The files and folders to check, one a line. By default, the whole checkout.
    default: ''
  options:
    description: More options for `spelld check`, one a line.
    default: ''
  version:
    description: The version to install. By default, that of the action's own ref.
    default: ''
  from:
    description: >-
      A URL or a folder that holds the archive and SHA256SUMS. By default, that version's release in
      the action's repository.
    default: ''

runs:
  using: composite
  steps:
    - name: Install spelld
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/tools/packages/action/install.sh"
      env:
        INPUT_VERSION: ${{ inputs.version }}
        INPUT_FROM: ${{ inputs.from }}
        ACTION_REPOSITORY: ${{ github.action_repository }}
    - name: Check spelling
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/tools/packages/action/check.sh"
      env:
        INPUT_CHECK: ${{ inputs.check }}
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_OPTIONS: ${{ inputs.options }}
        PULL_REQUEST_BASE: ${{ github.event.pull_request.base.sha }}
        PULL_REQUEST_HEAD: ${{ github.event.pull_request.head.sha }}
