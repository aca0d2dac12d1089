#!/usr/bin/env bash
# The second step of action.yml: annotates the mistakes. macOS has only Bash 3.2.
set -euo pipefail
# shellcheck source=tools/packages/action/report.sh
source "$GITHUB_ACTION_PATH/tools/packages/action/report.sh"

command=(spelld check --format=github)

add_lines() {
  local line
  while IFS= read -r line; do
    [[ -z $line ]] || command+=("$line")
  done <<<"$1"
}

fetch() {
  git fetch --quiet --no-tags --no-recurse-submodules "$@" ||
    fail "cannot fetch the base of the pull request; give actions/checkout 'fetch-depth: 0'"
}

# Sets `base`, and fetches the history that --diff needs and a shallow checkout lacks.
find_base() {
  local head parents
  head=$(git rev-parse --verify HEAD) ||
    fail "finding the new lines needs git, and a clone from actions/checkout"
  # From the commit itself, since git hides the parents at the edge of a shallow clone.
  read -ra parents <<<"$(git cat-file commit HEAD | sed -n '1,/^$/s/^parent //p' | tr '\n' ' ')"
  if [[ ${parents[1]:-} == "$PULL_REQUEST_HEAD" ]]; then
    # GitHub's trial merge. Its first parent may be newer than the base that the event names.
    base=${parents[0]}
    git rev-parse --quiet --verify HEAD^ >/dev/null || fetch --depth=2 origin "$head"
    return
  fi
  base=$PULL_REQUEST_BASE
  if [[ $(git rev-parse --is-shallow-repository) == true ]]; then
    git merge-base "$base" HEAD &>/dev/null || fetch --unshallow origin "$head" "$base"
  else
    git cat-file -e "$base" 2>/dev/null || fetch origin "$base"
  fi
}

case $INPUT_CHECK in
none) exit ;;
all) ;;
new)
  if [[ -n $PULL_REQUEST_BASE ]]; then
    find_base
    command+=("--diff=$base")
  fi
  ;;
*) fail "'check' must be new, all or none, not '$INPUT_CHECK'" ;;
esac

add_lines "$INPUT_OPTIONS"
command+=(--)
add_lines "$INPUT_PATHS"
exec "${command[@]}"
