# shellcheck shell=bash disable=SC2154  # `environments` comes from provide.sh.
# The part of ./dev that makes, tries and publishes the packages. See docs/building.md.

# make_packages BUILD OUTPUT
make_packages() {
  provide_node_modules
  run_python tools/packages/make_packages.py "$1" "$2"
}

# Installs nothing first, so that it shows what the packages do on a user's machine.
command_test-packages() {
  local folder=${1:-dist} program
  [[ -f $folder/SHA256SUMS ]] || fail "there are no packages in $folder; ./dev package makes them"
  for program in git node npm; do
    have "$program" || fail "trying the packages needs $program"
  done
  SPELLD_PACKAGES=$folder PYTHONPATH=tests/support \
    run_python -m unittest discover --verbose -s tests/packages -p test_installed.py
}

command_publish() {
  (($# == 1)) || fail "name the folder that holds the packages of all platforms"
  have gh || fail "publishing needs gh, GitHub's command"
  if [[ -n ${PYPI_TOKEN:-} ]] && ! have twine; then
    conda_install publishing twine
    PATH=$PATH:$environments/publishing/bin
  fi
  if [[ -n ${VSCE_PAT:-} ]] && ! have vsce; then
    provide_node_modules
    PATH=$PATH:$PWD/editors/vscode/node_modules/.bin
  fi
  run_python tools/packages/publish.py "$1"
}

# Python for Windows may have only the second name.
run_python() {
  local name
  for name in python3 python; do
    if "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      "$name" -B "$@"
      return
    fi
  done
  fail "Python 3.11 or later is needed"
}
