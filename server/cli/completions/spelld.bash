# Bash completion for spelld.

_spelld() {
  local current=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]} choices=
  # Bash splits --format=json into three words.
  if [[ $current == = ]]; then
    current=
  elif [[ $option == = ]]; then
    option=${COMP_WORDS[COMP_CWORD - 2]}=
  fi
  [[ ${COMP_WORDS[COMP_CWORD]} == = ]] && option+='='

  local selecting='--quiet --diff --baseline --no-baseline --no-project --force-exclude --level
    --rule --context --confidence --log --help'
  local shared="--format --color --fail-on $selecting"
  case $option in
    --format | --format=) choices='rich brief json sarif github gitlab' ;;
    --fail-on | --fail-on=) choices='error warning information hint' ;;
    --color | --color=) choices='auto always never' ;;
    --level | --level=) choices='default strict' ;;
    --context | --context=) choices='comment prose string identifier path' ;;
    --confidence | --confidence=) choices='certain likely possible' ;;
    --rule | --rule=) choices=$(spelld check --help | sed -n '/^Rules:/,/^$/s/^  \([a-z-]*\).*/\1/p') ;;
    --log | --log=) choices='off error warning info debug' ;;
    --diff=) choices=$(git for-each-ref --format='%(refname:short)' 2>/dev/null) ;;
    *)
      case $COMP_CWORD:${COMP_WORDS[1]}:${COMP_WORDS[2]-}:$current in
        1:*) choices='check fix plan recover explain words migrate --stdio --log --version --help' ;;
        2:words:*) choices='add prune --help' ;;
        *:words:add:-*) choices='--user --log --help' ;;
        *:words:prune:* | *:migrate:*) choices='--dry-run --log --help' ;;
        *:check:*:-*) choices="$shared --staged --stdin-filename --write-baseline" ;;
        *:fix:*:-*) choices="$shared --dry-run --strings --interactive --plan" ;;
        *:plan:*:-*) choices=$selecting ;;
        *:recover:*:-*) choices='--finish --undo --log --help' ;;
        *:explain:*:-*) choices='--level --log --help' ;;
      esac
      ;;
  esac

  # Not `compgen -W`, which would run a `$(...)` in the name of a branch.
  local choice
  COMPREPLY=()
  for choice in $choices; do
    [[ $choice == "$current"* ]] && COMPREPLY+=("$(printf %q "$choice")")
  done
  return 0
}

complete -o default -F _spelld spelld
