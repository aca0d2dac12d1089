# shellcheck shell=bash disable=SC2154  # `environments` comes from provide.sh.
# ./dev lint: one function for each language.

command_lint() {
  local language failed=()
  (($#)) || set -- format includes python shell typescript lua elisp workflows cpp
  provide_toolchain
  for language; do
    have "lint_$language" || fail "there is no linter named '$language'"
    say "linting: $language"
    # In the background, since a condition would turn `set -e` off inside the function.
    "lint_$language" &
    wait $! || failed+=("$language")
  done
  ((${#failed[@]} == 0)) || fail "lint failed: ${failed[*]}"
}

# Tracked and new files that match the patterns, each ended by a null byte.
sources() { git ls-files -z --cached --others --exclude-standard -- "$@"; }

lint_format() {
  provide_clang linters
  sources '*.cpp' '*.h' | xargs -0 clang-format --dry-run --Werror
}

lint_includes() { python3 tools/dev/check_includes.py; }

lint_cpp() {
  provide_clang linters
  configure release
  cmake --build build --target spell/scanner_digest.h server/digest_of_checker.h
  sources '*.cpp' ':!*/windows/*' | xargs -0 -n 1 -P "$(cores)" clang-tidy -p build --quiet
  [[ $toolchain == apt ]] || fail "linting the files for Windows needs the apt toolchain"
  apt_install g++-mingw-w64-x86-64-posix
  configure windows
  # Without the build's commands, because they name headers that GCC has precompiled.
  sources '*/windows/*.cpp' | xargs -0 -I FILE -P "$(cores)" clang-tidy --quiet FILE -- \
    --target=x86_64-w64-mingw32 -std=c++20 -I . -isystem build-windows/borrowed-headers \
    -D_WIN32_WINNT=0x0A00 -DWIN32_LEAN_AND_MEAN
}

lint_python() {
  conda_install linters ruff mypy
  "$environments/linters/bin/ruff" check
  "$environments/linters/bin/ruff" format --check
  sources '*.py' ':!tests/' | xargs -0 -r "$environments/linters/bin/mypy"
}

lint_shell() {
  conda_install linters shellcheck
  sources dev .ci/run '*.sh' '*.bash' |
    xargs -0 "$environments/linters/bin/shellcheck" --external-sources
}

lint_typescript() {
  provide_node_modules
  npm run --prefix editors/vscode --silent lint
}

lint_lua() {
  conda_install linters selene stylua
  sources '*.lua' | xargs -0 "$environments/linters/bin/stylua" --check
  sources '*.lua' | xargs -0 "$environments/linters/bin/selene" --config tools/dev/selene.toml
}

lint_workflows() {
  conda_install linters actionlint shellcheck
  PATH=$environments/linters/bin:$PATH actionlint
}

lint_elisp() {
  conda_install editors emacs=30
  sources '*.el' | xargs -0 "$environments/editors/bin/emacs" -Q --batch -L editors/emacs \
    -l tools/dev/lint.el -f spelld-lint-batch
}
